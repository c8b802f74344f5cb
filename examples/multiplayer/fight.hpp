// Plays the script on a server and two clients. Each message crosses a simulated link, and then real UDP.
#pragma once
#include <ostream>

#include "multiplayer/options.hpp"

namespace multiplayer {

// Returns whether all sides agreed in the end. Throws std::runtime_error if the network fails.
bool playFight(const Options& options, std::ostream& out);

}  // namespace multiplayer
