// What the switcher knows about one weapon.
#pragma once
#include <initializer_list>

#include "duration.hpp"
#include "limits.hpp"
#include "result.hpp"

namespace quickswap {

// Works as it is. Times run from 0 to 300 s.
struct WeaponSpec {
  Duration lowerTime = milliseconds(200);      // to put it away; longer makes swaps from it slower
  Duration raiseTime = milliseconds(350);      // to draw it; longer makes swaps to it slower
  Duration attackTime = milliseconds(500);     // its wait after an attack; longer fires more slowly
  Duration altAttackTime = milliseconds(500);  // the same for the alternate attack, which feeds the same wait
  Duration swapLock;         // no swap starts for this long after an attack; longer commits the player
  int priority = 0;          // -100 to 100; higher is preferred when the switcher chooses
  int group = 0;             // 1 to 100: weapons that share one key; 0 for none
  bool hasAlt = false;       // it has an alternate attack
  bool automatic = true;     // a held trigger attacks; otherwise only a press does
  bool altAutomatic = true;  // the same for the alternate trigger
  bool inCycle = true;       // stepping and select last may land on it; off for a quick throw
  bool sharesWait = false;   // it also starts, and obeys, the character's one shared wait
};

constexpr bool operator==(const WeaponSpec& a, const WeaponSpec& b) {
  return a.lowerTime == b.lowerTime && a.raiseTime == b.raiseTime && a.attackTime == b.attackTime &&
         a.altAttackTime == b.altAttackTime && a.swapLock == b.swapLock && a.priority == b.priority &&
         a.group == b.group && a.hasAlt == b.hasAlt && a.automatic == b.automatic && a.altAutomatic == b.altAutomatic &&
         a.inCycle == b.inCycle && a.sharesWait == b.sharesWait;
}
constexpr bool operator!=(const WeaponSpec& a, const WeaponSpec& b) { return !(a == b); }

constexpr Result validate(const WeaponSpec& spec) {
  for (const Duration time : {spec.lowerTime, spec.raiseTime, spec.attackTime, spec.altAttackTime, spec.swapLock}) {
    if (const Result result = validate(time); !result) return result;
  }
  if (!detail::within(spec.priority, limits::lowestPriority, limits::highestPriority)) return Error::priorityOutOfRange;
  if (!detail::within(spec.group, 0, limits::highestGroup)) return Error::groupOutOfRange;
  return {};
}

// A weapon out of its slot, with all that `give` needs to put it back as it was.
template <class Weapon>
struct Dropped {
  Weapon weapon;
  WeaponSpec spec{};
  bool mainUsable = true;
  bool altUsable = true;
  Duration wait{};  // what was left of its wait, up to 1,200 s; it stands still until the weapon is given back
};

}  // namespace quickswap
