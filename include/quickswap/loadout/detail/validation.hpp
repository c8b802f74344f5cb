// Whether a state from outside, which may hold any bytes at all, is one that the rules can run from.
#pragma once
#include <cstdint>
#include <initializer_list>

#include "body.hpp"

namespace quickswap::detail {

inline bool areBools(std::initializer_list<const bool*> flags) {
  for (const bool* flag : flags) {
    if (!isBool(*flag)) return false;
  }
  return true;
}

// All that does not depend on its row. `rate` is valid.
inline bool isSoundWeapon(const WeaponState& weapon, TickRate rate) {
  const HeatState& heat = weapon.heat;
  return areBools({&weapon.mainEnabled, &weapon.altEnabled, &heat.overheated}) &&
         within(weapon.rounds, 0, limits::mostRounds + 1) && validate(weapon.reloadLeft, limits::longestWaitSeconds) &&
         within(heat.level, 0, HeatState::full(rate)) &&
         within(heat.lockoutLeft, 0, heat.overheated ? longestWaitUnits(rate) : 0);
}

inline bool isSelectable(const WeaponRow& row, int mode) {
  return row.hasMode(mode) && mode != altMode && row.mode(mode).selectable;
}

inline bool isSoundAttack(const AttackState& attack, Units longest) {
  const auto isTime = [&](bool inUse, Units time, Units least) {
    return inUse ? within(time, least, longest) : time == 0;
  };
  const bool shotsLeft = attack.shotsLeft > 0;
  return !attack.isOver() && attack.shotsFired + attack.shotsLeft <= limits::mostBurst &&
         isTime(shotsLeft, attack.nextShot, 1 - unitsPerTick) && isTime(shotsLeft, attack.gap, 0) &&
         isTime(shotsLeft, attack.windUp, 0) && isTime(attack.live, attack.blowLeft, 1 - unitsPerTick) &&
         attack.release.heldTicks >= 0 && within(attack.release.share, 0, fullCharge);
}

// `row` is that of the weapon in hand, which is drawn.
inline bool isSoundActivity(const HandState& hand, const WeaponRow& row, WeaponId id, TickRate rate) {
  const Units longest = longestWaitUnits(rate);
  HandState rest = hand;
  endActivity(rest);
  rest.activity = hand.activity;
  switch (hand.activity) {
    case Activity::none:
      return rest == hand;
    case Activity::attacking:
      rest.mode = hand.mode;
      rest.attack = hand.attack;
      return rest == hand && row.hasMode(hand.mode) && isSoundAttack(hand.attack, longest);
    case Activity::charging:
      rest.mode = hand.mode;
      rest.charge = hand.charge;
      return rest == hand && row.hasMode(hand.mode) && within(hand.charge.held, 0, ChargeState::longest) &&
             within(hand.charge.speed, limits::lowestSpeed, limits::highestSpeed);
    case Activity::reloading:
      rest.chambers = hand.chambers && row.mostLoaded() > row.settings.magazine;
      rest.reload = {id, hand.reload.left, hand.reload.length, rate};
      return validate(hand.reload.tickRate) && rest == hand && hand.reload.left > 0 &&
             within(hand.reload.length, hand.reload.left, longest);
  }
  return false;
}

template <int SlotCount>
bool hasSoundHand(const LoadoutBody<SlotCount>& body) {
  const HandState& hand = body.hand;
  const AttackState& attack = hand.attack;
  if (!areBools({&hand.chambers, &hand.reloadRequested, &hand.clicked, &hand.switchesIfDry, &attack.live, &attack.early,
                 &attack.release.byItself})) {
    return false;
  }
  const Phase phase = body.hands.phase();
  if (phase != Phase::ready) {
    HandState resting;
    resting.reloadRequested = hand.reloadRequested && phase == Phase::raising;
    return hand == resting;
  }
  const CarriedWeapon& weapon = *body.hands.held();
  const Units longest = longestWaitUnits(body.rate());
  const bool comboFits = hand.comboMode == noMode ? hand.comboLeft == 0
                                                  : hand.comboMode != altMode && weapon.row->hasMode(hand.comboMode) &&
                                                        within(hand.comboLeft, 1 - unitsPerTick, ChargeState::longest);
  return comboFits && hand.modeSteps <= modeStepCycle && within(hand.recovery, 0, longest) &&
         within(hand.spin.level, 0, SpinState::full) && !(weapon.heat.overheated && attack.shotsLeft > 0) &&
         !(weapon.heat.overheated && hand.activity == Activity::charging) &&
         isSoundActivity(hand, *weapon.row, body.hands.id(body.hands.heldSlot()), body.rate());
}

template <int SlotCount>
bool hasSoundMemory(const LoadoutBody<SlotCount>& body) {
  const Interruption& cut = body.memory.interruption;
  if (!isBool(cut.live) || cut.activity > Activity::reloading) return false;
  if (cut.activity == Activity::none) return cut == Interruption{};
  return body.hand.activity == Activity::none && within(cut.mode, noMode, altMode) &&
         (!cut.live || cut.activity == Activity::attacking);
}

inline bool areSound(const ReserveState& reserves, const WeaponTable& table) {
  for (int type = 0; type < limits::mostReserves; ++type) {
    const bool exists = type < table.ammoCount();
    if (!within(reserves.rounds[type], 0, exists ? ReserveState::most : 0)) return false;
    if (!exists && (reserves.unlimited >> type & 1U) != 0) return false;
  }
  return true;
}

}  // namespace quickswap::detail
