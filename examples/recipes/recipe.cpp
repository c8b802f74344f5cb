#include "recipe.hpp"

#include <string>

namespace recipes {

Events show(int tick, const Hands& hands, const Events& events, const char* prefix) {
  for (const Event& event : events) {
    const char* kind = toString(event.kind);
    const Gun* gun = hands.weapon(event);
    if (event.reason != Refusal::none) {
      say(tick, "{}{} ({})", prefix, kind, toString(event.reason));
    } else if (event.kind == EventKind::bare) {
      say(tick, "{}{}", prefix, kind);
    } else if (gun && event.kind != EventKind::equipped && event.kind != EventKind::unequipped) {
      say(tick, "{}{} {}", prefix, kind, gun->name);
    }
  }
  return events;
}

void showSlots(int tick, const Hands& hands) {
  std::string line = "slots:";
  for (int slot = 0; slot < Hands::slotCount; ++slot) {
    const char* name = hands.weapon(slot) ? hands.weapon(slot)->name : "-";
    line += slot == hands.heldSlot() ? fmt::format(" [{}]", name) : fmt::format(" {}", name);
  }
  say(tick, "{}", line);
}

}  // namespace recipes
