// A pickup switches by itself only to a better weapon, and never in the middle of the player's fire.
#include <quickswap/presets.hpp>

#include "recipe.hpp"

namespace recipes {
namespace {

// False if there is no room: leave it on the floor.
bool pickUp(Hands& hands, const Gun& gun, const WeaponSpec& spec) {
  const int slot = hands.firstEmptySlot();
  if (!hands.give(slot, gun, spec)) return false;
  hands.suggestIfBetter(slot);
  return true;
}

}  // namespace

void pickups() {
  Hands hands;
  if (!hands.configure(presets::quake3::config)) return;
  if (!hands.give(0, Gun{"shotgun"}, presets::quake3::shotgun)) return;
  hands.equipNow(0);

  for (int tick = 0; tick < 170; ++tick) {
    const auto walkOver = [&](const char* name, const WeaponSpec& spec) {
      say(tick, "{} the {}", pickUp(hands, Gun{name}, spec) ? "picks up" : "has no room for", name);
    };
    if (tick == 10) walkOver("railgun", presets::quake3::railgun);
    if (tick == 20) walkOver("rockets", presets::quake3::rocketLauncher);
    if (tick == 150) walkOver("machinegun", presets::quake3::machinegun);
    if (tick == 160) walkOver("bfg", presets::quake3::bfg);

    Input input;
    input.holdAttack(tick < 70);
    show(tick, hands, hands.update(input));
  }
}

}  // namespace recipes
