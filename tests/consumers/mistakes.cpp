// The likely mistakes, each behind a macro. With none defined, the file compiles.
#include <quickswap/ammo.hpp>
#include <quickswap/weapon_switcher.hpp>

struct Gun {
  int damage = 0;
#ifdef IMMOVABLE_WEAPON
  Gun() = default;
  Gun(Gun&&) = delete;
#endif
#ifndef NO_MAGAZINE
  quickswap::Magazine magazine;
#endif
};

#if defined(NO_SLOTS)
using Hands = quickswap::WeaponSwitcher<Gun, 0>;
#elif defined(NEGATIVE_SLOTS)
using Hands = quickswap::WeaponSwitcher<Gun, -1>;
#elif defined(TOO_MANY_SLOTS)
using Hands = quickswap::WeaponSwitcher<Gun, 65>;
#else
using Hands = quickswap::WeaponSwitcher<Gun>;
#endif

int play() {
#ifdef TOO_MANY_WEAPONS
  Hands hands{Gun{}, Gun{}, Gun{}, Gun{}};
#else
  Hands hands{Gun{}};
#endif
  quickswap::WeaponSpec spec;
  quickswap::Config config;
#ifdef NO_AMMO_TYPES
  quickswap::Ammo<0> ammo;
#else
  quickswap::Ammo<> ammo;
#endif

#if defined(BARE_FRACTION)
  spec.attackTime = 0.5;
#elif defined(BARE_INTEGER)
  spec.attackTime = 500;
#elif defined(BARE_ARGUMENT)
  hands.setSwapLock(0);
#elif defined(FRACTIONAL_RATE)
  config.tickRate = 59.94;
#endif

  if (!hands.configure(config) || !hands.give(1, Gun{}, spec)) return 0;
  return hands.update({}).size() + ammo.update(hands, {}).events.size();
}
