// The commands that lead from one frame to the next, a stage at a time.
#pragma once
#include <cstdint>
#include <cstring>

#include "../../view/weapon_view.hpp"
#include "../command.hpp"
#include "../locomotion.hpp"

namespace quickswap::detail {

constexpr float asLevel(bool on) { return on ? 1.0F : 0.0F; }

// What a driver remembers of a hand.
struct HandFrame {
  WeaponView view;
  bool attacking = false;
  bool seen = false;
};

// It saves working out that there are no cues. Progress alone gives none.
constexpr bool isQuiet(const HandFrame& before, const WeaponView& now) {
  const WeaponView& was = before.view;
  return before.seen && !before.attacking && was.weapon == now.weapon && was.equips == now.equips &&
         was.attacks == now.attacks && was.altAttacks == now.altAttacks && was.phase == now.phase &&
         was.drawn == now.drawn && !now.firing && was.reloading == now.reloading && was.aiming == now.aiming &&
         was.firingStarts == now.firingStarts && was.reloadStarts == now.reloadStarts && was.aimStarts == now.aimStarts;
}

// What became of a reload, an aim or a charge between two frames, in order.
struct Edges {
  bool oldEnds = false;
  bool starts = false;
  bool newEnds = false;
};

// A cue comes once a frame. So if one ends, and the next both starts and ends, they are shown as one.
constexpr Edges edgesOf(bool was, bool now, bool started) {
  if (was) return {started || !now, started && now, false};
  return {false, started || now, started && !now};
}

// A count that falls comes from a new tracker or proxy, and is no attack.
constexpr std::uint32_t rise(std::uint32_t from, std::uint32_t to) { return to - from <= INT32_MAX ? to - from : 0; }

constexpr bool isArmed(const WeaponView& view) { return view.phase != Phase::bare; }

// To a driver that starts late, all that was counted so far is old.
constexpr bool countsAreNew(bool seenBefore, const WeaponView& view) {
  return (seenBefore || view.first) && isArmed(view);
}

class HandCues {
 public:
  HandCues(AnimationCommands& out, Hand hand, const HandFrame& before, const WeaponView& view, bool isMelee)
      : out_(out), before_(before), was_(before.view), now_(view), hand_(hand), isMelee_(isMelee) {
    now_.firing = now_.firing && !isMelee;
    if (!countsAreNew(before.seen, view)) return;
    attacks_ = rise(was_.attacks, now_.attacks);
    altAttacks_ = rise(was_.altAttacks, now_.altAttacks);
    fireStarted_ = rise(was_.firingStarts, now_.firingStarts) > 0;
    reloadStarted_ = rise(was_.reloadStarts, now_.reloadStarts) > 0;
    aimStarted_ = rise(was_.aimStarts, now_.aimStarts) > 0;
  }

  HandFrame frame() const { return {now_, isAttacking(), true}; }

  bool equips() const {
    if (!before_.seen || isArmed(was_) != isArmed(now_)) return true;
    return isArmed(now_) && (was_.equips != now_.equips || was_.weapon != now_.weapon);
  }

  void equip() {
    if (equips()) add(Cue::equip, asLevel(isArmed(now_)));
  }

  void variables(bool all) {
    const auto write = [&](Cue cue, bool was, bool now) {
      if (all || was != now) add(cue, asLevel(now));
    };
    write(Cue::gunDown, !was_.drawn, !now_.drawn);
    write(Cue::attackReady, isAttackReady(was_), isAttackReady(now_));
    write(Cue::attacking, before_.attacking, isAttacking());
    write(Cue::firing, was_.firing, now_.firing);
    write(Cue::reloading, was_.reloading, now_.reloading);
    write(Cue::aiming, was_.aiming, now_.aiming);
  }

  void drawEvents() {
    const Cue was = entryOf(was_);
    const Cue now = entryOf(now_);
    if (was == now && (!equips() || now == Cue::unarmed)) return;
    if (was == Cue::gunDownEnter && !equips()) add(Cue::gunDownExit);
    add(now, now == Cue::draw || now == Cue::holster ? now_.progress : 0);
  }

  // What ends makes way for the attacks, and a reload follows the round that emptied the magazine.
  void attackEvents(bool moving) {
    // A loop that starts and ends within a frame is of no use to a graph: its rounds are single shots.
    const bool fireGoesOn = was_.firing && !equips() && !(fireStarted_ && now_.firing);
    const Edges reload = edgesOf(was_.reloading, now_.reloading, reloadStarted_ || (now_.reloading && equips()));
    const Edges aim = edgesOf(was_.aiming, now_.aiming, aimStarted_);
    if (was_.firing && !fireGoesOn) end(Cue::autoFireEnd);
    if (reload.oldEnds) end(Cue::reloadEnd);
    if (aim.oldEnds) end(Cue::aimEnd);
    if (aim.starts) add(Cue::aimStart);

    if (now_.firing && !fireGoesOn) add(Cue::autoFireStart);
    if (attacks_ > 0) add(mainAttack(fireGoesOn || now_.firing, moving), static_cast<float>(attacks_));
    if (fireGoesOn && !now_.firing) end(Cue::autoFireEnd);
    if (altAttacks_ > 0) add(Cue::altAttack, static_cast<float>(altAttacks_));
    if (reload.starts) add(Cue::reloadStart);
    if (reload.newEnds) add(Cue::reloadEnd);
    if (aim.newEnds) add(Cue::aimEnd);
  }

 private:
  static bool isAttackReady(const WeaponView& view) {
    return view.phase == Phase::ready && view.drawn && !view.reloading;
  }

  // The event that leads into the view's draw state.
  static Cue entryOf(const WeaponView& view) {
    if (view.phase == Phase::ready) return view.drawn ? Cue::ready : Cue::gunDownEnter;
    if (view.phase == Phase::raising) return Cue::draw;
    return view.phase == Phase::lowering ? Cue::holster : Cue::unarmed;
  }

  bool isAttacking() const { return now_.firing || attacks_ > 0 || altAttacks_ > 0; }

  Cue mainAttack(bool automatic, bool moving) const {
    if (isMelee_) return Cue::melee;
    if (automatic) return Cue::autoShot;
    return moving ? Cue::upperBodyShot : Cue::singleShot;
  }

  void add(Cue cue, float value = 0) { out_.add({cue, hand_, now_.weapon, value}); }
  // An end names the weapon that was in the hand until now, so that its sound can be stopped.
  void end(Cue cue) { out_.add({cue, hand_, was_.weapon, 0}); }

  AnimationCommands& out_;
  const HandFrame& before_;
  const WeaponView& was_;
  WeaponView now_;
  std::uint32_t attacks_ = 0;
  std::uint32_t altAttacks_ = 0;
  bool fireStarted_ = false;
  bool reloadStarted_ = false;
  bool aimStarted_ = false;
  Hand hand_;
  bool isMelee_;
};

// By the bits, since under -ffast-math NaN may compare equal to anything.
inline bool isSameNumber(float a, float b) {
  std::uint32_t bits[2] = {};
  std::memcpy(&bits[0], &a, sizeof a);
  std::memcpy(&bits[1], &b, sizeof b);
  return bits[0] == bits[1];
}

inline bool isQuiet(const Locomotion& was, const Locomotion& now) {
  return isSameNumber(was.speed, now.speed) && isSameNumber(was.direction, now.direction) &&
         was.sprinting == now.sprinting && was.sneaking == now.sneaking && was.airborne == now.airborne;
}

constexpr bool isUnderWay(const Locomotion& motion) { return motion.speed > 0; }

inline void addLocomotion(AnimationCommands& out, const Locomotion& was, const Locomotion& now, bool allVariables) {
  const auto write = [&](Cue cue, float from, float to) {
    if (allVariables || from != to) out.add({cue, Hand::main, 0, to});
  };
  write(Cue::speed, was.speed, now.speed);
  write(Cue::direction, was.direction, now.direction);
  write(Cue::sprinting, asLevel(was.sprinting), asLevel(now.sprinting));
  write(Cue::sneaking, asLevel(was.sneaking), asLevel(now.sneaking));
  write(Cue::airborne, asLevel(was.airborne), asLevel(now.airborne));

  const auto edge = [&](Cue start, Cue stop, bool from, bool to) {
    if (from != to) out.add({to ? start : stop});
  };
  edge(Cue::moveStart, Cue::moveStop, isUnderWay(was), isUnderWay(now));
  edge(Cue::sprintStart, Cue::sprintStop, was.sprinting, now.sprinting);
  edge(Cue::sneakStart, Cue::sneakStop, was.sneaking, now.sneaking);
  edge(Cue::takeOff, Cue::land, was.airborne, now.airborne);
}

}  // namespace quickswap::detail
