// Rules and timings that feel like four well-known games. docs/presets.md says where each differs from its game.
#pragma once
#include <cstddef>

#include "config.hpp"
#include "weapon_spec.hpp"

namespace quickswap::detail {

constexpr WeaponSpec presetSpec(Duration lower, Duration raise, Duration wait, Duration lock, int priority = 0) {
  WeaponSpec spec;
  spec.lowerTime = lower;
  spec.raiseTime = raise;
  spec.attackTime = wait;
  spec.swapLock = lock;
  spec.priority = priority;
  return spec;
}

constexpr WeaponSpec quake3Spec(int waitMs, int priority, bool inCycle = true) {
  const Duration wait = milliseconds(waitMs);
  WeaponSpec spec = presetSpec(milliseconds(200), milliseconds(250), wait, wait, priority);
  spec.inCycle = inCycle;
  return spec;
}

inline constexpr TickRate doomRate = 35;

constexpr WeaponSpec doomSpec(int waitTics, int lockTics, int priority, int group = 0) {
  const Duration move = ticks(15, doomRate);
  WeaponSpec spec = presetSpec(move, move, ticks(waitTics, doomRate), ticks(lockTics, doomRate), priority);
  spec.group = group;
  return spec;
}

constexpr WeaponSpec xonoticSpec(int waitMs, int lockMs, int moveMs = 200) {
  return presetSpec(milliseconds(moveMs), milliseconds(moveMs), milliseconds(waitMs), milliseconds(lockMs));
}

}  // namespace quickswap::detail

namespace quickswap::presets {

struct NamedSpec {
  const char* name;  // as in code: "superShotgun"
  WeaponSpec spec;
};

// Every shot commits the player: no swap starts until its wait is over.
namespace quake3 {

inline constexpr Config config{TickRate{}, Tie::swapFirst, OwnWeapon::redraw, WhileRaising::queue, Duration{}};

// The wait in milliseconds, and the priority.
inline constexpr WeaponSpec gauntlet = detail::quake3Spec(400, 1, /*inCycle=*/false);
inline constexpr WeaponSpec machinegun = detail::quake3Spec(100, 2);
inline constexpr WeaponSpec shotgun = detail::quake3Spec(1000, 3);
inline constexpr WeaponSpec grenadeLauncher = detail::quake3Spec(800, 4);
inline constexpr WeaponSpec rocketLauncher = detail::quake3Spec(800, 5);
inline constexpr WeaponSpec lightningGun = detail::quake3Spec(50, 6);
inline constexpr WeaponSpec railgun = detail::quake3Spec(1500, 7);
inline constexpr WeaponSpec plasmaGun = detail::quake3Spec(100, 8);
inline constexpr WeaponSpec bfg = detail::quake3Spec(200, 9);

inline constexpr NamedSpec weapons[] = {{"gauntlet", gauntlet},
                                        {"machinegun", machinegun},
                                        {"shotgun", shotgun},
                                        {"grenadeLauncher", grenadeLauncher},
                                        {"rocketLauncher", rocketLauncher},
                                        {"lightningGun", lightningGun},
                                        {"railgun", railgun},
                                        {"plasmaGun", plasmaGun},
                                        {"bfg", bfg}};

}  // namespace quake3

// Slow swaps that the old weapon's key cannot take back.
namespace doom {

inline constexpr Config config{detail::doomRate, Tie::swapFirst, OwnWeapon::ignore, WhileRaising::queue, Duration{}};

// The weapons that share a key, for Input::selectGroup.
inline constexpr int meleeGroup = 1;
inline constexpr int shotgunGroup = 3;

// The wait and the swap lock in 35ths of a second, and the priority.
inline constexpr WeaponSpec fist = detail::doomSpec(17, 22, 1, meleeGroup);
inline constexpr WeaponSpec chainsaw = detail::doomSpec(4, 8, 4, meleeGroup);
inline constexpr WeaponSpec pistol = detail::doomSpec(14, 19, 5);
inline constexpr WeaponSpec shotgun = detail::doomSpec(37, 44, 6, shotgunGroup);
inline constexpr WeaponSpec superShotgun = detail::doomSpec(51, 62, 8, shotgunGroup);
inline constexpr WeaponSpec chaingun = detail::doomSpec(4, 8, 7);
inline constexpr WeaponSpec rocketLauncher = detail::doomSpec(20, 20, 3);
inline constexpr WeaponSpec plasmaGun = detail::doomSpec(3, 23, 9);
inline constexpr WeaponSpec bfg = detail::doomSpec(40, 60, 2);

inline constexpr NamedSpec weapons[] = {{"fist", fist},
                                        {"chainsaw", chainsaw},
                                        {"pistol", pistol},
                                        {"shotgun", shotgun},
                                        {"superShotgun", superShotgun},
                                        {"chaingun", chaingun},
                                        {"rocketLauncher", rocketLauncher},
                                        {"plasmaGun", plasmaGun},
                                        {"bfg", bfg}};

}  // namespace doom

// The swap lock is shorter than the wait, so a player can fire, swap, and fire again sooner: a weapon combo.
namespace xonotic {

inline constexpr Config config{TickRate{}, Tie::swapFirst, OwnWeapon::redraw, WhileRaising::queue, Duration{}};

// The wait and the swap lock in milliseconds.
inline constexpr WeaponSpec blaster = detail::xonoticSpec(700, 100, /*moveMs=*/100);
inline constexpr WeaponSpec shotgun = detail::xonoticSpec(750, 200);
inline constexpr WeaponSpec mortar = detail::xonoticSpec(800, 300);
inline constexpr WeaponSpec electro = detail::xonoticSpec(600, 300);
inline constexpr WeaponSpec crylink = detail::xonoticSpec(700, 300);
inline constexpr WeaponSpec vortex = detail::xonoticSpec(1500, 400);
inline constexpr WeaponSpec devastator = detail::xonoticSpec(1100, 400);
inline constexpr WeaponSpec rifle = detail::xonoticSpec(1200, 400);

inline constexpr NamedSpec weapons[] = {{"blaster", blaster},       {"shotgun", shotgun}, {"mortar", mortar},
                                        {"electro", electro},       {"crylink", crylink}, {"vortex", vortex},
                                        {"devastator", devastator}, {"rifle", rifle}};

}  // namespace xonotic

// A swap turns back from where it is, in both directions.
namespace ut4 {

inline constexpr Config config{TickRate{}, Tie::attackFirst, OwnWeapon::reverse, WhileRaising::reverse, Duration{}};

// The swap lock is the wait less the lowering, so the weapon is away just as its wait ends.
inline constexpr WeaponSpec baseWeapon =
    detail::presetSpec(milliseconds(300), milliseconds(370), milliseconds(1000), milliseconds(700));

inline constexpr NamedSpec weapons[] = {{"baseWeapon", baseWeapon}};

}  // namespace ut4

// One game, for a menu. A range-for over it gives its weapons.
struct Preset {
  const char* name;  // as in code: "ut4"
  const char* title;
  Config config;
  const NamedSpec* weapons;
  int weaponCount;

  template <std::size_t Count>
  constexpr Preset(const char* codeName, const char* gameTitle, const Config& rules, const NamedSpec (&specs)[Count])
      : name(codeName), title(gameTitle), config(rules), weapons(specs), weaponCount(int{Count}) {}

  constexpr const NamedSpec* begin() const { return weapons; }
  constexpr const NamedSpec* end() const { return weapons + weaponCount; }
};

inline constexpr Preset all[] = {
    {"quake3", "Quake III", quake3::config, quake3::weapons},
    {"doom", "Doom", doom::config, doom::weapons},
    {"xonotic", "Xonotic", xonotic::config, xonotic::weapons},
    {"ut4", "Unreal Tournament 4", ut4::config, ut4::weapons},
};

}  // namespace quickswap::presets
