/// @file
/// Watches a local switcher, and makes its views and its snapshots.
#pragma once
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../ammo/events.hpp"
#include "../base/inlining.hpp"
#include "../input.hpp"
#include "presenter.hpp"
#include "weapon_view.hpp"

namespace quickswap {

namespace detail {
// A game's stand-in for a switcher may have only `state()`, which copies every slot.
template <class Switcher, class = void>
inline constexpr bool tellsPhaseTimes = false;
template <class Switcher>
inline constexpr bool tellsPhaseTimes<Switcher, std::void_t<decltype(std::declval<const Switcher&>().phaseLeft() +
                                                                     std::declval<const Switcher&>().phaseLength())>> =
    true;
}  // namespace detail

/// Watches one switcher, and makes a view for each frame and a snapshot for other players. It reads the pose from the
/// switcher, so leave it out of a rollback, and do not call it for replayed ticks: it follows by itself.
class WeaponTracker {
 public:
  /// Call it once a tick, right after the update that took `input` and returned `events`. `idOf` takes a `const
  /// Weapon&` and returns the game's id for it: a whole number or an enum, of up to 32 bits.
  template <class Switcher, class IdOf>
  void observe(const Switcher& hands, Input input, const Events& events, IdOf idOf, const Stance& stance = {}) {
    if (events.empty() && isUnchanged(hands, idOf, stance)) {
      presenter_.followUnchanged();
    } else {
      takeSnapshot(hands, input, events, idOf, stance);
    }
  }

  /// `observe` after an Ammo's update, whose reloads it sees.
  template <class Switcher, class AnyAmmo, class IdOf>
  void observe(const Switcher& hands, const AnyAmmo& ammo, Input input, const AmmoReport& report, IdOf idOf,
               Stance stance = {}) {
    stance.reloading = stance.reloading || (ammo.reloading() && !startsOver(report));
    observe(hands, input, report.events, idOf, stance);
  }

  /// For other players: the hand as the latest `observe` found it.
  const WeaponSnapshot& snapshot() const { return presenter_.latest(); }

  /// What to show in this frame. Call it once a frame, and share the result. `tickFraction` is `TickClock::fraction()`.
  [[nodiscard]] WeaponView nextView(float tickFraction = 0) { return presenter_.nextView(tickFraction); }

 private:
  template <class Switcher, class IdOf>
  static std::uint32_t gameId(const Switcher& hands, WeaponId id, IdOf& idOf) {
    return static_cast<std::uint32_t>(idOf(*hands.weapon(id)));
  }

  // The hand is at rest, just as the last tick left it. A rollback or a load reports nothing, so it has to look.
  template <class Switcher, class IdOf>
  bool isUnchanged(const Switcher& hands, IdOf& idOf, const Stance& stance) const {
    const WeaponSnapshot& last = snapshot();
    if (hands.phase() != last.phase || !presenter_.hasRate(hands.config().tickRate)) return false;
    if (last.phase != Phase::ready) return last.phase == Phase::bare;
    return !last.firing && last.drawn != stance.lowered && last.reloading == stance.reloading &&
           last.aiming == stance.aiming && hands.id(hands.heldSlot()) == held_ &&
           gameId(hands, held_, idOf) == last.weapon;
  }

  template <class Switcher, class IdOf>
  QUICKSWAP_DETAIL_OUT_OF_LINE void takeSnapshot(const Switcher& hands, Input input, const Events& events, IdOf& idOf,
                                                 const Stance& stance) {
    WeaponSnapshot next = snapshot();
    ++next.sequence;
    const auto equip = [&](WeaponId id) {
      equipAs(next, gameId(hands, id, idOf));
      held_ = id;
    };
    // A rollback or a load can put another weapon behind the same WeaponId.
    if (hands.slotOf(held_) != noSlot && gameId(hands, held_, idOf) != next.weapon) held_ = WeaponId::none;

    for (const Event& event : events) {
      if (event.kind == EventKind::unequipped && event.id == held_) held_ = WeaponId::none;
      if (event.kind != EventKind::attacked) continue;
      if (event.id != held_ && hands.slotOf(event.id) != noSlot) equip(event.id);
      if (event.id == held_) ++(event.alt ? next.altAttacks : next.attacks);
    }

    const WeaponId inHand = hands.id(hands.heldSlot());
    const bool attackerStays = held_ != WeaponId::none && held_ == inHand;
    if (!attackerStays && next.equips != snapshot().equips) {
      // It came, attacked and went within this tick. Unless one snapshot names it, its attack could not be shown.
      setMove(next, Phase::lowering);
      held_ = WeaponId::none;
    } else {
      if (inHand != held_ && inHand != WeaponId::none) equip(inHand);
      held_ = inHand;
      readMove(next, hands);
    }
    setStance(next, stance);
    next.firing = isFiring(next, hands, input);

    waiting_ = hands.waitTicks(hands.heldSlot()) > 0;
    if (!presenter_.hasRate(hands.config().tickRate)) presenter_.setRate(hands.config().tickRate);
    presenter_.coast();  // as a proxy does, so that both give a weapon that has left the same last view
    presenter_.follow(next);
  }

  // One reload gave way to the next within this tick. A snapshot can tell of that only by a tick with none.
  bool startsOver(const AmmoReport& report) const {
    for (const AmmoEvent& event : report.ammoEvents) {
      if (event.kind == AmmoEventKind::reloadStarted && event.id == held_) return snapshot().reloading;
    }
    return false;
  }

  static void equipAs(WeaponSnapshot& next, std::uint32_t weapon) {
    next.weapon = weapon;
    ++next.equips;
    next.attacksAtEquip = next.attacks;
    next.altAttacksAtEquip = next.altAttacks;
    next.firing = false;
  }

  static void setMove(WeaponSnapshot& next, Phase phase, Units left = 0, Units length = 0) {
    next.phase = phase;
    next.phaseLeft = left;
    next.phaseLength = length;
    if (phase == Phase::bare) next.weapon = 0;
  }

  template <class Switcher>
  static void readMove(WeaponSnapshot& next, const Switcher& hands) {
    if (detail::isStill(hands.phase())) {
      setMove(next, hands.phase());
    } else if constexpr (detail::tellsPhaseTimes<Switcher>) {
      setMove(next, hands.phase(), hands.phaseLeft(), hands.phaseLength());
    } else {
      const auto state = hands.state();
      setMove(next, state.phase, state.phaseLeft, state.phaseLength);
    }
  }

  static void setStance(WeaponSnapshot& next, Stance stance) {
    const bool armed = next.phase != Phase::bare;
    next.drawn = armed && !stance.lowered;
    next.reloading = armed && stance.reloading;
    next.aiming = armed && stance.aiming;
  }

  // From an attack with the trigger held, until a cooldown ends and no attack follows.
  template <class Switcher>
  bool isFiring(const WeaponSnapshot& next, const Switcher& hands, Input input) const {
    if (next.phase != Phase::ready || next.reloading || !input.attackHeld) return false;
    const int slot = hands.heldSlot();
    if (!hands.mainUsable(slot) || !hands.spec(slot)->automatic) return false;
    const std::uint8_t before = next.equips == snapshot().equips ? snapshot().attacks : next.attacksAtEquip;
    return next.attacks != before || (next.firing && waiting_);
  }

  detail::Presenter presenter_;
  WeaponId held_ = WeaponId::none;  // the weapon that the snapshot names, while it stays in the hand
  bool waiting_ = false;            // its cooldown ran on after the last tick; read only while firing
};

}  // namespace quickswap
