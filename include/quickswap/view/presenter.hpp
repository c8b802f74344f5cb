// Turns successive snapshots into successive views. A tracker and a proxy each have one, so that they show the same.
#pragma once
#include <cstdint>

#include "snapshot.hpp"
#include "weapon_view.hpp"

namespace quickswap::detail {

constexpr std::uint32_t ticksIn(Duration time, TickRate rate) {
  return static_cast<std::uint32_t>(toWholeTicks(toUnits(time, rate)));
}

// Attacks that have waited longer than this for a view are old news.
constexpr std::uint32_t longGapTicks(TickRate rate) { return ticksIn(milliseconds(500), rate); }

// How far an attack counter has gone, across its wrap.
constexpr std::uint32_t attacksBetween(std::uint8_t from, std::uint8_t to) {
  return static_cast<std::uint8_t>(to - from);
}

class Presenter {
 public:
  // The newest snapshot, as it came.
  const WeaponSnapshot& latest() const { return latest_; }

  // Starts from this pose. Nothing before it is shown.
  void join(const WeaponSnapshot& first) {
    const bool unseen = now_.unseen || !isSameStay(latest_, first);
    now_ = {first, 0, 0, unseen};
    latest_ = first;
    leftCount_ = 0;
  }

  // `next` is newer than the latest.
  void follow(const WeaponSnapshot& next) {
    const std::uint32_t elapsed = next.sequence - latest_.sequence;
    ticksUnseen_ += elapsed;
    if (isSameStay(latest_, next)) {
      now_.owe(latest_.attacks, next.attacks, latest_.altAttacks, next.altAttacks);
      // A snapshot that was slower on its way than an earlier one must not pull the hand back.
      const bool behind = isSameMove(next, elapsed) && now_.pose.phaseLeft < next.phaseLeft;
      const WeaponSnapshot shown = now_.pose;
      now_.pose = next;
      if (behind) copyMove(shown, now_.pose);
    } else {
      endStay(next);
      now_ = {next, 0, 0, true};
      if (next.equips != latest_.equips) {
        now_.owe(next.attacksAtEquip, next.attacks, next.altAttacksAtEquip, next.altAttacks);
      }
    }
    latest_ = next;
  }

  // One tick without news. A lowering stays at its end: only a snapshot can say what comes next.
  void coast() {
    WeaponSnapshot& pose = now_.pose;
    pose.phaseLeft = greater(pose.phaseLeft - unitsPerTick, 0);
    if (pose.phase != Phase::raising || pose.phaseLeft > 0) return;
    pose.phase = Phase::ready;
    pose.phaseLength = 0;
  }

  void stopFiring() { now_.pose.firing = false; }

  WeaponView nextView(float tickFraction, TickRate rate) {
    if (ticksUnseen_ > longGapTicks(rate)) forgetOldAttacks();
    ticksUnseen_ = 0;
    if (leftCount_ == 0) return show(now_, tickFraction, rate);
    Stay oldest = takeOldest();
    return show(oldest, tickFraction, rate);
  }

 private:
  // One weapon's time in the hand, or a time with none, and what of it no view has shown yet.
  struct Stay {
    WeaponSnapshot pose;
    std::uint32_t attacks = 0;
    std::uint32_t altAttacks = 0;
    bool unseen = false;

    void owe(std::uint8_t from, std::uint8_t to, std::uint8_t altFrom, std::uint8_t altTo) {
      if (pose.phase == Phase::bare) return;
      attacks += attacksBetween(from, to);
      altAttacks += attacksBetween(altFrom, altTo);
    }
  };

  static constexpr int mostLeft = 4;

  static bool isSameStay(const WeaponSnapshot& a, const WeaponSnapshot& b) {
    if (a.phase == Phase::bare || b.phase == Phase::bare) return a.phase == b.phase;
    return a.equips == b.equips && a.weapon == b.weapon;
  }

  // It ends at the same moment, so there was no reversal in between.
  bool isSameMove(const WeaponSnapshot& next, std::uint32_t elapsed) const {
    return next.phase == latest_.phase && next.phaseLength == latest_.phaseLength &&
           latest_.phaseLeft - next.phaseLeft == std::int64_t{elapsed} * unitsPerTick;
  }

  static void copyMove(const WeaponSnapshot& from, WeaponSnapshot& to) {
    to.phase = from.phase;
    to.phaseLeft = from.phaseLeft;
    to.phaseLength = from.phaseLength;
  }

  // A weapon that left with attacks unshown gets one more view. After two equips, nobody can say whose they were.
  void endStay(const WeaponSnapshot& next) {
    const auto equips = static_cast<std::uint16_t>(next.equips - latest_.equips);
    if (equips == 0 && next.phase == Phase::bare) {
      now_.owe(latest_.attacks, next.attacks, latest_.altAttacks, next.altAttacks);
    } else if (equips == 1) {
      now_.owe(latest_.attacks, next.attacksAtEquip, latest_.altAttacks, next.altAttacksAtEquip);
    }
    if (now_.attacks == 0 && now_.altAttacks == 0) return;
    if (leftCount_ == mostLeft) takeOldest();
    left_[leftCount_++] = now_;
  }

  Stay takeOldest() {
    const Stay oldest = left_[0];
    --leftCount_;
    for (int index = 0; index < leftCount_; ++index) left_[index] = left_[index + 1];
    return oldest;
  }

  // One is kept: a sender that was silent while nothing happened speaks up for a fresh attack.
  void forgetOldAttacks() {
    leftCount_ = 0;
    now_.attacks = lesser<std::uint32_t>(now_.attacks, 1);
    now_.altAttacks = lesser<std::uint32_t>(now_.altAttacks, 1);
  }

  WeaponView show(Stay& stay, float tickFraction, TickRate rate) {
    const WeaponSnapshot& pose = stay.pose;
    WeaponView view;
    view.weapon = pose.weapon;
    view.equips = equips_ += stay.unseen && pose.phase != Phase::bare ? 1 : 0;
    view.attacks = attacks_ += stay.attacks;
    view.altAttacks = altAttacks_ += stay.altAttacks;
    view.progress = fractionOver(pose.phaseLeft, pose.phaseLength, tickFraction);
    view.height = isUpward(pose.phase) ? view.progress : 1.0F - view.progress;
    if (stay.unseen && hasShown_) view.height = 0;
    view.phaseSeconds = static_cast<float>(toDuration(pose.phaseLength, rate).seconds());
    view.phase = pose.phase;
    view.drawn = pose.drawn;
    view.firing = pose.firing;
    view.reloading = pose.reloading;
    view.aiming = pose.aiming;
    view.first = !hasShown_;
    stay = {pose};
    hasShown_ = true;
    return view;
  }

  WeaponSnapshot latest_;
  Stay now_;
  Stay left_[mostLeft];  // weapons that have left the hand and are owed a view, oldest first
  int leftCount_ = 0;
  std::uint64_t ticksUnseen_ = 0;  // the sender's ticks since the last view
  std::uint32_t equips_ = 0;
  std::uint32_t attacks_ = 0;
  std::uint32_t altAttacks_ = 0;
  bool hasShown_ = false;
};

}  // namespace quickswap::detail
