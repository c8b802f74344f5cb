// Plays the script on a server and two clients. Each message crosses a simulated link, and then real UDP.
#pragma once
#include <cstdint>
#include <ostream>
#include <string>

#include "support/link.hpp"

namespace multiplayer {

// What Bob's client does, after 2 s.
enum class Conduct : std::uint8_t {
  plays,
  leaves,   // disconnects
  freezes,  // falls silent, as in a crash
  junk,     // plays, and sends rubbish as well
};

struct Options {
  net::LinkSettings link{quickswap::milliseconds(80), {}, 0, 0};
  std::uint64_t seed = 1;
  Conduct bob = Conduct::plays;
  std::string address = "127.0.0.1";
  std::uint16_t port = 0;
  bool fast = false;  // does not wait for the wall clock
};

// Returns whether all sides agreed in the end. Throws std::runtime_error if the network fails.
bool playFight(const Options& options, std::ostream& out);

}  // namespace multiplayer
