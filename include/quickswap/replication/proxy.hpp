/// @file
/// Another player's hand, rebuilt from whichever of its snapshots arrive.
#pragma once
#include <cstddef>
#include <cstdint>

#include "../view/presenter.hpp"
#include "../view/snapshot.hpp"

namespace quickswap {

/// What a WeaponProxy and a LoadoutProxy both do: rebuild another player's hand from snapshots. Each tick, `update` it,
/// then `apply` what has arrived. Each frame, take its `nextView`.
template <class Format>
class BasicProxy {
 public:
  using Snapshot = typename Format::Snapshot;  ///< what it takes
  using View = typename Format::View;          ///< what it gives

  /// For a sender at 60 Hz.
  BasicProxy() = default;
  /// For a sender at that tick rate. With one that fails `validate`, every snapshot is refused.
  explicit BasicProxy(TickRate rate) {
    if (!setTickRate(rate)) rateIsValid_ = false;
  }

  /// Follows the sender to another tick rate, which no snapshot names. A draw or holster keeps its seconds.
  SnapshotResult setTickRate(TickRate rate) {
    if (!validate(rate)) return SnapshotError::rateOutOfRange;
    silentTicks_ = detail::ticksAtNewRate(silentTicks_, presenter_.rate(), rate);
    stray_.ticksAgo = detail::ticksAtNewRate(stray_.ticksAgo, presenter_.rate(), rate);
    presenter_.setRate(rate);
    rateIsValid_ = true;
    return {};
  }

  /// Lets one tick pass, so that a draw or holster goes on between snapshots.
  void update() {
    if (!joined_) return;
    presenter_.coast();
    const std::uint32_t longGap = detail::longGapTicks(presenter_.rate());
    if (silentTicks_ <= longGap) ++silentTicks_;
    if (silentTicks_ > longGap) presenter_.stopLoops();
    if (stray_.seen && stray_.ticksAgo < ticksIn(restartWait)) ++stray_.ticksAgo;
  }

  /// Takes a snapshot. They may come late, twice, out of order or never. A refusal changes nothing.
  ApplyResult apply(const Snapshot& snapshot) {
    if (!rateIsValid_) return {SnapshotError::rateOutOfRange};
    if (const SnapshotResult result = validate(snapshot); !result) return {result};
    const bool newer = isAfter(snapshot.sequence, presenter_.latest().sequence);
    if (joined_ && !newer && !hasRestarted(snapshot.sequence)) return {};
    // A tracker's first snapshot holds nothing old, so whoever starts with it misses no attack.
    const bool goesOn = joined_ ? newer : snapshot.sequence == 1;
    if (goesOn && couldFollow(presenter_.latest(), snapshot)) {
      presenter_.follow(snapshot);
    } else {
      presenter_.join(snapshot);
    }
    joined_ = true;
    silentTicks_ = 0;
    stray_ = {};
    return {SnapshotResult{}, true};
  }

  /// Takes the bytes of exactly one snapshot. Any bytes are safe.
  ApplyResult apply(const void* bytes, std::size_t size) {
    ByteReader in{bytes, size};
    Snapshot snapshot;
    if (const SnapshotResult result = readSnapshot(in, snapshot); !result) return {result};
    if (!in.finished()) return {SnapshotError::trailingBytes};
    return apply(snapshot);
  }

  /// Whether any snapshot has been used. Until then the view shows empty hands.
  bool joined() const { return joined_; }
  /// The newest snapshot that was used.
  const Snapshot& snapshot() const { return presenter_.latest(); }

  /// What to show in this frame. Call it once a frame, and share the result. `tickFraction` is `TickClock::fraction()`.
  [[nodiscard]] View nextView(float tickFraction = 0) { return joined_ ? presenter_.nextView(tickFraction) : View{}; }

 private:
  static constexpr Duration latestArrival = seconds(10);
  static constexpr Duration restartWait = seconds(1);

  // The first snapshot, since the last one used, that is too old to be merely late.
  struct Stray {
    std::uint32_t sequence = 0;
    std::uint64_t ticksAgo = 0;
    bool seen = false;
  };

  std::uint32_t ticksIn(Duration time) const { return detail::ticksIn(time, presenter_.rate()); }

  static bool isAfter(std::uint32_t a, std::uint32_t b) { return detail::within(a - b, 1, INT32_MAX); }

  // A hand can attack only so often. Counters that say otherwise are another tracker's, and count no attacks.
  static bool couldFollow(const Snapshot& from, const Snapshot& to) {
    const auto count = [&](std::uint32_t start, std::uint32_t atEquip, std::uint32_t end) {
      const std::uint32_t middle = from.equips == to.equips ? start : atEquip;
      return detail::countBetween(start, middle, Format::attackBits) +
             detail::countBetween(middle, end, Format::attackBits);
    };
    return count(from.attacks, to.attacksAtEquip, to.attacks) +
               count(from.altAttacks, to.altAttacksAtEquip, to.altAttacks) <=
           std::uint64_t{to.sequence - from.sequence} * Format::mostAttacksATick;
  }

  // Notes an old number. If for a second only strays have come, the sender counts afresh.
  bool hasRestarted(std::uint32_t sequence) {
    if (snapshot().sequence - sequence <= ticksIn(latestArrival)) return false;
    if (!stray_.seen) stray_ = {sequence, 0, true};
    return stray_.ticksAgo >= ticksIn(restartWait) && sequence != stray_.sequence;
  }

  detail::Presenter<Format> presenter_;
  Stray stray_;
  std::uint64_t silentTicks_ = 0;
  bool rateIsValid_ = true;
  bool joined_ = false;
};

/// Another player's switcher, rebuilt from a WeaponTracker's snapshots.
class WeaponProxy : public BasicProxy<detail::SwitcherFormat> {
 public:
  using BasicProxy::BasicProxy;
};

}  // namespace quickswap
