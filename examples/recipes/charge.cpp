// A charged shot: the button charges, letting go attacks, and a bigger shot has a longer wait.
#include "recipe.hpp"

void recipes::charge() {
  Hands hands{Gun{"bow"}, Gun{"crossbow"}};
  constexpr int fullCharge = 60;
  int charged = 0;

  for (int tick = 0; tick < 220; ++tick) {
    const bool buttonDown = tick < 10 || (tick >= 20 && tick < 100) || (tick >= 150 && tick < 215);
    Input input;
    if (tick == 170) input.select(1);

    if (!hands.canAttack()) charged = 0;  // a wait or a swap
    if (buttonDown && hands.canAttack() && charged < fullCharge) ++charged;
    if (!buttonDown && charged > 0) {
      WeaponSpec spec = *hands.spec(hands.heldSlot());
      spec.attackTime = milliseconds(200 + 10 * charged);
      hands.setSpec(hands.heldSlot(), spec);
      input.pressAttack();
    }

    for (const Event& event : show(tick, hands, hands.update(input))) {
      if (event.kind == EventKind::attacked) say(tick, "charge {}, waits {}", charged, hands.waitTicks(event.slot) + 1);
    }
  }
}
