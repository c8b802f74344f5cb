/// @file
/// What a driver tells an animation graph.
#pragma once
#include <cstdint>

#include "../base/fixed_list.hpp"
#include "../base/names.hpp"

namespace quickswap {

/// Which hand a command is about.
enum class Hand : std::uint8_t {
  main,  ///< the only one, or the first of `updateBoth`
  off,   ///< the second of `updateBoth`
};

/// What a command tells the graph. Listed by stage, in the order of a frame. A flag's value is 0 or 1.
enum class Cue : std::uint8_t {
  /// Attach `weapon`'s model. The value is 1 for armed, 0 for unarmed. Every variable follows, so you may reload the
  /// graph.
  equip,

  // ---- Draw-state variables, all flags.
  gunDown,      ///< lowered by the game, or empty-handed
  attackReady,  ///< ready, drawn and not reloading
  attacking,    ///< firing, or an attack is shown in this frame
  firing,       ///< automatic fire is unbroken; never for a melee weapon
  reloading,    ///< a reload is running
  aiming,       ///< the game says that it aims

  // ---- Draw and holster events.
  gunDownExit,   ///< it is no longer at rest and lowered
  draw,          ///< a draw starts; the value is the progress to start from, well above 0 if it turned back
  ready,         ///< drawn, and at rest
  gunDownEnter,  ///< at rest, but lowered by the game
  holster,       ///< a holster starts; the value is the progress to start from
  unarmed,       ///< the weapon has gone, and none took its place

  // ---- Locomotion variables: two numbers, then flags.
  speed,      ///< `Locomotion::speed`
  direction,  ///< `Locomotion::direction`
  sprinting,  ///< `Locomotion::sprinting`
  sneaking,   ///< `Locomotion::sneaking`
  airborne,   ///< `Locomotion::airborne`

  // ---- Locomotion events.
  moveStart,    ///< the speed rose above 0
  moveStop,     ///< the speed is no longer above 0
  sprintStart,  ///< a sprint began
  sprintStop,   ///< a sprint ended
  sneakStart,   ///< sneaking began
  sneakStop,    ///< sneaking ended
  takeOff,      ///< it left the ground
  land,         ///< it is back on the ground

  // ---- Attack events. Each attack is counted in the value of exactly one of the first five.
  singleShot,     ///< a shot while standing; the value counts this frame's, as for the next four
  upperBodyShot,  ///< in place of `singleShot` while moving
  autoShot,       ///< a round of automatic fire: for the flash and the sound, while the graph loops
  melee,          ///< a melee weapon's main attack
  altAttack,      ///< any alternate attack
  autoFireStart,  ///< start the loop of automatic fire
  autoFireEnd,    ///< end that loop
  reloadStart,    ///< a reload began
  reloadEnd,      ///< a reload finished, or was broken off
  aimStart,       ///< aiming began
  aimEnd,         ///< aiming ended
};

/// The groups that a frame's commands come in, in order.
enum class CueStage : std::uint8_t {
  equip,                ///< attaching the model
  drawVariables,        ///< the hand's flags
  drawEvents,           ///< draws and holsters
  locomotionVariables,  ///< speed, direction and the movement flags
  locomotionEvents,     ///< the starts and stops of movement
  attacks,              ///< attacks, reloads and aiming
};

/// The stage that a cue belongs to.
constexpr CueStage stageOf(Cue cue) {
  if (cue >= Cue::singleShot) return CueStage::attacks;
  if (cue >= Cue::moveStart) return CueStage::locomotionEvents;
  if (cue >= Cue::speed) return CueStage::locomotionVariables;
  if (cue >= Cue::gunDownExit) return CueStage::drawEvents;
  return cue == Cue::equip ? CueStage::equip : CueStage::drawVariables;
}

/// Whether a cue is a graph variable, which is written when it changes. The others are events, fired once.
constexpr bool isVariable(Cue cue) {
  return stageOf(cue) == CueStage::drawVariables || stageOf(cue) == CueStage::locomotionVariables;
}

/// One variable to write, or one event to fire, in an animation graph.
struct AnimationCommand {
  Cue cue = Cue::equip;      ///< which one
  Hand hand = Hand::main;    ///< `main` for locomotion
  std::uint32_t weapon = 0;  ///< the game's id of the weapon that it is about; 0 if bare, and for locomotion
  float value = 0;           ///< a variable's new value; for an event, see its Cue
};

/// Whether every field is equal.
constexpr bool operator==(const AnimationCommand& a, const AnimationCommand& b) {
  return a.cue == b.cue && a.hand == b.hand && a.weapon == b.weapon && a.value == b.value;
}
/// The opposite of `==`.
constexpr bool operator!=(const AnimationCommand& a, const AnimationCommand& b) { return !(a == b); }

/// One frame's commands, in order: a list by value, like Events. Each cue comes at most once for each hand.
using AnimationCommands = detail::FixedList<AnimationCommand, 2 * (static_cast<int>(Cue::aimEnd) + 1)>;

/// The enumerator's name, as in code.
constexpr const char* toString(Hand hand) { return detail::nameAt(hand, {"main", "off"}); }

/// The enumerator's name, as in code.
constexpr const char* toString(Cue cue) {
  return detail::nameAt(
      cue, {"equip",       "gunDown",    "attackReady", "attacking",     "firing",      "reloading",   "aiming",
            "gunDownExit", "draw",       "ready",       "gunDownEnter",  "holster",     "unarmed",     "speed",
            "direction",   "sprinting",  "sneaking",    "airborne",      "moveStart",   "moveStop",    "sprintStart",
            "sprintStop",  "sneakStart", "sneakStop",   "takeOff",       "land",        "singleShot",  "upperBodyShot",
            "autoShot",    "melee",      "altAttack",   "autoFireStart", "autoFireEnd", "reloadStart", "reloadEnd",
            "aimStart",    "aimEnd"});
}

/// The enumerator's name, as in code.
constexpr const char* toString(CueStage stage) {
  return detail::nameAt(stage,
                        {"equip", "drawVariables", "drawEvents", "locomotionVariables", "locomotionEvents", "attacks"});
}

}  // namespace quickswap
