// Two state diagrams, each drawn from its machine's own table, with the live state lit.
#pragma once
#include "playground/simulation/game.hpp"

namespace playground {

void showSwitcherDiagram(const Game& game, float fraction);
// With the toggle for the flags slime.
void showSlimeDiagram(Game& game);

}  // namespace playground
