// The file whose compile time is set beside that of uses_baseline.cpp.
#include <quickswap/ammo.hpp>

struct Gun {
  quickswap::Magazine magazine;
};

quickswap::WeaponSwitcher<Gun> spawn() { return quickswap::WeaponSwitcher<Gun>{Gun{}, Gun{}, Gun{}}; }

bool attacks(quickswap::WeaponSwitcher<Gun>& hands, quickswap::Ammo<>& ammo, quickswap::Input input) {
  const quickswap::AmmoReport report = ammo.update(hands, input);
  for (const quickswap::Event& event : report.events) {
    if (event.kind == quickswap::EventKind::attacked) return true;
  }
  return false;
}
