// For the tests that read or write files.
#pragma once
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

namespace files {

// A new, empty folder that lasts as long as this does.
struct Folder {
  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("quickswap-" + std::to_string(std::random_device{}()));

  Folder() { std::filesystem::create_directories(path); }
  ~Folder() { std::filesystem::remove_all(path); }
};

// Empty if it cannot be read.
inline std::string contentOf(const std::filesystem::path& path) {
  std::ostringstream content;
  content << std::ifstream{path, std::ios::binary}.rdbuf();
  return content.str();
}

}  // namespace files
