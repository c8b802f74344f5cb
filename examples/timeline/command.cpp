#include "timeline/command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>

#include "support/reader.hpp"
#include "support/trace.hpp"
#include "timeline/svg_drawing.hpp"
#include "timeline/text_drawing.hpp"

namespace timeline {
namespace {

constexpr int exitFine = 0;
constexpr int exitDifferent = 1;
constexpr int exitError = 2;

constexpr const char* usage = R"(usage: timeline FILE             draw the run: a lane a weapon, in ticks and seconds
       timeline FILE --svg OUT   draw it as a picture
       timeline --trace FILE     print its events, one a line
       timeline --check FILE...  compare each run with the file's 'expect' part
       timeline --help
)";

constexpr const char* manual = R"(
Runs a scenario on a real weapon switcher. '-' is standard input as FILE, and standard output as OUT.
Exits with 0, with 1 if --check found a difference, or with 2 after an error.

A scenario says what happens on which tick:

  rate 60
  0 give 0 rifle attack=0.4
  0 give 1 pistol raise=250ms
  0 equip 0
  0..30 hold
  31 select 1

docs/scenarios.md has the whole format.
)";

enum class Mode { text, svg, trace, check, help };

struct Options {
  Mode mode = Mode::text;
  std::vector<std::string> files;
  std::string picture;
  std::string mistake;  // empty if the arguments make sense
};

std::optional<Mode> modeOf(const std::string& option) {
  if (option == "--svg") return Mode::svg;
  if (option == "--trace") return Mode::trace;
  if (option == "--check") return Mode::check;
  if (option == "--help" || option == "-h") return Mode::help;
  return std::nullopt;
}

Options readOptions(const std::vector<std::string>& arguments) {
  const auto mistake = [](std::string message) { return Options{Mode::text, {}, {}, std::move(message)}; };
  Options options;
  for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
    if (*argument == "--") {
      options.files.insert(options.files.end(), argument + 1, arguments.end());
      break;
    }
    if (argument->size() < 2 || argument->front() != '-') {
      options.files.push_back(*argument);
      continue;
    }
    const std::optional<Mode> mode = modeOf(*argument);
    if (!mode) return mistake(fmt::format("unknown option '{}'", *argument));
    if (mode == Mode::help) return {Mode::help, {}, {}, {}};
    if (options.mode != Mode::text) return mistake("expected only one of --trace, --check and --svg");
    options.mode = *mode;
    if (mode == Mode::svg) {
      ++argument;
      if (argument == arguments.end() || modeOf(*argument)) return mistake("expected a file to write after --svg");
      options.picture = *argument;
    }
  }
  if (options.files.empty()) return mistake("expected a scenario file");
  if (options.files.size() > 1 && options.mode != Mode::check) return mistake("only --check takes several files");
  return options;
}

class Command {
 public:
  Command(std::istream& in, std::ostream& out, std::ostream& err) : in_{in}, out_{out}, err_{err} {}

  int run(const Options& options) {
    if (!options.mistake.empty()) return fail(fmt::format("timeline: {}\n{}", options.mistake, usage));
    if (options.mode == Mode::help) {
      out_ << usage << manual;
      return exitFine;
    }
    if (options.mode == Mode::check) return checkAll(options.files);

    const std::string& file = options.files.front();
    const std::optional<scenario::Scenario> scenario = load(file, scenario::Expect::skip);
    if (!scenario) return exitError;
    if (options.mode == Mode::svg) return writePicture(*scenario, file, options.picture);
    if (options.mode == Mode::trace) {
      scenario::printTrace(*scenario, out_);
    } else {
      out_ << drawText(*scenario);
    }
    return exitFine;
  }

 private:
  int fail(const std::string& message) {
    out_.flush();
    err_ << message;
    return exitError;
  }

  // Every error is found here, before anything is printed.
  std::optional<scenario::Scenario> load(const std::string& file, scenario::Expect expect) {
    scenario::ReadResult result = file == "-" ? scenario::read(in_, expect) : scenario::readFile(file, expect);
    if (result && expect == scenario::Expect::read && !result.scenario.expected) {
      result.error = {std::max(1, result.lineCount), "nothing to check: expected a line 'expect', then the trace"};
    }
    if (result) result.error = scenario::checkRunLength(result.scenario);
    if (result) return std::move(result.scenario);
    fail(result.error->describe(file) + '\n');
    return std::nullopt;
  }

  int checkAll(const std::vector<std::string>& files) {
    int worst = exitFine;
    std::size_t passed = 0;
    for (const std::string& file : files) {
      const int status = checkOne(file);
      worst = std::max(worst, status);
      if (status == exitFine) ++passed;
    }
    out_ << fmt::format("{} of {} passed\n", passed, files.size());
    return worst;
  }

  int checkOne(const std::string& file) {
    const std::optional<scenario::Scenario> scenario = load(file, scenario::Expect::read);
    if (!scenario) return exitError;
    const std::optional<scenario::Difference> difference = scenario::firstDifference(*scenario);
    if (!difference) return exitFine;
    const auto shown = [](const std::string& line) { return line.empty() ? "(no more events)" : line; };
    out_ << scenario::Error{difference->sourceLine, "the trace differs"}.describe(file)
         << fmt::format("\n  expected: {}\n  got:      {}\n", shown(difference->expected), shown(difference->actual));
    return exitDifferent;
  }

  int writePicture(const scenario::Scenario& scenario, const std::string& source, const std::string& path) {
    const std::string svg = drawSvg(scenario);
    if (path == "-") {
      out_ << svg;
      return exitFine;
    }
    std::error_code missing;
    if (std::filesystem::equivalent(source, path, missing)) {
      return fail(fmt::format("{}: this is the scenario itself: expected another file after --svg\n", path));
    }
    std::ofstream file{path, std::ios::binary};
    if (file << svg << std::flush) return exitFine;
    return fail(fmt::format("{}: cannot be written: {}\n", path, std::strerror(errno)));
  }

  std::istream& in_;
  std::ostream& out_;
  std::ostream& err_;
};

}  // namespace

int runCommand(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out, std::ostream& err) {
  const int status = Command{in, out, err}.run(readOptions(arguments));
  if (out.flush()) return status;
  err << "timeline: standard output cannot be written\n";
  return exitError;
}

}  // namespace timeline
