#include "support/whole_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <list>
#include <random>
#include <string>

namespace support {
namespace {

namespace fs = std::filesystem;

std::error_code writeInPlace(const fs::path& path, std::string_view bytes, std::ios::openmode mode = std::ios::trunc) {
  std::ofstream stream{path, std::ios::binary | mode};
  if (stream << bytes) stream.close();
  return stream ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

// /dev/stdout and its like: whoever holds the file open would not see one that was renamed over it.
bool namesOpenFile(const fs::path& path) {
  const std::string name = path.generic_string();
  return name == "/dev/stdout" || name == "/dev/stderr" || name.rfind("/dev/fd/", 0) == 0 ||
         name.rfind("/proc/", 0) == 0;
}

// Unlike fs::canonical, this follows a link to a file that is still to be made.
fs::path behindLinks(fs::path path) {
  for (std::error_code noLink;;) {
    const fs::path target = fs::read_symlink(path, noLink);
    if (noLink) return path;
    path = path.parent_path() / target;
  }
}

// A file's next content, under a hidden name beside it.
class Draft {
 public:
  explicit Draft(const FileToWrite& file) : file_{file} {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  const fs::path& name() const { return file_.path; }

  std::error_code write() {
    std::error_code error;
    const fs::file_status old = fs::status(file_.path, error);
    if (!fs::status_known(old)) return error;
    if (fs::is_directory(old)) return std::make_error_code(std::errc::is_a_directory);
    if (fs::is_other(old) || namesOpenFile(file_.path)) return {};

    place_ = behindLinks(fs::absolute(file_.path, error));
    if (error) return error;
    // A rename would replace even a read-only file.
    if (fs::exists(old)) error = writeInPlace(place_, {}, std::ios::app);
    if (error) return error;
    path_ = place_.parent_path() / fmt::format("{}{:x}", prefix(), std::random_device{}());
    error = writeInPlace(path_, file_.bytes);
    if (!error && fs::exists(old)) {
      std::error_code unsupported;
      fs::permissions(path_, old.permissions(), unsupported);
    }
    return error;
  }

  std::error_code publish() const {
    if (place_.empty()) return writeInPlace(file_.path, file_.bytes);
    std::error_code error;
    fs::rename(path_, place_, error);
    if (!error) removeAbandoned();
    return error;
  }

 private:
  // A hash, since the name itself may be as long as a name can be.
  std::string prefix() const { return fmt::format(".unfinished-{:x}-", fs::hash_value(place_.filename())); }

  void removeAbandoned() const {
    const std::string start = prefix();
    std::error_code error;
    for (fs::directory_iterator entry{place_.parent_path(), error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
      std::error_code ignored;
      if (entry->path().filename().string().rfind(start, 0) == 0) fs::remove(entry->path(), ignored);
    }
  }

  const FileToWrite& file_;
  fs::path place_;  // empty for a device or a pipe
  fs::path path_;
};

}  // namespace

std::error_code writeWhole(const fs::path& path, std::string_view bytes) {
  const std::optional<WriteFailure> failure = writeWhole(std::vector<FileToWrite>{{path, bytes}});
  return failure ? failure->cause : std::error_code{};
}

std::optional<WriteFailure> writeWhole(const std::vector<FileToWrite>& files) {
  std::list<Draft> drafts;
  for (const FileToWrite& file : files) {
    if (const std::error_code cause = drafts.emplace_back(file).write()) return WriteFailure{file.path, cause};
  }
  for (const Draft& draft : drafts) {
    if (const std::error_code cause = draft.publish()) return WriteFailure{draft.name(), cause};
  }
  return std::nullopt;
}

}  // namespace support
