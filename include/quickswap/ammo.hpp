// Magazines, reserves and reloads around a switcher. docs/ammo.md says what happens.
#pragma once
#include <initializer_list>
#include <optional>

#include "ammo/detail/rules.hpp"
#include "ammo/detail/trial.hpp"
#include "ammo/error.hpp"
#include "ammo/events.hpp"
#include "ammo/magazine.hpp"
#include "ammo/state.hpp"
#include "weapon_switcher.hpp"

namespace quickswap {

// One character's reserves and running reload. It is a plain value: to rewind, copy it together with its switcher.
// It serves one switcher only. For two hands on one set of reserves, use TwoHands.
//
// `magazineOf` takes a Weapon& and returns its Magazine*, or null if it has none: its marks are then the game's.
//
// `Switcher` is a WeaponSwitcher, or a stand-in such as a recorder, with these of its members:
//   to change it   update, setUsable (both marks), suggestIfBetter, take
//   to ask         slotCount, weapon (by slot), id, slotOf, spec, usable, mainUsable, waitTicks,
//                  phase, heldSlot, wantedSlot, config, state
template <int TypeCount = 8>
class Ammo {
  static_assert(TypeCount >= 1 && TypeCount <= limits::mostAmmoTypes, "quickswap: use a type count from 1 to 64");

 public:
  using State = AmmoState<TypeCount>;
  static constexpr int typeCount = TypeCount;

  // Call it once a fixed tick, in place of the switcher's own update.
  template <class Switcher, class Accessor = MagazineMember>
  [[nodiscard]] AmmoReport update(Switcher& hands, Input input, Blocks blocks = {}, Accessor magazineOf = {}) {
    AmmoReport report;
    detail::AmmoTick<TypeCount, Switcher, Accessor>{state_, hands, magazineOf, report}.run(input, blocks);
    return report;
  }

  // ---- Changes. A call that fails names its cause, and changes nothing.

  // The reload key. The request waits for the end of a draw, a wait or a block, and lapses if the weapon is put away.
  void requestReload() {
    state_.reloadRequested = true;
    state_.reloadKeySeen = false;
  }

  // For a sprint or a death: the next update stops the reload, and forgets the unfinished ones of stowed weapons too.
  void cancelReload() {
    state_.reloadRequested = false;
    state_.reloadKeySeen = false;
    state_.cancelRequested = true;
  }

  // A pickup: adds as many of `rounds` as fit. The marks follow at once.
  template <class Switcher, class Accessor = MagazineMember>
  RefillResult refill(Switcher& hands, int type, int rounds, Accessor magazineOf = {}) {
    if (!exists(type)) return {AmmoError::noSuchType};
    if (!detail::within(rounds, 0, limits::mostRounds)) return {AmmoError::roundsOutOfRange};
    Reserve& filled = state_.reserves[type];
    const int taken = detail::lesser(rounds, filled.capacity - filled.rounds);
    filled.rounds += taken;
    updateMarks(hands, magazineOf);
    return {AmmoResult{}, taken};
  }

  AmmoResult setReserve(int type, const Reserve& to) {
    if (!exists(type)) return AmmoError::noSuchType;
    if (const AmmoResult result = validate(to); !result) return result;
    state_.reserves[type] = to;
    return {};
  }

  // Whether the best other weapon is suggested when the one in hand runs dry. It starts on.
  void setSuggestsWhenDry(bool on) { state_.suggestsWhenDry = on; }

  // Every update does this first. Call it only to read the marks sooner, as `suggestIfBetter` does after a `give`.
  // Fails if a carried Magazine fails `validate`; the other weapons' marks are still set.
  template <class Switcher, class Accessor = MagazineMember>
  AmmoResult updateMarks(Switcher& hands, Accessor magazineOf = {}) {
    return detail::updateMarks(state_, hands, magazineOf);
  }

  // ---- Queries. Those of the reload tell what the latest update left.

  // No rounds and no capacity, if there is no such type.
  Reserve reserve(int type) const { return exists(type) ? state_.reserves[type] : Reserve{0, 0}; }
  bool suggestsWhenDry() const { return state_.suggestsWhenDry; }

  bool reloading() const { return state_.reload.id != WeaponId::none; }
  // How far the whole magazine, or this load of shells, is: from 0 to 1. It is 1 when no reload runs.
  float reloadProgress(float tickFraction = 0) const {
    return detail::fractionOver(state_.reload.left, state_.reload.length, tickFraction);
  }
  // How many more updates until rounds go in.
  int reloadTicks() const { return toWholeTicks(state_.reload.left); }

  // ---- The switcher's queries, allowing for magazines and reloads. Each plays the rules on a copy.

  /// Whether a press, with no request beside it, would attack in the next update.
  template <class Switcher, class Accessor = MagazineMember>
  bool canAttack(const Switcher& hands, Blocks blocks = {}, Accessor magazineOf = {}) const {
    return trial(hands, magazineOf).pressAttacks(false, blocks);
  }
  /// The same for the alternate attack.
  template <class Switcher, class Accessor = MagazineMember>
  bool canAltAttack(const Switcher& hands, Blocks blocks = {}, Accessor magazineOf = {}) const {
    return trial(hands, magazineOf).pressAttacks(true, blocks);
  }

  /// How many updates would pass before the one that attacks, were the weapon requested now and its trigger pressed
  /// whenever it is ready. Empty if never: it is not there, it is out of ammo, or it needs the reload key.
  template <class Switcher, class Accessor = MagazineMember>
  std::optional<int> ticksUntilAttack(const Switcher& hands, int slot, Accessor magazineOf = {}) const {
    return trial(hands, magazineOf).ticksUntilAttack(slot, false);
  }
  /// The same for the alternate attack.
  template <class Switcher, class Accessor = MagazineMember>
  std::optional<int> ticksUntilAltAttack(const Switcher& hands, int slot, Accessor magazineOf = {}) const {
    return trial(hands, magazineOf).ticksUntilAttack(slot, true);
  }

  /// Whether updates without input would change nothing, so that a sleeping character can skip them.
  template <class Switcher, class Accessor = MagazineMember>
  bool atRest(const Switcher& hands, Accessor magazineOf = {}) const {
    return trial(hands, magazineOf).atRest();
  }

  // ---- Saves and rollback.

  const State& state() const { return state_; }

  // Checks the state, and takes all of it or none.
  [[nodiscard]] AmmoResult restore(const State& saved) {
    if (!isSound(saved)) return AmmoError::corruptState;
    state_ = saved;
    return {};
  }

  friend bool operator==(const Ammo& a, const Ammo& b) { return a.state_ == b.state_; }
  friend bool operator!=(const Ammo& a, const Ammo& b) { return !(a == b); }

 private:
  static constexpr bool exists(int type) { return detail::within(type, 0, TypeCount - 1); }

  template <class Switcher, class Accessor>
  detail::AmmoTrial<TypeCount, Switcher::slotCount> trial(const Switcher& hands, Accessor& magazineOf) const {
    return {state_, hands, magazineOf};
  }

  // `saved` may hold any bytes at all.
  static bool isSound(const State& saved) {
    for (const bool* flag : {&saved.reloadRequested, &saved.cancelRequested, &saved.clicked, &saved.suggestsWhenDry,
                             &saved.switchesIfDry, &saved.reloadKeySeen}) {
      if (!detail::isBool(*flag)) return false;
    }
    for (const Reserve& spare : saved.reserves) {
      if (!detail::isBool(spare.unlimited) || !validate(spare)) return false;
    }
    const Reload& reload = saved.reload;
    if (!validate(reload.tickRate)) return false;
    if (reload.id == WeaponId::none) return reload == Reload{};
    return reload.left > 0 && detail::within(reload.length, reload.left, longestWaitUnits(reload.tickRate));
  }

  State state_;
};

}  // namespace quickswap
