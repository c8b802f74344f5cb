// Makes a command mean on the server what it meant to the player.
#pragma once
#include "../weapon_switcher.hpp"

namespace quickswap {

// Turns steps, select last and select group into a select of the slot that they lead to in `hands`.
// They count from the wanted weapon, so after a pickup that the client has not heard of, they would land elsewhere.
template <class Weapon, int SlotCount>
[[nodiscard]] Input pinPick(const WeaponSwitcher<Weapon, SlotCount>& hands, Input input) {
  if (input.steps == 0 && input.pick != Pick::last && input.pick != Pick::group) return input;
  WeaponSwitcher<Weapon, SlotCount> trial = hands;
  for (const Event& event : trial.update(input)) {
    if (event.kind == EventKind::swapRefused) return input;
  }
  // Under `ignore`, a step can lead back to the weapon in hand, where a select would do nothing.
  const bool ignored = trial.wantedSlot() == hands.heldSlot() && hands.config().ownWeapon == OwnWeapon::ignore;
  if (!ignored) input.select(trial.wantedSlot());
  return input;
}

}  // namespace quickswap
