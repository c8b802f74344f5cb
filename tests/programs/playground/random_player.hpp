// Does all that a person can do in the playground, in an order that a seed fixes.
#pragma once
#include <random>

#include "playground/simulation/controls.hpp"

namespace playground {

class RandomPlayer {
 public:
  explicit RandomPlayer(unsigned seed) : dice_(seed), runsDry_(seed % 2 == 0) {}

  void play(int frames);
  // Every field differs from one call to the next, within the limits.
  Tuning anyTuning();

  const Game& game() const { return loop_.game; }

 private:
  int between(int low, int high);
  bool oneIn(int count) { return between(1, count) == 1; }
  quickswap::Duration anyTime();
  quickswap::Config anyConfig();
  quickswap::WeaponSpec anySpec();
  void useControls();
  void usePanels();
  void moveSlider();

  std::mt19937 dice_;
  bool runsDry_;  // it attacks in every frame, and keeps away from the crate
  Loop loop_;
  Controls controls_{loop_};
};

}  // namespace playground
