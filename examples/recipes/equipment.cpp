// An equipment list decides which slots are filled. The switcher carries only each item's place in the bag.
#include <array>

#include "recipe.hpp"

namespace recipes {
namespace {

struct Item {
  const char* name;
  WeaponSpec spec{};
};

constexpr Item bag[] = {{"sword"}, {"bow"}, {"staff"}, {"axe"}};
constexpr int nothing = -1;

using Equipment = std::array<int, 3>;
using Equipped = WeaponSwitcher<int, 3>;

// An item that stays, in whatever slot, keeps its cooldown and stays in the hand.
void equip(Equipped& hands, const Equipment& list) {
  for (int slot = 0; slot < Equipped::slotCount; ++slot) {
    for (int from = 0; from < Equipped::slotCount; ++from) {
      if (hands.weapon(from) && *hands.weapon(from) == list[static_cast<std::size_t>(slot)])
        hands.exchangeSlots(from, slot);
    }
  }
  for (int slot = 0; slot < Equipped::slotCount; ++slot) {
    const int item = list[static_cast<std::size_t>(slot)];
    if (hands.weapon(slot) && *hands.weapon(slot) == item) continue;
    static_cast<void>(hands.take(slot));  // the item itself is still in the bag
    if (item != nothing) static_cast<void>(hands.give(slot, item, bag[item].spec));
  }
}

}  // namespace

void equipment() {
  Equipped hands;
  for (int tick = 0; tick < 90; ++tick) {
    if (tick == 0) equip(hands, {0, 1, nothing});
    if (tick == 30) equip(hands, {2, 1, 0});        // the sword moves, and stays in the hand
    if (tick == 60) equip(hands, {nothing, 3, 2});  // the sword goes, so the lowest slot is drawn

    for (const Event& event : hands.update({})) {
      if (event.kind == EventKind::ready) say(tick, "ready {}", bag[*hands.weapon(event)].name);
    }
    const auto nameIn = [&](int slot) { return hands.weapon(slot) ? bag[*hands.weapon(slot)].name : "-"; };
    if (tick % 30 == 0)
      say(tick, "slots: {} {} {}; holding {}", nameIn(0), nameIn(1), nameIn(2), nameIn(hands.heldSlot()));
  }
}

}  // namespace recipes
