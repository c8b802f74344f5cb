// The held weapon for the one on the floor. What is dropped keeps its cooldown, so two swaps gain nothing.
#include <optional>

#include "recipe.hpp"

namespace recipes {
namespace {

bool swapWithFloor(Hands& hands, Dropped<Gun>& floor) {
  const int slot = hands.heldSlot();
  const std::optional<Dropped<Gun>> dropped = hands.take(slot);
  if (!dropped) return false;
  const GiveResult given = hands.give(slot, floor);
  if (given) floor = *dropped;
  // A bad spec on the floor loses no weapon.
  if (!given) static_cast<void>(hands.give(slot, *dropped));
  hands.request(slot);  // or the switcher would draw the one that it prefers
  return static_cast<bool>(given);
}

}  // namespace

void floorSwap() {
  Hands hands{Gun{"pistol"}, Gun{"rifle"}};
  hands.equipNow(1);
  Dropped<Gun> floor{Gun{"shotgun"}};

  for (int tick = 0; tick < 100; ++tick) {
    if ((tick == 2 || tick == 40) && swapWithFloor(hands, floor))
      say(tick, "the {} is on the floor", floor.weapon.name);
    Input input;
    input.holdAttack(true);
    show(tick, hands, hands.update(input));
  }
}

}  // namespace recipes
