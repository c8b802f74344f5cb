// The two ways to name a weapon: by where it is, and by which one it is.
#pragma once
#include <cstdint>

namespace quickswap {

// Slots are plain ints, counted from 0.
inline constexpr int noSlot = -1;

// New for each `give`, and the same wherever the weapon is moved to. It means something to one switcher only.
enum class WeaponId : std::uint32_t { none };

}  // namespace quickswap
