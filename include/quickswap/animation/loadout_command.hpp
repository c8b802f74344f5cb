/// @file
/// What a loadout's driver tells an animation graph.
#pragma once
#include <cstdint>

#include "../firing/row.hpp"
#include "command.hpp"

namespace quickswap {

/// What a command tells the graph: every Cue, with the same number, and then what only a loadout does.
enum class LoadoutCue : std::uint8_t {
  equip,          ///< `Cue::equip`
  gunDown,        ///< `Cue::gunDown`
  attackReady,    ///< `Cue::attackReady`
  attacking,      ///< `Cue::attacking`
  firing,         ///< `Cue::firing`
  reloading,      ///< `Cue::reloading`
  aiming,         ///< `Cue::aiming`
  gunDownExit,    ///< `Cue::gunDownExit`
  draw,           ///< `Cue::draw`
  ready,          ///< `Cue::ready`
  gunDownEnter,   ///< `Cue::gunDownEnter`
  holster,        ///< `Cue::holster`
  unarmed,        ///< `Cue::unarmed`
  speed,          ///< `Cue::speed`
  direction,      ///< `Cue::direction`
  sprinting,      ///< `Cue::sprinting`
  sneaking,       ///< `Cue::sneaking`
  airborne,       ///< `Cue::airborne`
  moveStart,      ///< `Cue::moveStart`
  moveStop,       ///< `Cue::moveStop`
  sprintStart,    ///< `Cue::sprintStart`
  sprintStop,     ///< `Cue::sprintStop`
  sneakStart,     ///< `Cue::sneakStart`
  sneakStop,      ///< `Cue::sneakStop`
  takeOff,        ///< `Cue::takeOff`
  land,           ///< `Cue::land`
  singleShot,     ///< `Cue::singleShot`, for each shot that leaves
  upperBodyShot,  ///< `Cue::upperBodyShot`, for each shot that leaves
  autoShot,       ///< `Cue::autoShot`, for each shot that leaves
  melee,          ///< `Cue::melee`, for each shot that leaves
  altAttack,      ///< `Cue::altAttack`, for each shot that leaves
  autoFireStart,  ///< `Cue::autoFireStart`
  autoFireEnd,    ///< `Cue::autoFireEnd`
  reloadStart,    ///< `Cue::reloadStart`
  reloadEnd,      ///< `Cue::reloadEnd`
  aimStart,       ///< `Cue::aimStart`
  aimEnd,         ///< `Cue::aimEnd`

  // ---- Variables, written with the draw state's.
  mode,            ///< the index of the selected fire mode
  attackMode,      ///< the mode of the latest attack or charge: which blow of a combo it is, or `altMode` or `noMode`
  windingUp,       ///< a flag: an attack has started, and its first shot has yet to leave
  charging,        ///< a flag: a charge is held
  blowLive,        ///< a flag: a blow is live
  overheated,      ///< a flag: heat keeps the weapon from attacking
  windUp,          ///< how far the wind-up is, from 0 to 1; 0 when none runs
  charge,          ///< the share of a full charge, from 0 to 1
  spin,            ///< from 0 (at rest) to 1 (it can fire)
  heat,            ///< from 0 to 100
  reloadProgress,  ///< how far the magazine or this shell is, from 0 to 1; 0 when no reload runs

  // ---- Events, fired among the attacks.
  modeChange,     ///< another fire mode was selected; the value is its index
  spinStart,      ///< the barrel starts to turn
  spinEnd,        ///< it has stopped
  chargeStart,    ///< a charge began
  chargeEnd,      ///< it was let go, or cancelled
  windUpStart,    ///< a wind-up began: start the swing or the throw. The value is the attack's mode
  load,           ///< a shell or a magazine went in; the value counts this frame's
  dryFire,        ///< the click of an empty weapon; the value counts this frame's
  overheatStart,  ///< it overheated
  overheatEnd,    ///< it has cooled enough, or left the hand
};

/// The stage that a cue belongs to.
constexpr CueStage stageOf(LoadoutCue cue) {
  if (cue < LoadoutCue::mode) return stageOf(static_cast<Cue>(cue));
  return cue < LoadoutCue::modeChange ? CueStage::drawVariables : CueStage::attacks;
}

/// Whether a cue is a graph variable, which is written when it changes. The others are events, fired once.
constexpr bool isVariable(LoadoutCue cue) {
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): each one before `mode` is a Cue
  return cue < LoadoutCue::mode ? isVariable(static_cast<Cue>(cue)) : cue < LoadoutCue::modeChange;
}

/// One variable to write, or one event to fire, in an animation graph.
struct LoadoutCommand {
  LoadoutCue cue = LoadoutCue::equip;    ///< which one
  Hand hand = Hand::main;                ///< `main` for locomotion
  WeaponKind weapon = WeaponKind::none;  ///< the weapon that it is about; `none` if bare, and for locomotion
  float value = 0;                       ///< a variable's new value; for an event, see its cue
};

/// Whether every field is equal.
constexpr bool operator==(const LoadoutCommand& a, const LoadoutCommand& b) {
  return a.cue == b.cue && a.hand == b.hand && a.weapon == b.weapon && a.value == b.value;
}
/// The opposite of `==`.
constexpr bool operator!=(const LoadoutCommand& a, const LoadoutCommand& b) { return !(a == b); }

/// One frame's commands, in order: a list by value. Each cue comes at most once for each hand.
using LoadoutCommands = detail::FixedList<LoadoutCommand, 2 * (static_cast<int>(LoadoutCue::overheatEnd) + 1)>;

/// The enumerator's name, as in code.
constexpr const char* toString(LoadoutCue cue) {
  if (cue < LoadoutCue::mode) return toString(static_cast<Cue>(cue));
  return detail::nameAt(
      static_cast<int>(cue) - static_cast<int>(LoadoutCue::mode),
      {"mode",        "attackMode", "windingUp",   "charging",       "blowLive",   "overheated",    "windUp",
       "charge",      "spin",       "heat",        "reloadProgress", "modeChange", "spinStart",     "spinEnd",
       "chargeStart", "chargeEnd",  "windUpStart", "load",           "dryFire",    "overheatStart", "overheatEnd"});
}

}  // namespace quickswap
