// What the example programs share: words in messages, and files written whole.
#include <filesystem>
#include <fstream>

#ifdef __linux__
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/whole_file.hpp"

namespace {

namespace fs = std::filesystem;
using files::contentOf;
using support::writeWhole;

std::ptrdiff_t filesIn(const fs::path& folder) { return std::distance(fs::directory_iterator{folder}, {}); }

}  // namespace

TEST_CASE("a quoted word is short, and gives the terminal no orders") {
  using scenario::quote;
  CHECK(quote("épée剣") == "'épée剣'");
  CHECK(quote("a\x1B[2J\n\xC2\x9B\xFF") == R"('a\x1B[2J\x0A\xC2\x9B\xFF')");
  CHECK(quote(std::string{'\xE2', '\x80', '\xAE'}) == R"('\xE2\x80\xAE')");  // right-to-left override
  CHECK(quote(std::string(40, 'x')) == "'" + std::string(40, 'x') + "'");
  CHECK(quote(std::string(100'000, 'x')) == "'" + std::string(37, 'x') + "...'");
  std::string accents = "e";
  for (int i = 0; i < 10'000; ++i) accents += "\xCC\x81";
  CHECK(quote(accents).size() < 700);
}

TEST_CASE("a width counts a terminal's columns") {
  CHECK(scenario::displayWidth("e\xCC\x81") == 1);
  CHECK(scenario::displayWidth("剣⚡🔫") == 6);
  CHECK(scenario::displayWidth("ปืน") == 2);
}

TEST_CASE("a file is replaced through its link, and keeps its permissions") {
  const files::Folder folder;
  const fs::path file = folder.path / std::string(255, 'f');
  const fs::path link = folder.path / "link";
  fs::create_symlink(file.filename(), link);
  REQUIRE_FALSE(writeWhole(link, "first"));
  fs::permissions(file, fs::perms::owner_all);
  REQUIRE_FALSE(writeWhole(link, "second"));
  CHECK(contentOf(file) == "second");
  CHECK(fs::is_symlink(link));
  CHECK(fs::status(file).permissions() == fs::perms::owner_all);
  CHECK(filesIn(folder.path) == 2);

  fs::create_symlink("loop", folder.path / "loop");
  CHECK(writeWhole(folder.path / "loop", "") == std::errc::too_many_symbolic_link_levels);
}

TEST_CASE("if one file cannot be written, none is replaced") {
  const files::Folder folder;
  const fs::path kept = folder.path / "kept";
  const fs::path bad = folder.path / GENERATE(".", "no/folder");
  std::ofstream{kept} << "old";
  CHECK(writeWhole({{kept, "new"}, {bad, "new"}}).value().path == bad);
  CHECK(contentOf(kept) == "old");
  CHECK(filesIn(folder.path) == 1);
}

#ifdef __linux__
TEST_CASE("a write that fails or is killed halfway loses nothing, and leaves nothing for good") {
  const bool killed = GENERATE(false, true);
  const files::Folder folder;
  const fs::path file = folder.path / "kept";
  std::ofstream{file} << "old";

  const pid_t child = fork();
  if (child == 0) {
    const rlimit tenBytes{10, 10};
    setrlimit(RLIMIT_FSIZE, &tenBytes);
    std::signal(SIGXFSZ, killed ? +[](int) { _exit(2); } : SIG_IGN);
    _exit(writeWhole(file, std::string(100, 'x')) == std::errc::file_too_large ? 1 : 0);
  }
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  CHECK(WEXITSTATUS(status) == (killed ? 2 : 1));
  CHECK(contentOf(file) == "old");
  CHECK(filesIn(folder.path) == (killed ? 2 : 1));

  REQUIRE_FALSE(writeWhole(file, "new"));
  CHECK(filesIn(folder.path) == 1);
}
#endif
