// Turns successive snapshots into successive views. A tracker and a proxy each have one, so that they show the same.
#pragma once
#include <cstdint>
#include <utility>

#include "../base/inlining.hpp"
#include "snapshot.hpp"
#include "weapon_view.hpp"

namespace quickswap::detail {

constexpr std::uint32_t ticksIn(Duration time, TickRate rate) {
  return static_cast<std::uint32_t>(toWholeTicks(toUnits(time, rate)));
}

// Attacks that have waited longer than this for a view are old news.
constexpr std::uint32_t longGapTicks(TickRate rate) { return ticksIn(milliseconds(500), rate); }

// The same seconds at another rate.
constexpr std::uint64_t ticksAtNewRate(std::uint64_t count, TickRate from, TickRate to) {
  const std::uint64_t longest = ticksIn(seconds(limits::longestWaitSeconds), from);
  const auto units = static_cast<Units>(lesser(count, longest)) * unitsPerTick;
  return static_cast<std::uint64_t>(toWholeTicks(atNewRate(units, from, to)));
}

// How far a counter of that many bits has gone, across its wrap.
constexpr std::uint32_t countBetween(std::uint32_t from, std::uint32_t to, unsigned bits) {
  return (to - from) & ((1U << bits) - 1);
}

// After a long gap, a count shrinks to one or to none.
constexpr void keepOne(std::uint32_t& count, bool keeps) { count = keeps && count > 0 ? 1 : 0; }

// What is particular to a switcher's snapshots. LoadoutFormat is the same for a loadout's.
struct SwitcherFormat {
  using Snapshot = WeaponSnapshot;
  using View = WeaponView;
  static constexpr unsigned attackBits = 8;
  static constexpr unsigned mostAttacksATick = 1;

  // What a view counts beside attacks, automatic fire and aiming.
  struct Tally {
    std::uint32_t reloads = 0;

    void add(const Snapshot& from, const Snapshot& to) { reloads += to.reloading && !from.reloading ? 1 : 0; }
    void forgetOld(const Snapshot& pose) { keepOne(reloads, pose.reloading); }
    void show(const Snapshot& /*pose*/, float /*tickFraction*/, View& view) const { view.reloadStarts += reloads; }
    // Whether a weapon that has left gets one more view for it.
    static bool deservesView() { return false; }
  };

  // Whether what is tallied across a change of weapon was the old weapon's.
  static bool talliesForOldWeapon(const Snapshot& /*next*/) { return false; }
  // Ends what must not run on when the sender is silent, and returns whether any did run.
  static bool stopLoops(Snapshot& pose) { return std::exchange(pose.firing, false); }
};

template <class Format>
class Presenter {
 public:
  using Snapshot = typename Format::Snapshot;
  using View = typename Format::View;

  // The newest snapshot, as it came.
  const Snapshot& latest() const { return latest_; }

  TickRate rate() const { return rate_; }
  // Term by term, which is quicker than ==.
  bool hasRate(const TickRate& other) const { return rate_.ticks == other.ticks && rate_.seconds == other.seconds; }

  // `to` is valid. What is running keeps its seconds.
  void setRate(TickRate to) {
    retime(now_.pose, to);
    for (Stay& stay : left_) retime(stay.pose, to);
    ticksUnseen_ = ticksAtNewRate(ticksUnseen_, rate_, to);
    rate_ = to;
    settled_ = false;
  }

  // Starts from this pose. Nothing before it is shown.
  void join(const Snapshot& first) {
    const bool unseen = now_.unseen || !isSameStay(latest_, first);
    now_ = {first, {}, unseen};
    latest_ = first;
    leftCount_ = 0;
    settled_ = false;
  }

  // `next` is newer than the latest.
  void follow(const Snapshot& next) {
    const std::uint32_t elapsed = next.sequence - latest_.sequence;
    ticksUnseen_ += elapsed;
    if (isSameStay(latest_, next)) {
      now_.owed.tally.add(latest_, next);
      now_.owe(latest_.attacks, next.attacks, latest_.altAttacks, next.altAttacks);
      // A snapshot that was slower on its way than an earlier one must not pull the hand back.
      const bool behind = isSameMove(next, elapsed) && now_.pose.phaseLeft < next.phaseLeft;
      const Snapshot shown = now_.pose;
      now_.pose = next;
      if (behind) copyMove(shown, now_.pose);
    } else {
      const bool oldTally = Format::talliesForOldWeapon(next);
      if (oldTally && latest_.phase != Phase::bare) now_.owed.tally.add(latest_, next);
      endStay(next);
      now_ = {next, {}, true};
      if (!oldTally) now_.owed.tally.add(latest_, next);
      if (next.equips != latest_.equips) {
        now_.owe(next.attacksAtEquip, next.attacks, next.altAttacksAtEquip, next.altAttacks);
      }
    }
    now_.oweStarts(latest_, next);
    latest_ = next;
    settled_ = false;
  }

  // In place of `follow`, for the next tick's snapshot of a hand at rest, if only its sequence is new.
  void followUnchanged() {
    ++latest_.sequence;
    ++ticksUnseen_;
  }

  // One tick without news. A holster stays at its end: only a snapshot can say what comes next.
  void coast() {
    Snapshot& pose = now_.pose;
    pose.phaseLeft = greater(pose.phaseLeft - unitsPerTick, 0);
    if (pose.phase != Phase::raising || pose.phaseLeft > 0) return;
    pose.phase = Phase::ready;
    pose.phaseLength = 0;
  }

  void stopLoops() {
    if (Format::stopLoops(now_.pose)) settled_ = false;
  }

  View nextView(float tickFraction) {
    if (!settled_) advanceView(tickFraction);
    ticksUnseen_ = 0;
    return view_;
  }

 private:
  // What a view counts.
  struct News {
    std::uint32_t attacks = 0;
    std::uint32_t altAttacks = 0;
    std::uint32_t firingStarts = 0;
    std::uint32_t aimStarts = 0;
    typename Format::Tally tally;
  };

  // One weapon's time in the hand, or a time with none, and what of it no view has shown yet.
  struct Stay {
    Snapshot pose;
    News owed;
    bool unseen = false;

    void owe(std::uint32_t from, std::uint32_t to, std::uint32_t altFrom, std::uint32_t altTo) {
      if (pose.phase == Phase::bare) return;
      owed.attacks += countBetween(from, to, Format::attackBits);
      owed.altAttacks += countBetween(altFrom, altTo, Format::attackBits);
    }

    void oweStarts(const Snapshot& from, const Snapshot& to) {
      if (to.firing && !from.firing) ++owed.firingStarts;
      if (to.aiming && !from.aiming) ++owed.aimStarts;
    }
  };

  static constexpr int mostLeft = 4;

  static bool isSameStay(const Snapshot& a, const Snapshot& b) {
    if (a.phase == Phase::bare || b.phase == Phase::bare) return a.phase == b.phase;
    return a.equips == b.equips && a.weapon == b.weapon;
  }

  // It ends at the same moment, so there was no reversal in between.
  bool isSameMove(const Snapshot& next, std::uint32_t elapsed) const {
    return next.phase == latest_.phase && next.phaseLength == latest_.phaseLength &&
           latest_.phaseLeft - next.phaseLeft == std::int64_t{elapsed} * unitsPerTick;
  }

  static void copyMove(const Snapshot& from, Snapshot& to) {
    to.phase = from.phase;
    to.phaseLeft = from.phaseLeft;
    to.phaseLength = from.phaseLength;
  }

  void retime(Snapshot& pose, TickRate to) const {
    pose.phaseLeft = atNewRate(pose.phaseLeft, rate_, to);
    pose.phaseLength = atNewRate(pose.phaseLength, rate_, to);
  }

  // A weapon that left with attacks unshown gets one more view. After two equips, nobody can say whose they were.
  void endStay(const Snapshot& next) {
    const auto equips = static_cast<decltype(next.equips)>(next.equips - latest_.equips);
    if (equips == 0 && next.phase == Phase::bare) {
      now_.owe(latest_.attacks, next.attacks, latest_.altAttacks, next.altAttacks);
    } else if (equips == 1) {
      now_.owe(latest_.attacks, next.attacksAtEquip, latest_.altAttacks, next.altAttacksAtEquip);
    }
    if (now_.owed.attacks == 0 && now_.owed.altAttacks == 0 && !now_.owed.tally.deservesView()) return;
    if (leftCount_ == mostLeft) takeOldest();
    left_[leftCount_++] = now_;
  }

  Stay takeOldest() {
    const Stay oldest = left_[0];
    --leftCount_;
    for (int index = 0; index < leftCount_; ++index) left_[index] = left_[index + 1];
    return oldest;
  }

  // One attack is kept: a sender that was silent while nothing happened speaks up for a fresh one.
  // So is the start of what still runs.
  void forgetOldNews() {
    leftCount_ = 0;
    keepOne(now_.owed.attacks, true);
    keepOne(now_.owed.altAttacks, true);
    keepOne(now_.owed.firingStarts, now_.pose.firing);
    now_.owed.tally.forgetOld(now_.pose);
    keepOne(now_.owed.aimStarts, now_.pose.aiming);
  }

  QUICKSWAP_DETAIL_OUT_OF_LINE void advanceView(float tickFraction) {
    if (ticksUnseen_ > longGapTicks(rate_)) forgetOldNews();
    if (leftCount_ > 0) {
      Stay oldest = takeOldest();
      show(oldest, tickFraction);
    } else {
      settled_ = hasShown_ && !now_.unseen && isStill(now_.pose.phase) && now_.pose.phaseLeft == 0;
      show(now_, tickFraction);
    }
  }

  void show(Stay& stay, float tickFraction) {
    const Snapshot& pose = stay.pose;
    view_.weapon = pose.weapon;
    view_.equips += stay.unseen && pose.phase != Phase::bare ? 1 : 0;
    view_.attacks += stay.owed.attacks;
    view_.altAttacks += stay.owed.altAttacks;
    view_.firingStarts += stay.owed.firingStarts;
    stay.owed.tally.show(pose, tickFraction, view_);
    view_.aimStarts += stay.owed.aimStarts;
    const bool moves = !isStill(pose.phase);
    view_.progress = moves ? fractionOver(pose.phaseLeft, pose.phaseLength, tickFraction) : 1.0F;
    view_.height = isUpward(pose.phase) ? view_.progress : 1.0F - view_.progress;
    if (stay.unseen && hasShown_) view_.height = 0;
    view_.phaseSeconds = moves ? static_cast<float>(toDuration(pose.phaseLength, rate_).seconds()) : 0.0F;
    view_.phase = pose.phase;
    view_.drawn = pose.drawn;
    view_.firing = pose.firing;
    view_.reloading = pose.reloading;
    view_.aiming = pose.aiming;
    view_.first = !hasShown_;
    stay.owed = {};
    stay.unseen = false;
    hasShown_ = true;
  }

  Snapshot latest_;
  Stay now_;
  Stay left_[mostLeft];  // weapons that have left the hand and are owed a view, oldest first
  int leftCount_ = 0;
  std::uint64_t ticksUnseen_ = 0;  // the sender's ticks since the last view
  TickRate rate_;
  View view_;  // the last one shown
  bool hasShown_ = false;
  bool settled_ = false;  // until news comes, the next view is the same as the last
};

}  // namespace quickswap::detail
