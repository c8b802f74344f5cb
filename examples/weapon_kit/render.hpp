// Draws a weapon without a display.
#pragma once

#include "weapon_kit/weapon.hpp"

namespace kit {

inline constexpr std::array<float, 3> sheetDistances{2, 5, 12};
inline constexpr vec3 ground{0.075F, 0.08F, 0.1F};  // sRGB

struct Picture {
  Image image;             // cropped to the weapon
  float headPixels = 0;    // how many show its blade, or other working end
  float headContrast = 1;  // their mean luminance against the ground's, as WCAG reckons it
};

// As large as it would be at that distance, in a view 1,080 pixels high with a field of 90 degrees.
Picture render(const Weapon& weapon, float distance);

}  // namespace kit
