// A weapon wheel: a stick's angle to a slot, with a dead zone, confirmed on release.
#include <quickswap/weapon_wheel.hpp>

#include "recipe.hpp"

namespace {

struct Pad {
  bool button = false;
  float x = 0;
  float y = 0;
};

Pad padAt(int tick) {
  if (tick < 10) return {true, 0.1F, -0.1F};  // drift, within the dead zone
  if (tick < 20) return {true, 0.9F, 0.2F};   // right
  if (tick < 30) return {true, -0.2F, -1};    // down
  return {tick < 33};                         // the stick springs back, and then the button is let go
}

}  // namespace

void recipes::wheel() {
  Hands hands{Gun{"pistol"}, Gun{"shotgun"}, Gun{"rifle"}, Gun{"launcher"}};
  WeaponWheel menu{Hands::slotCount};
  Input input;

  for (int tick = 0; tick < 70; ++tick) {
    const Pad pad = padAt(tick);
    const int picked = menu.track(pad.button, pad.x, pad.y);
    if (picked != noSlot) input.select(picked);

    const Gun* lit = hands.weapon(menu.highlightedSlot());
    if (menu.isOpen() && tick % 8 == 0) say(tick, "the wheel shows {}", lit ? lit->name : "nothing");
    show(tick, hands, hands.update(input.consume()));
  }
}
