#include "weapon_kit/output.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>

#include "support/text.hpp"
#include "support/whole_file.hpp"

namespace kit {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view verb, const fs::path& path, std::error_code cause) {
  throw InputError{fmt::format("{}: cannot {}: {}", scenario::printable(path.string()), verb, cause.message())};
}

}  // namespace

std::string readFile(const fs::path& path, std::size_t enough) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) fail("read", path, std::make_error_code(std::errc::is_a_directory));
  std::ifstream file{path, std::ios::binary};
  std::string bytes;
  for (char byte = 0; bytes.size() < enough && file.get(byte);) bytes += byte;
  if (!file && !file.eof()) fail("read", path, {errno, std::generic_category()});
  return bytes;
}

void writeAll(const fs::path& folder, const std::vector<OutputFile>& files) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail("make the folder", folder, error);
  std::vector<support::FileToWrite> placed;
  placed.reserve(files.size());
  for (const OutputFile& file : files) placed.push_back({folder / file.name, file.bytes});
  if (const auto failure = support::writeWhole(placed)) fail("write", failure->path, failure->cause);
}

}  // namespace kit
