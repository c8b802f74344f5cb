// The magazines in a switcher's weapons: finding one, what feeds it, and the usable flags that follow from that.
#pragma once
#include "../feed.hpp"
#include "../magazine.hpp"
#include "../state.hpp"

namespace quickswap::detail {

template <class Switcher, class Accessor>
Magazine* magazineAt(Switcher& hands, int slot, Accessor& magazineOf) {
  auto* const weapon = hands.weapon(slot);
  return weapon != nullptr ? magazineOf(*weapon) : nullptr;
}

inline AmmoPool poolOf(Reserve* reserves, int type) {
  return type == noReserve ? AmmoPool{} : AmmoPool{&reserves[type].rounds, reserves[type].unlimited};
}

// The magazine is valid.
inline AmmoFeed feedOf(Magazine& magazine, Reserve* reserves, bool alt) {
  const int cost = alt ? magazine.altCost : magazine.cost;
  if (alt && magazine.altType != noReserve) return {cost, nullptr, poolOf(reserves, magazine.altType)};
  return {cost, magazine.capacity > 0 ? &magazine.rounds : nullptr, poolOf(reserves, magazine.type)};
}

// Returns what is wrong with the last magazine that is not valid.
template <int TypeCount, class Switcher, class Accessor>
AmmoResult updateMarks(AmmoState<TypeCount>& state, Switcher& hands, Accessor& magazineOf) {
  AmmoResult result;
  for (int slot = 0; slot < Switcher::slotCount; ++slot) {
    Magazine* const magazine = magazineAt(hands, slot, magazineOf);
    if (magazine == nullptr) continue;
    const AmmoResult valid = validate(*magazine, TypeCount);
    if (!valid) result = valid;
    const auto canPay = [&](bool alt) { return valid && feedOf(*magazine, state.reserves, alt).canPay(); };
    hands.setUsable(slot, canPay(false), canPay(true));
  }
  return result;
}

}  // namespace quickswap::detail
