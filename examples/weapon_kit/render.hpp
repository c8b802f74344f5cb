// Draws a weapon without a display.
#pragma once

#include "weapon_kit/weapon.hpp"

namespace kit {

inline constexpr std::array<float, 3> sheetDistances{2, 5, 12};

struct Picture {
  Image image;             // cropped to the weapon
  float headPixels = 0;    // how many show its blade, or other working end
  float headContrast = 1;  // of their mean with the ground
};

// Of two linear lights, as WCAG reckons it: from 1 to 21, whichever is the brighter.
float contrastOf(vec3 light, vec3 other);

// As large as it would be at that distance, in a view 1,080 pixels high with a field of 90 degrees.
Picture render(const Weapon& weapon, float distance, vec3 ground = darkGround);

}  // namespace kit
