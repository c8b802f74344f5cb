// The last few seconds: the input, each slot, and the ghost.
#pragma once
#include "playground/simulation/game.hpp"

namespace playground {

void showTimeline(const Game& game, float fraction);

}  // namespace playground
