// The presets, and a control for every setting.
#pragma once
#include <optional>

#include "playground/simulation/game.hpp"

namespace playground {

class Settings {
 public:
  // Fails, and changes nothing, if a value that was typed in is past the library's limits.
  quickswap::Result show(Game& game);

 private:
  void chooseWeapon(const Game& game);

  std::optional<Tuning> beingTyped_;  // held back, or a refused 5000 would leave 500 behind
  std::optional<Model> pinned_;       // or else the sliders follow the hand
  Model shown_ = 0;
};

}  // namespace playground
