#include "weapon_kit/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <optional>
#include <ostream>
#include <sstream>

#include "support/options.hpp"
#include "support/text.hpp"
#include "weapon_kit/checks.hpp"
#include "weapon_kit/fields.hpp"
#include "weapon_kit/glb.hpp"
#include "weapon_kit/output.hpp"
#include "weapon_kit/sheet.hpp"
#include "weapon_kit/texture.hpp"

namespace kit {
namespace {

constexpr std::string_view usage = R"(usage: weapon_kit --out DIR [OPTION...]
Builds and checks weapon models, and writes DIR/KIND-THEME.glb and DIR/sheet.png.

  --kind NAME,...   only these kinds
  --theme NAME,...  only these themes
  --ornament LEVEL  0 plain, 1 dressed (the default) or 2 ornate
  --detail LEVEL    0 low, 1 medium (the default) or 2 high
  --wear LEVEL      0 new (the default), 1 worn or 2 battered
  --ground COLOUR   the sheet's ground, which weapons must stand out from, like e0dcd0
  --table FILE      your own kinds or themes, in TOML; may be given again

Exits 1 if a check fails, and 2 for bad input. See docs/weapon-kit.md.
)";

struct Request {
  std::string out;
  Names kinds, themes;
  std::vector<TableFile> tables;
  Options options;
};

int levelOf(const std::string& option, const std::string& value, const std::array<std::string_view, 3>& names) {
  for (std::size_t level = 0; level < names.size(); ++level) {
    if (value == names[level] || value == std::to_string(level)) return static_cast<int>(level);
  }
  throw InputError{
      fmt::format("{} takes 0 to 2, or one of {}, not {}", option, fmt::join(names, ", "), scenario::quote(value))};
}

// The '#' may be left out, since a shell takes it for a comment.
vec3 groundOf(const std::string& value) {
  if (const auto colour = colourIn(value.rfind('#', 0) == 0 ? value : '#' + value)) return unpack(*colour);
  throw InputError{"--ground takes a colour like e0dcd0, not " + scenario::quote(value)};
}

void addNames(Names& names, const std::string& list) {
  std::istringstream stream{list};
  for (std::string name; std::getline(stream >> std::ws, name, ',');) {
    if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
  }
}

// Nothing if it asks for help.
std::optional<Request> parse(const Names& arguments) {
  Request request;
  const auto level = [](const std::string& name, int& chosen, const std::array<std::string_view, 3>& names) {
    return support::Option{name, [=, &chosen](const std::string& value) { chosen = levelOf(name, value, names); }};
  };
  const std::vector<support::Option> options{
      support::text("--out", request.out),
      {"--kind", [&](const std::string& list) { addNames(request.kinds, list); }},
      {"--theme", [&](const std::string& list) { addNames(request.themes, list); }},
      level("--ornament", request.options.ornament, ornamentNames),
      level("--detail", request.options.detail, detailNames),
      level("--wear", request.options.wear, wearNames),
      {"--ground", [&](const std::string& colour) { request.options.ground = groundOf(colour); }},
      {"--table",
       [&](const std::string& path) { request.tables.push_back({path, readFile(path, mostFileBytes + 1)}); }},
  };
  try {
    if (support::readOptions(arguments, options)) return std::nullopt;
  } catch (const support::UnknownOption& unknown) {
    Names known;
    for (const support::Option& option : options) known.push_back(option.name);
    throw InputError{unknownName("option", unknown.name, known)};
  }
  // A mistyped option must not become a folder.
  const bool forgotten =
      request.out.rfind("--", 0) == 0 && std::count(arguments.begin(), arguments.end(), request.out) > 0;
  if (request.out.empty() || forgotten)
    throw InputError{fmt::format("--out DIR is missing\n{}", usage.substr(0, usage.size() - 1))};
  return request;
}

struct Job {
  const Kind* kind;
  const Theme* theme;
  std::string file;
};

template <class Row>
Names orAll(Names chosen, const std::vector<Row>& rows) {
  if (!chosen.empty()) return chosen;
  for (const Row& row : rows) chosen.push_back(row.name);
  return chosen;
}

std::vector<Job> jobsFor(const Table& table, const Names& kinds, const Names& themes) {
  std::vector<Job> jobs;
  std::map<std::string, std::string> owners;  // by the file's name in lower case, as some file systems see it
  for (const std::string& theme : themes) {
    for (const std::string& kind : kinds) {
      std::string file = fmt::format("{}-{}.glb", kind, theme);
      jobs.push_back({&table.kind(kind), &table.theme(theme), file});
      for (char& letter : file) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
      const std::string pair = fmt::format("kind '{}' in theme '{}'", kind, theme);
      const auto [owner, added] = owners.emplace(file, pair);
      if (!added) throw InputError{fmt::format("{} and {} would both be {}: rename one", owner->second, pair, file)};
    }
  }
  return jobs;
}

// Returns whether all of them passed.
bool report(const std::vector<Verdict>& verdicts, std::ostream& out) {
  Names passed;
  std::string failures;
  for (const Verdict& verdict : verdicts) {
    if (verdict.fault) {
      failures += fmt::format("    FAILED {}: {}\n", verdict.check, *verdict.fault);
    } else {
      passed.emplace_back(verdict.check);
    }
  }
  out << fmt::format("ok: {}\n{}", fmt::join(passed, " "), failures) << std::flush;
  return failures.empty();
}

int run(const Request& request, std::ostream& out) {
  const Table table = readTable(request.tables);
  const Names kinds = orAll(request.kinds, table.kinds);
  const Names themes = orAll(request.themes, table.themes);
  if (kinds.size() * themes.size() > mostModels) {
    throw InputError{
        fmt::format("{}{} kinds in {} themes are too many: a run makes at most {} models. "
                    "Choose some with --kind or --theme",
                    request.tables.empty() ? "" : scenario::printable(request.tables.back().name) + ": ", kinds.size(),
                    themes.size(), mostModels)};
  }
  const std::vector<Job> jobs = jobsFor(table, kinds, themes);
  std::vector<Weapon> weapons;
  std::vector<OutputFile> files;
  int failed = 0;
  for (const Job& job : jobs) {
    const Weapon& weapon = weapons.emplace_back(buildWeapon(table, *job.kind, *job.theme, request.options));
    files.push_back({job.file, toGlb(weapon)});
    out << fmt::format("[{:2}/{}] {:22} {:3} triangles  ", weapons.size(), jobs.size(), job.file,
                       weapon.mesh.triangles());
    if (!report(checkAll(weapon, table, *job.kind, *job.theme, request.options), out)) ++failed;
  }
  files.push_back({"sheet.png", toPng(drawSheet(weapons, kinds.size(), request.options.ground))});
  writeAll(request.out, files);
  out << fmt::format("Wrote {} model{} and sheet.png to {}: {}\n", jobs.size(), jobs.size() == 1 ? "" : "s",
                     scenario::printable(request.out),
                     failed == 0 ? "every check passed" : fmt::format("{} FAILED a check", failed));
  return failed == 0 ? 0 : 1;
}

}  // namespace

int runCommand(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors) {
  try {
    if (const std::optional<Request> request = parse(arguments)) return run(*request, out);
    out << usage;
    return 0;
  } catch (const std::exception& error) {
    errors << error.what() << '\n';
    return 2;
  }
}

}  // namespace kit
