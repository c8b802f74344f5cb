// Another player's hand, rebuilt from whichever of its snapshots arrive.
#pragma once
#include <cstddef>
#include <cstdint>

#include "../detail/presenter.hpp"
#include "snapshot.hpp"

namespace quickswap {

// One for each remote hand. Each tick, `update` it, then `apply` what has arrived. Each frame, take its `nextView`.
class WeaponProxy {
 public:
  WeaponProxy() = default;
  // The sender's tick rate. With one that fails `validate`, every snapshot is refused.
  explicit WeaponProxy(TickRate rate) : rate_(rate) {}

  // Lets one tick pass, so that a move goes on between snapshots.
  void update() {
    if (!joined_) return;
    presenter_.coast();
    const std::uint32_t longGap = detail::longGapTicks(rate_);
    if (silentTicks_ <= longGap) ++silentTicks_;
    if (silentTicks_ > longGap) presenter_.stopFiring();
    if (stray_.seen && stray_.ticksAgo < 2 * longGap) ++stray_.ticksAgo;
  }

  // Snapshots may come late, twice, out of order or never. A refusal changes nothing.
  ApplyResult apply(const WeaponSnapshot& snapshot) {
    if (!validate(rate_)) return {SnapshotError::rateOutOfRange};
    if (const SnapshotResult result = validate(snapshot); !result) return {result};
    if (joined_ && isAfter(snapshot.sequence, presenter_.latest().sequence)) {
      presenter_.follow(snapshot);
    } else if (!joined_ || hasRestarted(snapshot.sequence)) {
      presenter_.join(snapshot);
    } else {
      noteStray(snapshot.sequence);
      return {};
    }
    joined_ = true;
    silentTicks_ = 0;
    stray_ = {};
    return {SnapshotResult{}, true};
  }

  // The same for any bytes at all, which should be exactly one snapshot.
  ApplyResult apply(const void* bytes, std::size_t size) {
    ByteReader in{bytes, size};
    WeaponSnapshot snapshot;
    if (const SnapshotResult result = readSnapshot(in, snapshot); !result) return {result};
    if (!in.finished()) return {SnapshotError::trailingBytes};
    return apply(snapshot);
  }

  // Whether any snapshot has been used. Until then the view is bare.
  bool joined() const { return joined_; }
  // The newest one that was used.
  const WeaponSnapshot& snapshot() const { return presenter_.latest(); }

  // Call it once a frame, and share the result. `tickFraction` is TickClock::fraction().
  [[nodiscard]] WeaponView nextView(float tickFraction = 0) {
    return joined_ ? presenter_.nextView(tickFraction, rate_) : WeaponView{};
  }

 private:
  // The first snapshot, since the last one used, whose number lies in the past.
  struct Stray {
    std::uint32_t sequence = 0;
    std::uint32_t ticksAgo = 0;
    bool seen = false;
  };

  static bool isAfter(std::uint32_t a, std::uint32_t b) { return detail::within(a - b, 1, INT32_MAX); }

  void noteStray(std::uint32_t sequence) {
    if (!stray_.seen && sequence != snapshot().sequence) stray_ = {sequence, 0, true};
  }

  // Only old numbers have come for a second: these are not late, the sender counts afresh.
  bool hasRestarted(std::uint32_t sequence) const {
    return stray_.ticksAgo >= 2 * detail::longGapTicks(rate_) && sequence != snapshot().sequence &&
           sequence != stray_.sequence;
  }

  detail::Presenter presenter_;
  TickRate rate_;
  Stray stray_;
  std::uint32_t silentTicks_ = 0;
  bool joined_ = false;
};

}  // namespace quickswap
