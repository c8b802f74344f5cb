#include "playground/simulation/loop.hpp"

#include <utility>

namespace playground {

void Loop::advance(double frameSeconds) {
  clock_.setRate(game.tuning().config.tickRate);
  for (int due = clock_.advance(paused ? 0 : frameSeconds * static_cast<double>(speed)); due > 0; --due) {
    game.tick(input.consume(), walk);
  }
  game.showGhost(fraction());
}

void Loop::step() {
  paused = true;
  game.tick(input.consume(), walk);
  // So that the frame shows the tick itself.
  clock_ = quickswap::TickClock{};
  game.showExactHeight();
}

void Loop::restart() {
  Game fresh{game.tuning()};
  fresh.setSlimeKind(game.enemy().slime().kind());
  fresh.link() = game.link();
  game = std::move(fresh);
}

}  // namespace playground
