// glTF binaries.
#pragma once

#include "weapon_kit/weapon.hpp"

namespace kit {

// The root node's extras hold the spec, the held pose and the motions. Its children are the named points.
std::string toGlb(const Weapon& weapon);

// The spec in a file that `toGlb` wrote. Throws InputError for any other.
quickswap::WeaponSpec specInGlb(std::string_view bytes);

}  // namespace kit
