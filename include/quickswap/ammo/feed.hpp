// Where one weapon's rounds come from. Every round that moves or is spent does so here.
#pragma once
#include "magazine.hpp"
#include "state.hpp"

namespace quickswap::detail {

// A view, for the length of a call, of a valid magazine and of the reserves that it names.
class Feed {
 public:
  Feed(Magazine& magazine, Reserve* reserves) : magazine_(magazine), reserves_(reserves) {}

  bool canPayNow(bool alt) const { return cost(alt) <= (usesMagazine(alt) ? magazine_.rounds : spare(type(alt))); }
  // Now, or after a reload.
  bool canPay(bool alt) const { return cost(alt) <= (usesMagazine(alt) ? magazine_.rounds : 0) + spare(type(alt)); }
  bool needsReload(bool alt) const { return canPay(alt) && !canPayNow(alt); }

  // After `canPayNow`.
  void pay(bool alt) {
    if (usesMagazine(alt)) {
      magazine_.rounds -= cost(alt);
    } else {
      withdraw(type(alt), cost(alt));
    }
  }

  bool canLoad() const { return nextLoad() > 0; }

  // Returns the rounds that went in.
  int load() {
    const int count = nextLoad();
    withdraw(magazine_.type, count);
    magazine_.rounds += count;
    return count;
  }

 private:
  bool hasOwnReserve(bool alt) const { return alt && magazine_.altType != noReserve; }
  bool usesMagazine(bool alt) const { return magazine_.capacity > 0 && !hasOwnReserve(alt); }
  int type(bool alt) const { return hasOwnReserve(alt) ? magazine_.altType : magazine_.type; }
  int cost(bool alt) const { return alt ? magazine_.altCost : magazine_.cost; }

  int spare(int ammoType) const {
    if (ammoType == noReserve) return 0;
    return reserves_[ammoType].unlimited ? limits::mostRounds : reserves_[ammoType].rounds;
  }

  void withdraw(int ammoType, int count) {
    if (ammoType != noReserve && !reserves_[ammoType].unlimited) reserves_[ammoType].rounds -= count;
  }

  int nextLoad() const {
    const int fits = lesser(magazine_.capacity - magazine_.rounds, spare(magazine_.type));
    return magazine_.shellsPerLoad > 0 ? lesser(fits, magazine_.shellsPerLoad) : fits;
  }

  Magazine& magazine_;
  Reserve* reserves_;
};

template <class Switcher, class Accessor>
Magazine* magazineAt(Switcher& hands, int slot, Accessor& magazineOf) {
  auto* const weapon = hands.weapon(slot);
  return weapon != nullptr ? magazineOf(*weapon) : nullptr;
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
    const Feed feed{*magazine, state.reserves};
    hands.setUsable(slot, valid && feed.canPay(false), valid && feed.canPay(true));
  }
  return result;
}

}  // namespace quickswap::detail
