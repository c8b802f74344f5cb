// Which of the held triggers tries to attack.
#pragma once
#include <cstdint>

#include "../input.hpp"
#include "../weapon_spec.hpp"

namespace quickswap::detail {

enum class Trigger : std::uint8_t { none, main, alt };

// The main one goes first, unless its mark is off: a dry trigger must not starve the other.
constexpr Trigger heldTrigger(const Input& input, const WeaponSpec& spec, bool mainUsable) {
  const bool mainHeld = input.attackHeld && spec.automatic;
  if (input.altHeld && spec.hasAlt && spec.altAutomatic && !(mainHeld && mainUsable)) return Trigger::alt;
  return mainHeld ? Trigger::main : Trigger::none;
}

}  // namespace quickswap::detail
