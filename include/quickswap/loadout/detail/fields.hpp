// The order of a loadout's fields, written once for saves and for the wire, and for both ways: see save/fields.hpp.
// A change to a part raises its version, and the wire's. docs/saves.md lists them, and the frozen samples pin them.
#pragma once
#include <optional>
#include <type_traits>

#include "../../save/fields.hpp"
#include "../two_hands.hpp"

namespace quickswap::detail {

template <class Visit>
void forEachSlotIn(SlotSet some, int slotCount, Visit visit) {
  for (int slot = 0; slot < slotCount; ++slot) {
    if ((some & onlySlot(slot)) != 0) visit(slot);
  }
}

template <class State>
inline constexpr int slotCountOf = static_cast<int>(std::extent_v<decltype(State::weapons)>);

// Specs and usable flags follow from the table and the rest.
template <class Io, class State>
void transferSwitcherPart(Io& io, State& state, SlotSet some) {
  transferSwitcher(io, state.switcher);
  forEachSlotIn(some, slotCountOf<State>, [&](int slot) {
    auto& carried = state.switcher.carried[slot];
    transfer(io, carried.id, carried.recency, carried.wait, carried.waitLength);
  });
}

// All but the reserves, which two hands share, and what `completeReload` fills in.
template <class Io, class State>
void transferAmmoPart(Io& io, State& state, SlotSet some) {
  forEachSlotIn(some, slotCountOf<State>,
                [&](int slot) { transfer(io, state.weapons[slot].rounds, state.weapons[slot].reloadLeft); });
  auto& hand = state.hand;
  transfer(io, hand.reload.left, hand.reload.length, hand.chambers, hand.reloadRequested, hand.clicked,
           hand.switchesIfDry, state.memory.usedUp, state.whenDry);
}

// All but each weapon's kind: a save has its name, and the wire its place in the table.
template <class Io, class State>
void transferFiringPart(Io& io, State& state, SlotSet some) {
  forEachSlotIn(some, slotCountOf<State>, [&](int slot) {
    auto& weapon = state.weapons[slot];
    transfer(io, weapon.mode, weapon.heat.level, weapon.heat.lockoutLeft, weapon.heat.overheated, weapon.mainEnabled,
             weapon.altEnabled);
  });
  auto& hand = state.hand;
  auto& attack = hand.attack;
  transfer(io, hand.activity, hand.mode, hand.modeSteps, hand.comboMode, hand.comboLeft, hand.recovery, hand.spin.level,
           hand.charge.held, hand.charge.speed);
  transfer(io, attack.nextShot, attack.windUp, attack.gap, attack.blowLeft, attack.shotsFired, attack.shotsLeft,
           attack.live, attack.early, attack.release.heldTicks, attack.release.share, attack.release.byItself);
  auto& cut = state.memory.interruption;
  transfer(io, state.memory.mainHoldFired, state.memory.altHoldFired, state.memory.goneWeapon);
  transfer(io, cut.activity, cut.live, cut.mode, cut.id, cut.weapon);
}

template <class Io, class Reserves>
void transferReserves(Io& io, Reserves& reserves, int ammoCount) {
  for (int type = 0; type < ammoCount; ++type) transfer(io, reserves.rounds[type]);
  transfer(io, reserves.unlimited);
}

template <class Io, class Loan>
void transferLoan(Io& io, Loan& loan) {
  transfer(io, loan.active, loan.lender, loan.wasEmpty, loan.had);
}

// A reload is always that of the weapon in hand, at the loadout's tick rate.
template <int SlotCount>
void completeReload(LoadoutState<SlotCount>& state) {
  const SwitcherState<SlotCount>& switcher = state.switcher;
  if (state.hand.activity != Activity::reloading || !within(switcher.held, 0, SlotCount - 1)) return;
  state.hand.reload.id = switcher.carried[switcher.held].id;
  state.hand.reload.tickRate = switcher.config.tickRate;
}

// The writer and the reader of a game whose weapons carry nothing of its own.
struct NoDataCode {
  template <class Data>
  void operator()(ByteWriter& /*out*/, const Data& /*data*/) const {
    static_assert(std::is_same_v<Data, NoData>, "quickswap: pass a function that writes the Loadout's Data");
  }
  NoData operator()(ByteReader& /*in*/) const { return {}; }
};

// Returns whether the game's reader took the bytes.
template <class Data, class ReadData>
bool readOwnData(ByteReader& in, Data& data, ReadData& readData) {
  static_assert(std::is_same_v<Data, NoData> || !std::is_same_v<ReadData, NoDataCode>,
                "quickswap: pass a function that reads the Loadout's Data");
  const std::optional<Data> read = readData(in);
  if (read) data = *read;
  return read && in.ok();
}

}  // namespace quickswap::detail
