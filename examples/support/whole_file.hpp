// Writes a file whole or not at all: beside its place first, then renamed into it.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>
#include <vector>

namespace support {

// Returns the cause of a failure, after which the file is as it was. The folder must exist.
// A link is followed, permissions are kept, and a device or a pipe is simply written to.
// What a killed program left beside the file goes at the file's next write.
[[nodiscard]] std::error_code writeWhole(const std::filesystem::path& path, std::string_view bytes);

struct FileToWrite {
  std::filesystem::path path;
  std::string_view bytes;
};

struct WriteFailure {
  std::filesystem::path path;
  std::error_code cause;
};

// The same for several files: none is replaced until all are written.
[[nodiscard]] std::optional<WriteFailure> writeWhole(const std::vector<FileToWrite>& files);

}  // namespace support
