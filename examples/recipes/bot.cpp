// A bot picks the weapon that can fire soonest. With Xonotic's times, that makes it find weapon combos by itself.
#include <optional>
#include <quickswap/presets.hpp>

#include "recipe.hpp"

namespace recipes {
namespace {

// The hardest hitter among those that can fire soonest, or noSlot.
int bestSlot(const Hands& hands) {
  int best = noSlot;
  int soonest = 0;
  for (int slot = 0; slot < Hands::slotCount; ++slot) {
    const std::optional<int> wait = hands.ticksUntilAttack(slot);
    if (!wait) continue;  // empty, or out of ammo
    if (best == noSlot || *wait < soonest ||
        (*wait == soonest && hands.weapon(slot)->damage > hands.weapon(best)->damage)) {
      best = slot;
      soonest = *wait;
    }
  }
  return best;
}

}  // namespace

void bot() {
  Hands hands{Gun{"mortar", 55}, Gun{"devastator", 70}, Gun{"vortex", 80}};
  hands.configure(presets::xonotic::config);
  hands.setSpec(0, presets::xonotic::mortar);
  hands.setSpec(1, presets::xonotic::devastator);
  hands.setSpec(2, presets::xonotic::vortex);
  hands.equipNow(2);

  Input input;
  input.holdAttack(true);
  for (int tick = 0; tick < 200; ++tick) {
    for (const Event& event : hands.update(input.consume())) {
      if (event.kind != EventKind::attacked) continue;
      say(tick, "attacked {}", hands.weapon(event)->name);
      if (tick > 90 && event.slot == 2 && hands.setUsable(2, false)) say(tick, "the vortex is out of ammo");

      const int slot = bestSlot(hands);
      if (slot == noSlot) continue;
      input.select(slot);
      say(tick, "picks {}, to fire at {}", hands.weapon(slot)->name, tick + 1 + *hands.ticksUntilAttack(slot));
    }
  }
}

}  // namespace recipes
