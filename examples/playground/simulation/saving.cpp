#include "playground/simulation/saving.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "support/text.hpp"
#include "support/whole_file.hpp"
#include "support/writer.hpp"

namespace playground {
namespace {

Saved failure(const std::filesystem::path& path, std::error_code cause = {errno, std::generic_category()}) {
  return {{}, fmt::format("Cannot save to {}: {}", scenario::printable(path.string()), cause.message())};
}

}  // namespace

Saved saveScenario(const Recorder& recorder, const std::filesystem::path& folder) {
  const scenario::Scenario play = recorder.played();
  if (*play.end == 0) return {{}, "There is nothing to save yet: no tick has run"};
  const std::string text = "# Saved from the playground. `expect` is what the live game received.\n" + write(play);

  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return failure(folder, error);

  std::filesystem::path path;
  std::FILE* file = nullptr;
  for (int number = 1; file == nullptr; ++number) {
    path = (folder / fmt::format("playground-{}.txt", number)).lexically_normal();
    file = std::fopen(path.string().c_str(), "wbx");
    if (file == nullptr && errno != EEXIST) return failure(path);
  }
  std::fclose(file);  // empty: it only claims the name
  if (const std::error_code cause = support::writeWhole(path, text)) {
    std::filesystem::remove(path, error);
    return failure(path, cause);
  }
  const char* note = recorder.full() ? ", which is all that a scenario holds. Restart begins a new one" : "";
  return {path, fmt::format("Saved {}: {} ticks{}", path.string(), *play.end, note)};
}

}  // namespace playground
