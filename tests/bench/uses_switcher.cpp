// The file whose compile time is set beside that of uses_baseline.cpp.
#include <quickswap/weapon_switcher.hpp>

quickswap::WeaponSwitcher<int> spawn() { return quickswap::WeaponSwitcher<int>{1, 2, 3}; }

bool attacks(quickswap::WeaponSwitcher<int>& hands, quickswap::Input input) {
  for (const quickswap::Event& event : hands.update(input)) {
    if (event.kind == quickswap::EventKind::attacked) return true;
  }
  return false;
}
