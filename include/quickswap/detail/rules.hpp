// One update, step by step as docs/rules.md tells it. There is no shortcut here: that is in shortcut.hpp.
#pragma once
#include <cstdint>

#include "../events.hpp"
#include "../input.hpp"
#include "choice.hpp"
#include "machine.hpp"

namespace quickswap::detail {

// Only while a weapon is held.
template <int SlotCount>
bool isLeaving(const Machine<SlotCount>& machine, Blocks blocks) {
  return machine.wanted != machine.held && (!blocks.swap || machine.wanted == emptyHands);
}

// `requestStood`: wanted already differed from held when the tick began.
template <int SlotCount>
Refusal attackRefusal(const Machine<SlotCount>& machine, bool alt, Blocks blocks, bool requestStood) {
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
  Tick(Machine<SlotCount>& machine, Input input, Blocks blocks, Events& events)
      : machine_(machine), events_(events), input_(input), blocks_(blocks) {}

  void run() {
    const bool requestStood = machine_.wanted != machine_.held;
    const bool justWentBare = reportCalls();

    const Refusal swapRefusal = takeRequest();
    ignoreMissingAlt();
    considerSuggestion();

    tryAttack(requestStood);
    if (swapRefusal != Refusal::none) events_.add({EventKind::swapRefused, WeaponId::none, noSlot, false, swapRefusal});

    if (!justWentBare) startMove();
    passTime();
  }

 private:
  // Step 1. Returns whether it reported `bare`.
  bool reportCalls() {
    if (!machine_.hasUnreported()) return false;
    if (machine_.reportedId != machine_.heldId()) {
      if (machine_.reportedId != WeaponId::none) {
        events_.add({EventKind::unequipped, machine_.reportedId, machine_.slotOf(machine_.reportedId)});
      }
      if (machine_.phase != Phase::bare) report(EventKind::equipped);
    }
    reportPhase();
    return machine_.phase == Phase::bare;
  }

  // Step 2.
  Refusal takeRequest() {
    if (input_.pick == Pick::none && input_.steps == 0) return Refusal::none;
    if (blocks_.swap) return Refusal::blocked;
    const int slot = requestedSlot(machine_, input_);
    if (slot == noSlot) return Refusal::noWeapon;
    const bool ignored = machine_.config.ownWeapon == OwnWeapon::ignore && input_.pick == Pick::slot &&
                         input_.steps == 0 && slot == machine_.held;
    if (!ignored) machine_.acceptRequest(slot);
    return Refusal::none;
  }

  void ignoreMissingAlt() {
    if (!input_.altPressed && !input_.altHeld && !machine_.keptAlt) return;
    if (machine_.phase != Phase::bare && machine_.inHand().spec.hasAlt) return;
    input_.altPressed = input_.altHeld = false;
    if (machine_.keptAlt) machine_.dropKeptPress();
  }

  void considerSuggestion() {
    if (machine_.suggested == noSlot) return;
    if (machine_.canUse(machine_.suggested)) {
      if (machine_.phase != Phase::ready || machine_.wanted != machine_.held || blocks_.swap) return;
      if (isUsable(machine_.inHand()) && !isIdle()) return;
      machine_.wanted = machine_.suggested;
    }
    machine_.suggested = noSlot;
  }

  bool isIdle() const {
    const bool triggered =
        input_.attackPressed || input_.altPressed || input_.attackHeld || input_.altHeld || machine_.keptTries > 0;
    return !triggered && !blocks_.busy && !machine_.isRunning(machine_.inHand().wait) &&
           !machine_.isRunning(machine_.swapLock);
  }

  // Step 3.
  void tryAttack(bool requestStood) {
    if (input_.attackPressed || input_.altPressed) {
      tryPress(!input_.attackPressed, bufferTicks(), requestStood);
    } else if (machine_.keptTries > 0) {
      tryPress(machine_.keptAlt, machine_.keptTries - 1, requestStood);
    } else if (machine_.phase == Phase::ready) {
      tryHeldTriggers(requestStood);
    }
  }

  int bufferTicks() const {
    const Config& config = machine_.config;
    return config.attackBuffer == Duration{} ? 0 : toWholeTicks(toUnits(config.attackBuffer, config.tickRate));
  }

  void tryPress(bool alt, int laterTries, bool requestStood) {
    machine_.dropKeptPress();
    const Refusal reason = attackRefusal(machine_, alt, blocks_, requestStood);
    if (reason == Refusal::none) {
      attack(alt);
    } else if (laterTries > 0 && (reason == Refusal::switching || reason == Refusal::waiting)) {
      machine_.keptTries = static_cast<std::int16_t>(laterTries);
      machine_.keptAlt = alt;
    } else {
      report(EventKind::attackRefused, alt, reason);
    }
  }

  void tryHeldTriggers(bool requestStood) {
    const SlotState& weapon = machine_.inHand();
    const bool mainHeld = input_.attackHeld && weapon.spec.automatic;
    const bool altHeld = input_.altHeld && weapon.spec.altAutomatic;
    if (!mainHeld && !altHeld) return;
    const bool alt = altHeld && !(mainHeld && weapon.mainUsable);
    if (attackRefusal(machine_, alt, blocks_, requestStood) == Refusal::none) attack(alt);
  }

  void attack(bool alt) {
    SlotState& weapon = machine_.inHand();
    const Units length = machine_.attackUnits(alt ? weapon.spec.altAttackTime : weapon.spec.attackTime);
    addToWait(weapon.wait, weapon.waitLength, length);
    if (weapon.spec.sharesWait) addToWait(machine_.sharedWait, machine_.sharedWaitLength, length);
    if (weapon.spec.swapLock > Duration{}) {
      machine_.swapLock = greater(machine_.swapLock, machine_.now + machine_.attackUnits(weapon.spec.swapLock));
    }
    report(EventKind::attacked, alt);
  }

  // Added, not set: keeping the remainder gives unbroken fire the same rate at any tick rate.
  void addToWait(Units& deadline, Units& waitLength, Units length) const {
    deadline = machine_.now + machine_.waitLeft(deadline) + length;
    waitLength = length;
  }

  // Step 4.
  void startMove() {
    const Phase phase = machine_.phase;
    if (phase == Phase::bare) {
      drawFromBare();
    } else if (machine_.wanted == machine_.held) {
      if (machine_.config.ownWeapon == OwnWeapon::reverse && phase == Phase::lowering) {
        turnBack(Phase::raising, machine_.inHand().spec.raiseTime);
      }
    } else if (isLeaving(machine_, blocks_) && !machine_.isRunning(machine_.swapLock)) {
      if (phase == Phase::ready) {
        const Units length = machine_.swapUnits(machine_.inHand().spec.lowerTime);
        enter(Phase::lowering, length, length);
      } else if (machine_.config.whileRaising == WhileRaising::reverse && phase == Phase::raising) {
        turnBack(Phase::lowering, machine_.inHand().spec.lowerTime);
      }
    }
  }

  void drawFromBare() {
    if (blocks_.swap || machine_.wanted == emptyHands) return;
    int slot = machine_.wanted;
    if (slot == noSlot) slot = machine_.suggested;
    if (slot == noSlot) slot = preferredSlot(machine_);
    if (slot != noSlot) draw(slot, 0);
  }

  // From the present height: only the way that was travelled is paid again.
  void turnBack(Phase next, Duration time) {
    const Units length = machine_.swapUnits(time);
    const std::int64_t travelled = machine_.phaseLength - machine_.timeLeft(machine_.phaseLeft);
    enter(next, length, static_cast<Units>(length * travelled / machine_.phaseLength));
  }

  // Step 5. The waits and the swap lock are deadlines, so moving the clock is all that they need.
  void passTime() {
    machine_.now += unitsPerTick;
    if (!isMoving(machine_.phase) || machine_.isRunning(machine_.phaseLeft)) return;
    if (machine_.phase == Phase::lowering) finishLowering();
    if (machine_.phase == Phase::raising && !machine_.isRunning(machine_.phaseLeft)) enter(Phase::ready);
  }

  void finishLowering() {
    report(EventKind::unequipped);
    if (machine_.wanted == emptyHands) {
      enter(Phase::bare);
    } else {
      draw(machine_.wanted, machine_.now - machine_.phaseLeft);
    }
  }

  // `headStart` is what the lowering left over of its last tick.
  void draw(int slot, Units headStart) {
    machine_.bringIntoHand(slot);
    const SlotState& weapon = machine_.inHand();
    events_.add({EventKind::equipped, weapon.id, slot});
    const Units length = machine_.swapUnits(weapon.spec.raiseTime);
    enter(Phase::raising, length, length - headStart);
  }

  void enter(Phase next, Units length = 0, Units left = 0) {
    machine_.enter(next, length, left);
    reportPhase();
  }

  void reportPhase() {
    constexpr EventKind kindOfPhase[] = {EventKind::ready, EventKind::lowering, EventKind::raising, EventKind::bare};
    machine_.reportedPhase = machine_.phase;
    machine_.reportedId = machine_.heldId();
    report(kindOfPhase[static_cast<int>(machine_.phase)]);
  }

  // About the weapon in hand, if there is one.
  void report(EventKind kind, bool alt = false, Refusal reason = Refusal::none) {
    events_.add({kind, machine_.heldId(), machine_.held, alt, reason});
  }

  Machine<SlotCount>& machine_;
  Events& events_;
  Input input_;
  Blocks blocks_;
};

}  // namespace quickswap::detail
