// What the command line asks for.
#pragma once
#include <cstdint>
#include <string>

#include "support/link.hpp"

namespace multiplayer {

// What Bob's client does in the scripted fight, after 2 s.
enum class Conduct : std::uint8_t {
  plays,
  leaves,   // disconnects
  freezes,  // falls silent, as in a crash
  junk,     // plays, and sends rubbish as well
};

struct Options {
  net::LinkSettings link;
  std::uint64_t seed = 1;
  std::string address = "127.0.0.1";  // the server's
  std::uint16_t port = 0;             // likewise

  // For the scripted fight.
  Conduct bob = Conduct::plays;
  bool fast = false;  // does not wait for the wall clock

  // For a server or a client of its own.
  int seconds = 0;  // 0 is until it is told to stop
  bool bot = false;
};

}  // namespace multiplayer
