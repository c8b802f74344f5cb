// A game, and the clock that runs it: in real time, slowly, or a tick at a time.
#pragma once
#include <quickswap/tick_clock.hpp>

#include "playground/simulation/game.hpp"

namespace playground {

class Loop {
 public:
  Game game;
  quickswap::Input input;  // presses wait here for the next tick, through a pause too
  glm::vec2 walk{};
  bool paused = false;
  float speed = 1;  // below 1 is slow motion

  // Once a frame: runs the ticks that are due.
  void advance(double frameSeconds);
  // Pauses, and runs one tick.
  void step();
  // How far the frame is into the next tick.
  float fraction() const { return clock_.fraction(); }

  // A new game and a new record, with the same settings.
  void restart();

 private:
  quickswap::TickClock clock_;
};

}  // namespace playground
