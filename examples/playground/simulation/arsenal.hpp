// The playground's weapons: the kit's ten kinds, with what a game adds to them.
#pragma once
#include <cstddef>
#include <quickswap/ammo.hpp>
#include <string>
#include <vector>

#include "weapon_kit/weapon.hpp"

namespace playground {

inline constexpr int slotCount = 6;
inline constexpr int ammoTypeCount = 3;

// A place in arsenal().
using Model = std::size_t;

struct Arm {
  kit::Weapon made;  // its name is made.kind
  int damage = 0;
  bool ranged = false;  // it aims in three dimensions, at any distance
  float reach = 0;      // metres, if it is not ranged
  quickswap::Magazine magazine;
};

// Built on the first call. The player starts with the first few.
const std::vector<Arm>& arsenal();

inline const std::string& nameOf(Model model) { return arsenal()[model].made.kind; }

// The switcher's cargo.
struct Item {
  Model model = 0;
  quickswap::Magazine magazine;
};

using Switcher = quickswap::WeaponSwitcher<Item, slotCount>;
using Ammo = quickswap::Ammo<ammoTypeCount>;

}  // namespace playground
