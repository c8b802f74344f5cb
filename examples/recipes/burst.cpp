// A burst is one attack, with a swap lock that covers its rounds: a pick waits for the last of them.
#include "recipe.hpp"

void recipes::burst() {
  Hands hands{Gun{"carbine"}, Gun{"pistol"}};
  constexpr int rounds = 3;
  constexpr int ticksApart = 5;
  constexpr int burstTicks = (rounds - 1) * ticksApart + 1;

  WeaponSpec carbine;
  carbine.swapLock = ticks(burstTicks, hands.config().tickRate);
  hands.setSpec(0, carbine);

  int age = burstTicks;
  for (int tick = 0; tick < 50; ++tick) {
    Input input;
    if (tick == 1) input.pressAttack();
    if (tick == 2) input.select(1);

    for (const Event& event : show(tick, hands, hands.update(input))) {
      if (event.kind == EventKind::attacked && event.slot == 0) age = 0;
      if (event.kind == EventKind::unequipped) age = burstTicks;  // a theft obeys no lock
    }
    if (age < burstTicks) {
      if (age % ticksApart == 0) say(tick, "round {}", age / ticksApart + 1);
      ++age;
    }
  }
}
