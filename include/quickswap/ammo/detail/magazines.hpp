// The magazines in a switcher's weapons: finding one, what feeds it, and the usable flags that follow from that.
#pragma once
#include "../../base/inlining.hpp"
#include "../feed.hpp"
#include "../magazine.hpp"
#include "../reloader.hpp"
#include "../state.hpp"

namespace quickswap::detail {

template <class Switcher, class Accessor>
Magazine* magazineAt(Switcher& hands, int slot, Accessor& magazineOf) {
  auto* const weapon = hands.weapon(slot);
  return QUICKSWAP_DETAIL_LIKELY(weapon != nullptr) ? magazineOf(*weapon) : nullptr;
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

inline Reloader reloaderOf(Magazine& magazine, Reserve* reserves) {
  return {magazine, magazine.rounds, poolOf(reserves, magazine.type)};
}

// The usual case, told quickly: it is valid, and can pay for either attack. False proves nothing.
template <int TypeCount>
QUICKSWAP_DETAIL_INLINE inline bool isPlainlyUsable(const Magazine& magazine, const AmmoState<TypeCount>& state) {
  // Unsigned, so that a number below 0 is too large. Two numbers fit if their bits together do.
  const auto fits = [](int count, int most) { return static_cast<unsigned>(count) <= static_cast<unsigned>(most); };
  const int times = magazine.reloadTime.microseconds() | magazine.reloadLeft.microseconds();
  const int costs = magazine.cost | magazine.altCost;
  const bool isPlain = fits(magazine.capacity | magazine.shellsPerLoad, limits::mostRounds) &&
                       fits(magazine.rounds, magazine.capacity) && fits(times, limits::longestSeconds * 1'000'000) &&
                       magazine.autoReload <= AutoReload::never && magazine.onReturn <= OnReturn::forget &&
                       (fits(magazine.type, TypeCount - 1) || magazine.type == noReserve) &&
                       magazine.altType == noReserve;
  if (QUICKSWAP_DETAIL_LIKELY(isPlain && fits(costs, magazine.rounds))) return true;
  return isPlain && magazine.type != noReserve && fits(costs, state.reserves[magazine.type].rounds) &&
         (magazine.capacity == 0 || costs <= magazine.capacity);
}

template <int TypeCount, class Switcher>
QUICKSWAP_DETAIL_OUT_OF_LINE AmmoResult updateMark(AmmoState<TypeCount>& state, Switcher& hands, int slot,
                                                   Magazine& magazine) {
  const AmmoResult valid = validate(magazine, TypeCount);
  hands.setUsable(slot, valid && feedOf(magazine, state.reserves, false).canPay(),
                  valid && feedOf(magazine, state.reserves, true).canPay());
  return valid;
}

// Returns what is wrong with the last magazine that is not valid.
template <int TypeCount, class Switcher, class Accessor>
QUICKSWAP_DETAIL_INLINE inline AmmoResult updateMarks(AmmoState<TypeCount>& state, Switcher& hands,
                                                      Accessor& magazineOf) {
  AmmoResult result;
  QUICKSWAP_DETAIL_UNROLL
  for (int slot = 0; slot < Switcher::slotCount; ++slot) {
    Magazine* const magazine = magazineAt(hands, slot, magazineOf);
    if (magazine == nullptr) continue;
    if (QUICKSWAP_DETAIL_LIKELY(isPlainlyUsable(*magazine, state))) {
      hands.setUsable(slot, true, true);
    } else if (const AmmoResult valid = updateMark(state, hands, slot, *magazine); !valid) {
      result = valid;
    }
  }
  return result;
}

}  // namespace quickswap::detail
