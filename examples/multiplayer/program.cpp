#include "multiplayer/program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "multiplayer/fight.hpp"

namespace multiplayer {
namespace {

constexpr const char* manual = R"(usage: multiplayer [OPTION...]
Plays a scripted fight of 10 s between two clients and a server over UDP, and prints what each side saw.

  --latency MS    each way: 0 to 1000 (default 80)
  --jitter MS     each packet takes up to this much more or less: 0 to 1000 (default 0)
  --loss PERCENT  of the packets, each way: 0 to 100 (default 0)
  --seed N        the same seed gives the same fight (default 1)
  --bob WHAT      what Bob's client does after 2 s: plays (default), leaves, freezes or junk
  --address IP    one of this machine's IPv4 addresses, for all three sockets (default 127.0.0.1)
  --port N        the server's (default 0: any free one)
  --fast          do not wait for the wall clock

Exits with 0 if all sides agree in the end, with 1 if they do not, and with 2 after an error.
)";

// The unit may follow the number: 150 or 150ms.
template <class Number>
Number numberOf(const std::string& option, const std::string& text, Number highest, const std::string& unit = "") {
  std::uint64_t number = 0;
  const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || (*rest != '\0' && rest != unit) || number > static_cast<std::uint64_t>(highest)) {
    throw std::runtime_error{
        fmt::format("{} takes a whole number from 0 to {}{}, not '{}'", option, highest, unit, text)};
  }
  return static_cast<Number>(number);
}

Conduct conductOf(const std::string& text) {
  if (text == "plays") return Conduct::plays;
  if (text == "leaves") return Conduct::leaves;
  if (text == "freezes") return Conduct::freezes;
  if (text == "junk") return Conduct::junk;
  throw std::runtime_error{fmt::format("--bob takes plays, leaves, freezes or junk, not '{}'", text)};
}

Options optionsOf(const std::vector<std::string>& arguments) {
  Options options;
  for (auto next = arguments.begin(); next != arguments.end();) {
    const std::string& argument = *next++;
    const std::string option = argument.substr(0, argument.find('='));
    const auto value = [&] {
      if (option != argument) return argument.substr(option.size() + 1);
      if (next == arguments.end()) throw std::runtime_error{option + " needs a value"};
      return *next++;
    };
    if (argument == "--fast") {
      options.fast = true;
    } else if (option == "--latency" || option == "--jitter") {
      (option == "--latency" ? options.link.latency : options.link.jitter) =
          quickswap::milliseconds(numberOf(option, value(), 1000, "ms"));
    } else if (option == "--loss") {
      options.link.lossPercent = numberOf(option, value(), 100, "%");
    } else if (option == "--seed") {
      options.seed = numberOf<std::uint64_t>(option, value(), UINT64_MAX);
    } else if (option == "--bob") {
      options.bob = conductOf(value());
    } else if (option == "--address") {
      options.address = value();
    } else if (option == "--port") {
      options.port = numberOf<std::uint16_t>(option, value(), UINT16_MAX);
    } else {
      throw std::runtime_error{fmt::format("there is no option '{}': --help lists them", argument)};
    }
  }
  return options;
}

}  // namespace

int runProgram(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
  if (std::any_of(arguments.begin(), arguments.end(),
                  [](const auto& word) { return word == "--help" || word == "-h"; })) {
    out << manual;
    return 0;
  }
  try {
    return playFight(optionsOf(arguments), out) ? 0 : 1;
  } catch (const std::runtime_error& error) {
    err << "multiplayer: " << error.what() << '\n';
    return 2;
  }
}

}  // namespace multiplayer
