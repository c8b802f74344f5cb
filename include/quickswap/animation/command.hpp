// What a driver tells an animation graph.
#pragma once
#include <cstdint>

#include "../base/fixed_list.hpp"
#include "../base/names.hpp"

namespace quickswap {

enum class Hand : std::uint8_t { main, off };

// Listed by stage, in the order of a frame. A flag's value is 0 or 1.
enum class Cue : std::uint8_t {
  // Attach `weapon`'s model. The value is 1 for armed, 0 for unarmed. Every variable follows, so reload the graph
  // freely.
  equip,

  // Draw-state variables, all flags.
  gunDown,      // lowered by the game, or bare
  attackReady,  // ready, drawn and not reloading
  attacking,    // firing, or an attack is shown in this frame
  firing,
  reloading,
  aiming,

  // Draw and holster events.
  gunDownExit,
  draw,          // the value is the progress to start from: well above 0 after a reversal or a late join
  ready,         // drawn, and at rest
  gunDownEnter,  // at rest, but lowered by the game
  holster,       // the value is the progress to start from
  unarmed,       // the weapon has gone, and none took its place

  // Locomotion variables: two numbers, then flags.
  speed,
  direction,
  sprinting,
  sneaking,
  airborne,

  // Locomotion events.
  moveStart,
  moveStop,
  sprintStart,
  sprintStop,
  sneakStart,
  sneakStop,
  takeOff,
  land,

  // Attack events. Each attack is counted in the value of exactly one of the first five.
  singleShot,
  upperBodyShot,  // in place of `singleShot` while moving
  autoShot,       // a round of automatic fire: for the flash and the sound, while the graph loops
  melee,
  altAttack,
  autoFireStart,
  autoFireEnd,
  reloadStart,
  reloadEnd,
  aimStart,
  aimEnd,
};

enum class CueStage : std::uint8_t { equip, drawVariables, drawEvents, locomotionVariables, locomotionEvents, attacks };

constexpr CueStage stageOf(Cue cue) {
  if (cue >= Cue::singleShot) return CueStage::attacks;
  if (cue >= Cue::moveStart) return CueStage::locomotionEvents;
  if (cue >= Cue::speed) return CueStage::locomotionVariables;
  if (cue >= Cue::gunDownExit) return CueStage::drawEvents;
  return cue == Cue::equip ? CueStage::equip : CueStage::drawVariables;
}

// A variable is a level, written when it changes. Everything else is an edge, fired once.
constexpr bool isVariable(Cue cue) {
  return stageOf(cue) == CueStage::drawVariables || stageOf(cue) == CueStage::locomotionVariables;
}

struct AnimationCommand {
  Cue cue = Cue::equip;
  Hand hand = Hand::main;    // `main` for locomotion
  std::uint32_t weapon = 0;  // the game's id of the weapon that it is about; 0 if bare, and for locomotion
  float value = 0;
};

constexpr bool operator==(const AnimationCommand& a, const AnimationCommand& b) {
  return a.cue == b.cue && a.hand == b.hand && a.weapon == b.weapon && a.value == b.value;
}
constexpr bool operator!=(const AnimationCommand& a, const AnimationCommand& b) { return !(a == b); }

// One frame's commands, in order. Each cue comes at most once for each hand.
using AnimationCommands = detail::FixedList<AnimationCommand, 2 * (static_cast<int>(Cue::aimEnd) + 1)>;

constexpr const char* toString(Hand hand) { return detail::nameAt(hand, {"main", "off"}); }

constexpr const char* toString(Cue cue) {
  return detail::nameAt(
      cue, {"equip",       "gunDown",    "attackReady", "attacking",     "firing",      "reloading",   "aiming",
            "gunDownExit", "draw",       "ready",       "gunDownEnter",  "holster",     "unarmed",     "speed",
            "direction",   "sprinting",  "sneaking",    "airborne",      "moveStart",   "moveStop",    "sprintStart",
            "sprintStop",  "sneakStart", "sneakStop",   "takeOff",       "land",        "singleShot",  "upperBodyShot",
            "autoShot",    "melee",      "altAttack",   "autoFireStart", "autoFireEnd", "reloadStart", "reloadEnd",
            "aimStart",    "aimEnd"});
}

constexpr const char* toString(CueStage stage) {
  return detail::nameAt(stage,
                        {"equip", "drawVariables", "drawEvents", "locomotionVariables", "locomotionEvents", "attacks"});
}

}  // namespace quickswap
