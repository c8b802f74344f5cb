#include "weapon_kit/output.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <sstream>

namespace kit {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view verb, const fs::path& path, std::error_code cause) {
  throw InputError{fmt::format("{}: cannot {}: {}", path.string(), verb, cause.message())};
}

std::error_code lastError() { return {errno, std::generic_category()}; }

// A folder that lasts as long as this does.
struct Staging {
  fs::path path;

  ~Staging() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }
};

}  // namespace

std::string readFile(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) fail("read", path, std::make_error_code(std::errc::is_a_directory));
  const std::ifstream file{path, std::ios::binary};
  if (!file) fail("read", path, lastError());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void writeAll(const fs::path& folder, const std::vector<OutputFile>& files) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail("make the folder", folder, error);
  const Staging staging{folder / fmt::format(".unfinished-{:x}", std::random_device{}())};
  fs::create_directory(staging.path, error);
  if (error) fail("write", folder, error);

  for (const OutputFile& file : files) {
    const fs::path target = folder / file.name;
    if (fs::is_directory(target, error)) fail("write", target, std::make_error_code(std::errc::is_a_directory));
    std::ofstream stream{staging.path / file.name, std::ios::binary};
    stream << file.bytes;
    stream.close();
    if (!stream) fail("write", target, lastError());
  }
  for (const OutputFile& file : files) {
    fs::rename(staging.path / file.name, folder / file.name, error);
    if (error) fail("write", folder / file.name, error);
  }
}

}  // namespace kit
