// Which weapon a request means. Each function returns a slot, or noSlot if there is no such weapon.
#pragma once
#include "../input.hpp"
#include "machine.hpp"

namespace quickswap::detail {

constexpr bool isInCycle(const SlotState& weapon) { return isUsable(weapon) && weapon.spec.inCycle; }

constexpr bool isPreferredTo(const SlotState& a, const SlotState& b) {
  return isUsable(a) != isUsable(b) ? isUsable(a) : a.spec.priority > b.spec.priority;
}

constexpr bool isMoreRecentThan(const SlotState& a, const SlotState& b) {
  if (a.recency == b.recency) return isPreferredTo(a, b);  // neither was ever held
  return b.recency == 0 || (a.recency != 0 && a.recency < b.recency);
}

// Among equals, the lowest slot.
template <int SlotCount>
int preferredSlot(const Machine<SlotCount>& machine) {
  int best = noSlot;
  for (int slot = 0; slot < SlotCount; ++slot) {
    if (!machine.carries(slot)) continue;
    if (best == noSlot || isPreferredTo(machine.carried[slot], machine.carried[best])) best = slot;
  }
  return best;
}

template <int SlotCount>
int lastSlot(const Machine<SlotCount>& machine) {
  int best = noSlot;
  for (int slot = 0; slot < SlotCount; ++slot) {
    if (slot == machine.wanted || !isInCycle(machine.carried[slot])) continue;
    if (best == noSlot || isMoreRecentThan(machine.carried[slot], machine.carried[best])) best = slot;
  }
  return best;
}

// The first weapon that `fits`, going round from the slot after `from` and ending with `from` itself.
template <int SlotCount, class Predicate>
int nextSlot(const Machine<SlotCount>& machine, int from, bool forward, Predicate fits) {
  const int stride = forward ? 1 : SlotCount - 1;
  int slot = from;
  for (int tried = 0; tried < SlotCount; ++tried) {
    slot += stride;
    if (slot >= SlotCount) slot -= SlotCount;
    if (fits(machine.carried[slot])) return slot;
  }
  return noSlot;
}

template <int SlotCount>
int slotInGroup(const Machine<SlotCount>& machine, int group) {
  if (group <= 0) return noSlot;
  const bool inGroup = machine.wanted >= 0 && machine.carried[machine.wanted].spec.group == group;
  return nextSlot(machine, inGroup ? machine.wanted : SlotCount - 1, true,
                  [group](const SlotState& weapon) { return isUsable(weapon) && weapon.spec.group == group; });
}

template <int SlotCount>
int slotAfterSteps(const Machine<SlotCount>& machine, int from, int steps) {
  const bool forward = steps > 0;
  int slot = from >= 0 ? from : machine.held;
  if (slot == noSlot) slot = forward ? SlotCount - 1 : 0;  // so that the first step starts at one end
  for (int left = forward ? steps : -steps; left > 0 && slot != noSlot; --left) {
    slot = nextSlot(machine, slot, forward, [](const SlotState& weapon) { return isInCycle(weapon); });
  }
  return slot;
}

// May also be emptyHands.
template <int SlotCount>
int pickedSlot(const Machine<SlotCount>& machine, Input input) {
  if (input.pick == Pick::slot) return machine.carries(input.target) ? input.target : noSlot;
  if (input.pick == Pick::last) return lastSlot(machine);
  if (input.pick == Pick::group) return slotInGroup(machine, input.target);
  return input.pick == Pick::holster ? emptyHands : noSlot;
}

// The pick, then the steps. May also be emptyHands.
template <int SlotCount>
int requestedSlot(const Machine<SlotCount>& machine, Input input) {
  if (input.pick == Pick::none) return slotAfterSteps(machine, machine.wanted, input.steps);
  const int picked = pickedSlot(machine, input);
  return picked == noSlot || input.steps == 0 ? picked : slotAfterSteps(machine, picked, input.steps);
}

}  // namespace quickswap::detail
