// What every weapon must pass. Each check returns the fault that it found, or nothing.
#pragma once

#include "weapon_kit/weapon.hpp"

namespace kit {

inline constexpr std::size_t triangleBudget = 600;
inline constexpr float leastContrast = 3;

using Fault = std::optional<std::string>;

Fault checkBudget(const Weapon& weapon);
Fault checkClosed(const Weapon& weapon);
Fault checkGaps(const Weapon& weapon);
Fault checkFist(const Weapon& weapon);
Fault checkGrip(const Weapon& weapon);
Fault checkWear(const Weapon& fresh, const Weapon& worn);
Fault checkRepeatable(const Weapon& first, const Weapon& second);
Fault checkReadable(const Weapon& weapon, vec3 ground = darkGround);

struct Verdict {
  std::string_view check;
  Fault fault;
};

// All eight, on the weapon that the other arguments built.
std::vector<Verdict> checkAll(const Weapon& weapon, const Table& table, const Kind& kind, const Theme& theme,
                              const Options& options);

}  // namespace kit
