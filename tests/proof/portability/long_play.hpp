// Seeded play that uses every call, rule and integer query, folded into one hash.
// It is frozen: a change here changes the pinned hash. One roll a statement, since compilers order arguments
// differently.
#pragma once
#include <cstdint>
#include <optional>
#include <quickswap/weapon_switcher.hpp>

namespace portability {

using namespace quickswap;

class LongPlay {
 public:
  static constexpr int slotCount = 5;
  using Hands = WeaponSwitcher<int, slotCount>;

  void run(int tickCount) {
    for (int tick = 0; tick < tickCount; ++tick) {
      if (roll(500) == 0) calm_ = 2 + roll(60);
      if (roll(calm_) == 0) call();
      if (roll(calm_) == 0) moveFingers();
      if (roll(calm_) == 0) blocks_ = {roll(8) == 0, roll(8) == 0, roll(8) == 0};
      for (const Event& event : hands_.update(input_.consume(), blocks_)) {
        mix(tick, event.kind, event.id, event.slot, event.alt, event.reason);
        attacks_ += event.kind == EventKind::attacked ? 1 : 0;
      }
      mixState();
      if (tick % 16 == 0) mixQueries();
    }
  }

  std::uint64_t hash() const { return hash_; }
  int attacks() const { return attacks_; }
  const Hands& hands() const { return hands_; }

 private:
  int roll(int sides) {
    seed_ = seed_ * 6364136223846793005ULL + 1442695040888963407ULL;
    return static_cast<int>((seed_ >> 33U) % static_cast<std::uint64_t>(sides));
  }

  // FNV-1a, over values and not bytes, so that byte order and padding play no part.
  template <class... Values>
  void mix(Values... values) {
    constexpr std::uint64_t prime = 1099511628211ULL;
    ((hash_ = (hash_ ^ static_cast<std::uint64_t>(static_cast<std::int64_t>(values))) * prime), ...);
  }

  Duration anyTime() {
    const int count = roll(600);
    switch (roll(5)) {
      case 0:
        return {};
      case 1:
        return seconds(count / 1000.0);
      case 2:
        return ticks(count % 20, 35);
      default:
        return microseconds(count * 997);
    }
  }

  WeaponSpec anySpec() {
    return {anyTime(),    anyTime(),   anyTime(),    anyTime(),    roll(2) == 0 ? anyTime() : Duration{},
            roll(5) - 2,  roll(3),     roll(2) == 0, roll(4) != 0, roll(2) == 0,
            roll(5) != 0, roll(3) == 0};
  }

  Config anyConfig() {
    constexpr TickRate rates[] = {20, 60, 64, 128, {200, 3}, {60000, 1001}};
    return {rates[roll(6)], static_cast<Tie>(roll(2)), static_cast<OwnWeapon>(roll(3)),
            static_cast<WhileRaising>(roll(2)), anyTime()};
  }

  void call() {
    const int slot = roll(slotCount + 2) - 1;
    const int other = roll(slotCount);
    const int number = roll(300);
    const int kind = roll(24);
    if (kind == 0 && !onFloor_) onFloor_ = hands_.take(slot);
    if (kind == 1 && onFloor_ && hands_.give(hands_.firstEmptySlot(), *onFloor_)) onFloor_.reset();
    if (kind == 2) mix(hands_.take(slot).has_value());
    if (kind == 3) mix(hands_.give(slot, number, anySpec()).id);
    if (kind == 4) mix(hands_.request(slot).error);
    if (kind == 5 && other == 0) hands_.requestHolster();
    if (kind == 5 && other == 1) hands_.holsterNow();
    if (kind == 6) mix(hands_.equipNow(slot).error);
    if (kind == 7) mix(hands_.exchangeSlots(slot, other).error);
    if (kind == 8) mix(hands_.suggest(slot).error);
    if (kind == 9) mix(hands_.suggestIfBetter(slot).error);
    if (kind == 10) mix(hands_.setUsable(slot, other != 0, number % 3 != 0).error);
    if (kind == 11) mix(hands_.setSpec(slot, anySpec()).error);
    if (kind == 12) mix(hands_.setSpeed(number, 40 + 53 * other).error);
    if (kind == 13) mix(hands_.setSwapLock(anyTime()).error);
    if (kind == 14 && other == 0) mix(hands_.configure(anyConfig()).error);
    if (kind == 15) mix(hands_.restore(hands_.state()).error);
  }

  void moveFingers() {
    const int kind = roll(24);
    if (kind < 10) input_.trackAttack(!input_.attackHeld);
    if (kind >= 8 && kind < 14) input_.trackAlt(!input_.altHeld);
    if (kind == 14) input_.select(roll(slotCount + 1));
    if (kind == 15) input_.selectLast();
    if (kind == 16) input_.selectGroup(roll(3));
    if (kind == 17) input_.holster();
    if (kind >= 16 && kind < 20) input_.step(roll(5) - 2);
  }

  void mixState() {
    const Hands::State state = hands_.state();
    mix(state.phase, state.held, state.wanted, state.suggested, state.keptTries, state.keptAlt, state.phaseLeft,
        state.phaseLength, state.swapLock, state.sharedWait);
    for (const SlotState& weapon : state.carried) mix(weapon.id, weapon.wait, weapon.recency);
  }

  void mixQueries() {
    const int slot = roll(slotCount);
    mix(hands_.lastSlot(), hands_.preferredSlot(), hands_.canAttack(blocks_), hands_.canAltAttack(blocks_),
        hands_.ticksLeft(), hands_.swapLockTicks(), hands_.waitTicks(slot), hands_.atRest(),
        hands_.ticksUntilAttack(slot).value_or(-1), hands_.ticksUntilAltAttack(slot).value_or(-1));
  }

  Hands hands_{1, 2, 3};
  std::optional<Dropped<int>> onFloor_;
  Input input_;
  Blocks blocks_;
  int calm_ = 10;  // the mean number of ticks between two actions of a kind
  int attacks_ = 0;
  std::uint64_t seed_ = 1;
  std::uint64_t hash_ = 14695981039346656037ULL;
};

}  // namespace portability
