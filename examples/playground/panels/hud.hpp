// What is drawn over the arena.
#pragma once
#include <vector>

#include "playground/drawing/scene.hpp"
#include "playground/panels/canvas.hpp"
#include "playground/window/devices.hpp"

namespace playground {

struct Hud {
  const Game& game;
  float fraction;
  Area area;
  const std::vector<unsigned>& icons;  // by Model

  // On the slime, the ghost and the crate.
  void drawLabels(const Scene& scene) const;
  // With what the hands do and want, and the last refusal.
  void drawSlots() const;
  // The crosshair with its wait, and the flash of a blow.
  void drawStatus() const;
  void drawWheel(const Controls& controls) const;
  void drawKeys(const std::vector<KeyHelp>& keys) const;

 private:
  void drawSlot(int slot, Area box) const;
};

}  // namespace playground
