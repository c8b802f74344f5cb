#include "multiplayer/program.hpp"

#include <stdexcept>

#include "multiplayer/fight.hpp"
#include "support/options.hpp"
#include "support/text.hpp"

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

Conduct conductOf(const std::string& text) {
  if (text == "plays") return Conduct::plays;
  if (text == "leaves") return Conduct::leaves;
  if (text == "freezes") return Conduct::freezes;
  if (text == "junk") return Conduct::junk;
  throw support::UsageError{"--bob takes plays, leaves, freezes or junk, not " + scenario::quote(text)};
}

support::Option delay(const std::string& name, quickswap::Duration& time) {
  return {name, [name, &time](const std::string& value) {
            time = quickswap::milliseconds(static_cast<int>(support::numberOf(name, value, 0, 1000, "ms")));
          }};
}

std::vector<support::Option> toFill(Options& options) {
  return {
      delay("--latency", options.link.latency),
      delay("--jitter", options.link.jitter),
      support::number("--loss", options.link.lossPercent, 0, 100, "%"),
      support::number("--seed", options.seed),
      {"--bob", [&](const std::string& value) { options.bob = conductOf(value); }},
      support::text("--address", options.address),
      support::number("--port", options.port),
      support::flag("--fast", options.fast),
  };
}

}  // namespace

int runProgram(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
  try {
    Options options;
    if (support::readOptions(arguments, toFill(options))) {
      out << manual;
      return 0;
    }
    return playFight(options, out) ? 0 : 1;
  } catch (const std::runtime_error& error) {
    err << "multiplayer: " << error.what() << '\n';
    return 2;
  }
}

}  // namespace multiplayer
