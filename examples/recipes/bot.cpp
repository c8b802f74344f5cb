// A bot picks the weapon that can fire soonest. With Xonotic's times, that makes it find weapon combos by itself.
#include <optional>
#include <quickswap/ammo.hpp>
#include <quickswap/presets.hpp>

#include "recipe.hpp"

namespace recipes {
namespace {

struct LoadedGun : Gun {
  Magazine magazine;
};
using BotHands = WeaponSwitcher<LoadedGun>;

// The hardest hitter among those that can fire soonest, or noSlot.
int bestSlot(const BotHands& hands, const Ammo<1>& ammo) {
  int best = noSlot;
  int soonest = 0;
  for (int slot = 0; slot < BotHands::slotCount; ++slot) {
    const std::optional<int> wait = ammo.ticksUntilAttack(hands, slot);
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
  Ammo<1> ammo;
  BotHands hands{LoadedGun{{"mortar", 55}, fullMagazine(0, 9)}, LoadedGun{{"devastator", 70}, fullMagazine(0, 9)},
                 LoadedGun{{"vortex", 80}, fullMagazine(0, 2)}};
  hands.configure(presets::xonotic::config);
  hands.setSpec(0, presets::xonotic::mortar);
  hands.setSpec(1, presets::xonotic::devastator);
  hands.setSpec(2, presets::xonotic::vortex);
  hands.equipNow(2);

  Input input;
  input.holdAttack(true);
  for (int tick = 0; tick < 200; ++tick) {
    for (const Event& event : ammo.update(hands, input.consume()).events) {
      if (event.kind != EventKind::attacked) continue;
      say(tick, "attacked {}", hands.weapon(event)->name);
      if (!hands.usable(event.slot)) say(tick, "the {} is out of ammo", hands.weapon(event)->name);

      const int slot = bestSlot(hands, ammo);
      if (slot == noSlot) continue;
      input.select(slot);
      say(tick, "picks {}, to fire at {}", hands.weapon(slot)->name, tick + 1 + *ammo.ticksUntilAttack(hands, slot));
    }
  }
}

}  // namespace recipes
