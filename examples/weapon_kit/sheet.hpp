// The contact sheet, and PNG files.
#pragma once

#include "weapon_kit/weapon.hpp"

namespace kit {

// A column for each kind and a row for each theme, with each weapon at 2, 5 and 12 m. The weapons come row by row.
Image drawSheet(const std::vector<Weapon>& weapons, std::size_t columns, vec3 ground = darkGround);

std::string toPng(const Image& image);

}  // namespace kit
