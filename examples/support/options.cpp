#include "support/options.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>

#include "support/text.hpp"

namespace support {
namespace {

using Words = std::vector<std::string>;

std::string nameIn(const std::string& argument) { return argument.substr(0, argument.find('=')); }

void deliver(const Option& option, const std::string& value, const CLI::App& parser) {
  if (!option.hasValue && value != "true") throw UsageError{option.name + " takes no value"};
  // CLI11 takes whatever comes next as the value, even the next option.
  const bool forgotten = value.empty() || (value[0] == '-' && parser.get_option_no_throw(nameIn(value)) != nullptr);
  if (forgotten) throw UsageError{option.name + " needs a value"};
  option.take(value);
}

// Not a positional option of CLI11's, which would read a file named "[a,b]" as a list.
Words filesAmong(Words rest) {
  const auto mark = std::find(rest.begin(), rest.end(), "--");
  for (auto word = rest.begin(); word != mark; ++word) {
    if (word->size() > 1 && word->front() == '-') throw UnknownOption{nameIn(*word)};
  }
  if (mark != rest.end()) rest.erase(mark);
  return rest;
}

}  // namespace

UnknownOption::UnknownOption(const std::string& option)
    : UsageError{fmt::format("unknown option {}: --help lists them", scenario::quote(option))}, name{option} {}

bool readOptions(const Words& arguments, const std::vector<Option>& options, Words* files) {
  const auto isHelp = [](const std::string& word) { return word == "--help" || word == "-h"; };
  if (std::any_of(arguments.begin(), std::find(arguments.begin(), arguments.end(), "--"), isHelp)) return true;

  CLI::App parser;
  parser.allow_extras()->allow_windows_style_options(false)->set_help_flag();
  for (const Option& option : options) {
    (option.hasValue ? parser.add_option(option.name) : parser.add_flag(option.name))->take_all();
  }
  try {
    parser.parse(Words{arguments.rbegin(), arguments.rend()});
  } catch (const CLI::ArgumentMismatch&) {
    throw UsageError{nameIn(arguments.back()) + " needs a value"};
  } catch (const CLI::ParseError& error) {
    throw UsageError{scenario::printable(error.what())};
  }

  const Words rest = filesAmong(parser.remaining());
  for (const Option& option : options) {
    for (const std::string& value : parser.get_option(option.name)->results()) deliver(option, value, parser);
  }
  if (files != nullptr) {
    *files = rest;
  } else if (!rest.empty()) {
    throw UnknownOption{rest.front()};
  }
  return false;
}

std::uint64_t numberOf(const std::string& option, const std::string& value, std::uint64_t lowest, std::uint64_t highest,
                       const std::string& unit) {
  std::uint64_t number = 0;
  const auto [rest, error] = std::from_chars(value.data(), value.data() + value.size(), number);
  if (error != std::errc{} || (*rest != '\0' && rest != unit) || number < lowest || number > highest) {
    throw UsageError{fmt::format("{} takes a whole number from {} to {}{}, not {}", option, lowest, highest, unit,
                                 scenario::quote(value))};
  }
  return number;
}

Option flag(const std::string& name, bool& given) {
  return {name, [&given](const std::string&) { given = true; }, false};
}

Option text(const std::string& name, std::string& value) {
  return {name, [&value](const std::string& word) { value = word; }};
}

}  // namespace support
