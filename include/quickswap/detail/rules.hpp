// One update, step by step as docs/rules.md tells it. There is no shortcut here: that is in shortcut.hpp.
#pragma once
#include <cstdint>

#include "../base/inlining.hpp"
#include "../events.hpp"
#include "../input.hpp"
#include "choice.hpp"
#include "machine.hpp"
#include "moves.hpp"
#include "trigger.hpp"

namespace quickswap::detail {

// Only while a weapon is held.
template <int SlotCount>
bool isLeaving(const Machine<SlotCount>& machine, const Blocks& blocks) {
  return machine.wanted != machine.held && (!blocks.swap || machine.wanted == emptyHands);
}

// `requestStood`: wanted already differed from held when the tick began.
template <int SlotCount>
Refusal attackRefusal(const Machine<SlotCount>& machine, bool alt, const Blocks& blocks, bool requestStood) {
  if (blocks.attack) return Refusal::blocked;
  if (machine.phase != Phase::ready) return machine.phase == Phase::bare ? Refusal::noWeapon : Refusal::switching;
  const SlotState& weapon = machine.inHand();
  if (isLeaving(machine, blocks)) {
    if (machine.config.tie == Tie::swapFirst) return Refusal::switching;
    // Held fire would renew the lock for ever, and starve the swap.
    const bool locks = weapon.spec.swapLock > Duration{} || machine.isRunning(machine.swapLock);
    if (requestStood && locks) return Refusal::switching;
  }
  if (blocks.busy || machine.isRunning(machine.waitsEnd(weapon))) return Refusal::waiting;
  return (alt ? weapon.altUsable : weapon.mainUsable) ? Refusal::none : Refusal::unusable;
}

template <int SlotCount>
class Tick {
 public:
  Tick(Machine<SlotCount>& machine, const Input& input, const Blocks& blocks, Events& events)
      : machine_(machine), events_(events), input_(input), blocks_(blocks) {}

  QUICKSWAP_DETAIL_INLINE void run() {
    const bool requestStood = machine_.wanted != machine_.held;

    // 1. Report the calls.
    const bool unreported = machine_.hasUnreported();
    if (unreported) reportCalls(machine_, events_);

    // 2. Take the request.
    const Refusal swapRefusal = takeRequest();
    if (machine_.keptAlt && !holdsAlt()) machine_.dropKeptPress();
    if (machine_.suggested != noSlot) considerSuggestion();

    // 3. Attack.
    tryAttack(requestStood);
    if (swapRefusal != Refusal::none) events_.add({EventKind::swapRefused, WeaponId::none, noSlot, false, swapRefusal});

    // 4. Start a move. Hands that have just been reported bare stay so for this tick.
    if (machine_.phase != Phase::bare) {
      startMove();
    } else if (!unreported) {
      drawFromBare();
    }

    // 5. Let one tick pass. The waits and the swap lock are deadlines, so moving the clock is all that they need.
    machine_.now += unitsPerTick;
    if (isMoving(machine_.phase) && !machine_.isRunning(machine_.phaseLeft)) finishMove(machine_, events_);
  }

 private:
  QUICKSWAP_DETAIL_INLINE Refusal takeRequest() {
    if (input_.pick == Pick::none && input_.steps == 0) return Refusal::none;
    if (blocks_.swap) return Refusal::blocked;
    const int slot = requestedSlot(machine_, input_);
    if (slot == noSlot) return Refusal::noWeapon;
    const bool ignored = machine_.config.ownWeapon == OwnWeapon::ignore && input_.pick == Pick::slot &&
                         input_.steps == 0 && slot == machine_.held;
    if (!ignored) machine_.acceptRequest(slot);
    return Refusal::none;
  }

  // Unless the weapon in hand has an alternate attack, that trigger is ignored.
  bool holdsAlt() const { return machine_.phase != Phase::bare && machine_.inHand().spec.hasAlt; }
  bool altPressed() const { return input_.altPressed && holdsAlt(); }
  bool altHeld() const { return input_.altHeld && holdsAlt(); }

  QUICKSWAP_DETAIL_INLINE void considerSuggestion() {
    if (isUsable(machine_.carried[machine_.suggested])) {
      if (machine_.phase != Phase::ready || machine_.wanted != machine_.held || blocks_.swap) return;
      if (isUsable(machine_.inHand()) && !isIdle()) return;
      machine_.wanted = machine_.suggested;
    }
    machine_.suggested = noSlot;
  }

  QUICKSWAP_DETAIL_INLINE bool isIdle() const {
    const bool triggered = input_.attackPressed || input_.attackHeld || altPressed() || altHeld();
    return !triggered && machine_.keptTries == 0 && !blocks_.busy && !machine_.isRunning(machine_.inHand().wait) &&
           !machine_.isRunning(machine_.swapLock);
  }

  struct Attempt {
    enum Kind { none, press, hold } kind = none;
    bool alt = false;
    int laterTries = 0;  // were this press too early
  };

  QUICKSWAP_DETAIL_INLINE Attempt chooseAttempt() const {
    if (input_.attackPressed || altPressed()) return {Attempt::press, !input_.attackPressed, machine_.bufferTicks()};
    if (machine_.keptTries > 0) return {Attempt::press, machine_.keptAlt, machine_.keptTries - 1};
    if (machine_.phase != Phase::ready) return {};
    const Trigger trigger = heldTrigger(input_, machine_.inHand().spec, machine_.inHand().mainUsable);
    return {trigger == Trigger::none ? Attempt::none : Attempt::hold, trigger == Trigger::alt};
  }

  QUICKSWAP_DETAIL_INLINE void tryAttack(bool requestStood) {
    const Attempt attempt = chooseAttempt();
    if (attempt.kind == Attempt::none) return;
    machine_.dropKeptPress();
    const Refusal reason = attackRefusal(machine_, attempt.alt, blocks_, requestStood);
    if (reason == Refusal::none) {
      attack(attempt.alt);
    } else if (attempt.laterTries > 0 && (reason == Refusal::switching || reason == Refusal::waiting)) {
      machine_.keptTries = static_cast<std::int16_t>(attempt.laterTries);
      machine_.keptAlt = attempt.alt;
    } else if (attempt.kind == Attempt::press) {
      events_.add({EventKind::attackRefused, machine_.heldId(), machine_.held, attempt.alt, reason});
    }
  }

  QUICKSWAP_DETAIL_INLINE void attack(bool alt) {
    SlotState& weapon = machine_.inHand();
    const Units length = machine_.attackUnits(alt ? weapon.spec.altAttackTime : weapon.spec.attackTime);
    addToWait(weapon.wait, weapon.waitLength, length);
    if (weapon.spec.sharesWait) addToWait(machine_.sharedWait, machine_.sharedWaitLength, length);
    if (weapon.spec.swapLock > Duration{}) {
      machine_.swapLock = greater(machine_.swapLock, machine_.now + machine_.attackUnits(weapon.spec.swapLock));
    }
    events_.add({EventKind::attacked, weapon.id, machine_.held, alt});
  }

  // Added, not set: keeping the remainder gives unbroken fire the same rate at any tick rate.
  void addToWait(Units& deadline, Units& waitLength, Units length) const {
    deadline = machine_.now + machine_.waitLeft(deadline) + length;
    waitLength = length;
  }

  QUICKSWAP_DETAIL_INLINE void startMove() {
    const Config& config = machine_.config;
    if (machine_.phase == Phase::lowering) {
      if (config.ownWeapon == OwnWeapon::reverse && machine_.wanted == machine_.held) turn(machine_, events_);
    } else if (machine_.phase == Phase::ready || config.whileRaising == WhileRaising::reverse) {
      if (isLeaving(machine_, blocks_) && !machine_.isRunning(machine_.swapLock)) turn(machine_, events_);
    }
  }

  QUICKSWAP_DETAIL_INLINE void drawFromBare() {
    if (blocks_.swap || machine_.wanted == emptyHands) return;
    int slot = machine_.wanted;
    if (slot == noSlot) slot = machine_.suggested;
    if (slot == noSlot) slot = preferredSlot(machine_);
    if (slot != noSlot) draw(machine_, events_, slot, 0);
  }

  Machine<SlotCount>& machine_;
  Events& events_;
  const Input& input_;
  const Blocks& blocks_;
};

}  // namespace quickswap::detail
