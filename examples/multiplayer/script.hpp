// What the two players do. It counts each one's own commands, so a slow link makes them no less eager.
#pragma once
#include "multiplayer/fighter.hpp"

namespace multiplayer {

inline constexpr int scriptRate = 60;  // the `arsenal` preset's
inline constexpr int scriptLength = 10 * scriptRate;

// Works the controls for the command with this number. Doing so twice changes nothing.
void playScript(Player player, int commandNumber, quickswap::Controls& controls);

}  // namespace multiplayer
