/// @file
/// Reloading. Every round that an Ammo or a Loadout loads is loaded here.
#pragma once
#include "feed.hpp"
#include "magazine.hpp"
#include "state.hpp"

namespace quickswap {

/// The rules of one weapon's reload, as a view for the length of a call.
class Reloader {
 public:
  /// Reads only the settings of the valid `settings`: the rounds are `loaded`. It fills `extraRoom` past the capacity.
  Reloader(const Magazine& settings, int& loaded, AmmoPool reserve, int extraRoom = 0)
      : settings_(settings), loaded_(loaded), reserve_(reserve), extraRoom_(extraRoom) {}

  /// Whether there is room, and a round to put there.
  bool canLoad() const { return nextLoad() > 0; }

  /// Whether one starts unasked. The two say if the main attack, and the attack being tried, need a reload.
  bool startsByItself(bool mainIsShort, bool triedIsShort) const {
    if (settings_.autoReload == AutoReload::never) return false;
    return triedIsShort || (settings_.autoReload == AutoReload::whenEmpty && (loaded_ == 0 || mainIsShort));
  }

  /// Whether an attack that can be paid for breaks a running reload off, in place of waiting for it.
  bool yieldsToAttack() const { return settings_.shellsPerLoad > 0; }

  /// A reload whose first load takes `time`. `bookmark` is what `bookmarkOf` gave when the last one stopped.
  Reload start(WeaponId id, Duration time, Duration bookmark, TickRate rate) const {
    const Units length = lengthOf(time, rate);
    const bool resumes = settings_.onReturn == OnReturn::resume && bookmark > Duration{};
    return {id, resumes ? detail::clamped(toUnits(bookmark, rate), Units{1}, length) : length, length, rate};
  }

  /// The time of a load is up: returns the rounds that went in. If it still `canLoad`, the next load has begun.
  int load(Reload& reload) {
    const int count = nextLoad();
    reserve_.withdraw(count);
    loaded_ += count;
    // Added, not set, so that shells go in at the same pace at any tick rate.
    reload.length = lengthOf(settings_.reloadTime, reload.tickRate);
    reload.left += reload.length;
    return count;
  }

  /// What the weapon keeps of this reload, were it stopped now.
  Duration bookmarkOf(const Reload& reload) const {
    return settings_.onReturn == OnReturn::forget ? Duration{} : toDuration(reload.left, reload.tickRate);
  }

 private:
  static Units lengthOf(Duration time, TickRate rate) { return detail::greater(toUnits(time, rate), unitsPerTick); }

  int nextLoad() const {
    const int fits = detail::lesser(settings_.capacity + extraRoom_ - loaded_, reserve_.available());
    return settings_.shellsPerLoad > 0 ? detail::lesser(fits, settings_.shellsPerLoad) : fits;
  }

  const Magazine& settings_;
  int& loaded_;
  AmmoPool reserve_;
  int extraRoom_;
};

/// A running reload with the same seconds at another rate.
constexpr Reload atNewRate(const Reload& reload, TickRate to) {
  return {reload.id, atNewRate(reload.left, reload.tickRate, to), atNewRate(reload.length, reload.tickRate, to), to};
}

}  // namespace quickswap
