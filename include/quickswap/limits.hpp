// What the switcher accepts. Within these, its integer arithmetic cannot overflow.
#pragma once

namespace quickswap::limits {

inline constexpr int mostSlots = 64;
inline constexpr int lowestHertz = 1;
inline constexpr int highestHertz = 1000;
inline constexpr int largestRateTerm = 65535;  // each of a TickRate's two numbers
inline constexpr int longestSeconds = 300;     // a time in a WeaponSpec, or a swap lock
inline constexpr int longestBufferSeconds = 10;
inline constexpr int lowestSpeed = 25;  // percent
inline constexpr int highestSpeed = 1000;
inline constexpr int longestWaitSeconds = longestSeconds * 100 / lowestSpeed;
inline constexpr int lowestPriority = -100;
inline constexpr int highestPriority = 100;
inline constexpr int highestGroup = 100;
inline constexpr int mostSteps = 127;  // in one Input, either way

}  // namespace quickswap::limits
