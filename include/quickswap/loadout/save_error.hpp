/// @file
/// Why a loadout's save could not be loaded.
#pragma once
#include <cstdint>

#include "../save/error.hpp"
#include "error.hpp"

namespace quickswap {

/// Why a loadout's save could not be loaded. A load that fails changes nothing.
/// Those before `switcherSave` have the values that `SaveError` gives them.
enum class LoadError : std::uint8_t {
  none,                                                               ///< success
  notASave = static_cast<std::uint8_t>(SaveError::notASave),          ///< the bytes start with neither QSWL nor QSWP
  cutShort = static_cast<std::uint8_t>(SaveError::cutShort),          ///< the end is missing
  damaged = static_cast<std::uint8_t>(SaveError::damaged),            ///< the length or the checksum is wrong
  newerFormat = static_cast<std::uint8_t>(SaveError::newerFormat),    ///< a later version wrote it, or a part of it
  corruptState = static_cast<std::uint8_t>(SaveError::corruptState),  ///< no loadout can be in that state
  switcherSave = 64,                                                  ///< it is a WeaponSwitcher's
  differentHands,  ///< it is a TwoHands's and was loaded into a Loadout, or the reverse
  tooFewSlots,     ///< it has a weapon in a slot that this loadout lacks
  weaponGone,      ///< it carries a weapon that the table lacks; the result has its name
  ammoGone,        ///< it has spare rounds of a type that the table lacks; the result has its name
  tooManyShots,    ///< a weapon, as it is tuned now, would pass `limits::mostShotsATick` at the saved rate and speed
  badData,         ///< the game's reader refused a weapon's data, or read too much or too little
};

namespace detail {

constexpr ErrorText textOf(LoadError error) {
  switch (error) {
    case LoadError::notASave:
      return {"notASave", "these bytes are not a quickswap save: a Loadout's starts with QSWL"};
    case LoadError::switcherSave:
      return {"switcherSave", "this is a WeaponSwitcher's save, and not a Loadout's: load it into a WeaponSwitcher"};
    case LoadError::differentHands:
      return {"differentHands", "a Loadout's save loads only into a Loadout, and a TwoHands's only into a TwoHands"};
    case LoadError::tooFewSlots:
      return {"tooFewSlots", "the save has a weapon in a slot that this loadout lacks: raise the slot count"};
    case LoadError::weaponGone:
      return {"weaponGone", "the save has a weapon that the table lacks: put it back, or load with WhenGone::drop"};
    case LoadError::ammoGone:
      return {"ammoGone", "the save has ammo of a type that the table lacks: put it back, or load with WhenGone::drop"};
    case LoadError::tooManyShots:
      return textOf(LoadoutError::tooManyShots);
    case LoadError::badData:
      return {"badData", "the game's reader refused a weapon's data, or read more or fewer bytes than were written"};
    default:
      return textOf(static_cast<SaveError>(error));
  }
}

}  // namespace detail

/// The enumerator's name, as in code.
constexpr const char* toString(LoadError error) { return detail::textOf(error).name; }
/// The cause and its remedy, for a log.
constexpr const char* describe(LoadError error) { return detail::textOf(error).message; }

/// The result of loading a loadout. Its `name` and `dropped` tell of what the table no longer has.
using LoadResult = NamedResult<LoadError>;

}  // namespace quickswap
