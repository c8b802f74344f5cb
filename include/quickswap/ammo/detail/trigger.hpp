// Which attack the next update will try. A mark stays on while the reserve can pay, so the switcher cannot know that
// a magazine is short: the ammo must see that attack coming. This follows step 3 of docs/rules.md.
#pragma once
#include "../../detail/trigger.hpp"
#include "../../input.hpp"
#include "../../weapon_spec.hpp"

namespace quickswap::detail {

constexpr Trigger pressedTrigger(Input input, const WeaponSpec& spec) {
  if (input.attackPressed) return Trigger::main;
  return input.altPressed && spec.hasAlt ? Trigger::alt : Trigger::none;
}

template <class SwitcherState>
constexpr Trigger keptTrigger(const SwitcherState& state, const WeaponSpec& spec) {
  if (state.keptTries == 0) return Trigger::none;
  if (!state.keptAlt) return Trigger::main;
  return spec.hasAlt ? Trigger::alt : Trigger::none;
}

struct Triggers {
  Trigger first = Trigger::none;
  Trigger fallback = Trigger::none;  // tried in its place if a request in the same input drops the kept press
  bool pressed = false;              // `first` is a new press
};

// Only while a weapon is held.
template <class Switcher>
Triggers comingTriggers(const Switcher& hands, Input input) {
  const WeaponSpec& spec = *hands.spec(hands.heldSlot());
  if (const Trigger pressed = pressedTrigger(input, spec); pressed != Trigger::none) {
    return {pressed, Trigger::none, true};
  }
  const Trigger held = heldTrigger(input, spec, hands.mainUsable(hands.heldSlot()));
  const Trigger kept = hands.config().attackBuffer > Duration{} ? keptTrigger(hands.state(), spec) : Trigger::none;
  if (kept == Trigger::none) return {held};
  return {kept, input.pick != Pick::none || input.steps != 0 ? held : Trigger::none};
}

}  // namespace quickswap::detail
