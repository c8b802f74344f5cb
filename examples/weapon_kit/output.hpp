// Files in, and files out.
#pragma once

#include <filesystem>

#include "weapon_kit/table.hpp"

namespace kit {

struct OutputFile {
  std::string name;
  std::string bytes;
};

// Both throw InputError, with the cause. The reader stops when it has `enough` bytes.
std::string readFile(const std::filesystem::path& path, std::size_t enough = SIZE_MAX);

// No file in the folder is replaced until every new one is written whole.
void writeAll(const std::filesystem::path& folder, const std::vector<OutputFile>& files);

}  // namespace kit
