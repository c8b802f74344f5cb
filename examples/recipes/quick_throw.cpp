// One key draws a grenade, throws it, and returns to the weapon held before.
#include "recipe.hpp"

void recipes::quickThrow() {
  Hands hands{Gun{"pistol"}, Gun{"rifle"}, Gun{"grenade"}};
  hands.equipNow(1);

  constexpr int grenadeSlot = 2;
  WeaponSpec grenade;
  grenade.raiseTime = grenade.lowerTime = milliseconds(100);
  grenade.swapLock = milliseconds(200);  // the follow-through
  grenade.inCycle = false;               // stepping and `lastSlot` pass over it
  hands.setSpec(grenadeSlot, grenade);

  for (int tick = 0; tick < 80; ++tick) {
    Input input;
    if (tick == 5) input.select(grenadeSlot);

    const bool throwing = hands.heldSlot() == grenadeSlot && hands.wantedSlot() == grenadeSlot;
    if (throwing && hands.canAttack()) input.pressAttack();
    for (const Event& event : show(tick, hands, hands.update(input))) {
      const bool thrown = event.kind == EventKind::attacked && event.slot == grenadeSlot;
      if (thrown && !hands.request(hands.lastSlot())) hands.requestHolster();
    }
  }
}
