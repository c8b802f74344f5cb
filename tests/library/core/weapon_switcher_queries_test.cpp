// What a HUD, an animation or a bot asks.
#include <chrono>
#include <limits>
#include <quickswap/weapon_switcher.hpp>

#include "support/catch.hpp"
#include "support/play.hpp"

using namespace quickswap;
using namespace std::chrono_literals;

TEST_CASE("Queries about a slot with no weapon say so") {
  const WeaponSwitcher<int> hands{10};
  const int slot = GENERATE(-2, -1, 1, 3, 1000);
  CHECK(hands.weapon(slot) == nullptr);
  CHECK(hands.spec(slot) == nullptr);
  CHECK(hands.id(slot) == WeaponId::none);
  CHECK(hands.slotOf(WeaponId::none) == noSlot);
  CHECK_FALSE(hands.usable(slot));
  CHECK_FALSE(hands.mainUsable(slot));
  CHECK_FALSE(hands.altUsable(slot));
  CHECK(hands.waitTicks(slot) == 0);
  CHECK(hands.waitProgress(slot) == 1);
  CHECK_FALSE(hands.ticksUntilAttack(slot));
}

TEST_CASE("Progress and height follow a swap, between ticks too") {
  auto hands = play::threeWeapons();
  CHECK(hands.height() == 1);
  play::run(hands, 3, play::select(1));
  CHECK(hands.heldSlot() == 0);
  CHECK(hands.wantedSlot() == 1);
  CHECK(hands.ticksLeft() == 9);
  CHECK(hands.progress() == 0.25F);
  CHECK(hands.height() == 0.75F);
  CHECK(hands.height(0.5F) == Approx(8.5 / 12));
  CHECK(hands.height(std::numeric_limits<float>::quiet_NaN()) == 0.75F);
  CHECK(hands.height(-3) == 0.75F);
  play::run(hands, 16);
  CHECK(hands.height() == Approx(1.0 / 3));
  CHECK(hands.ticksLeft() == 14);
  hands.holsterNow();
  CHECK(hands.height(0.5F) == 0);
  CHECK(hands.progress() == 1);
  CHECK(hands.ticksLeft() == 0);
  CHECK(hands.wantsEmptyHands());
  CHECK(hands.wantedSlot() == noSlot);
}

TEST_CASE("A running wait keeps its own length") {
  auto hands = play::threeWeapons();
  WeaponSpec shared;
  shared.sharesWait = true;
  shared.attackTime = 1s;
  shared.swapLock = 400ms;
  REQUIRE(hands.setSpec(0, shared));
  REQUIRE(hands.setSpec(1, shared));
  play::run(hands, 15, play::press());
  REQUIRE(hands.setSpeed(150, 200));
  CHECK(hands.swapSpeed() == 150);
  CHECK(hands.attackSpeed() == 200);
  CHECK(hands.swapLockTicks() == 9);
  for (const int slot : {0, 1}) {
    CHECK(hands.waitTicks(slot) == 45);
    CHECK(hands.waitProgress(slot) == 0.25F);
  }
  CHECK(hands.waitProgress(0, 0.6F) == Approx(0.26));
  CHECK(hands.waitTicks(2) == 0);
}

TEST_CASE("ticksUntilAttack counts the lock, the swap and the wait") {
  auto hands = play::threeWeapons();
  CHECK(hands.ticksUntilAttack(0) == 0);
  CHECK(hands.ticksUntilAttack(1) == 33);
  play::run(hands, 10, play::press());
  REQUIRE(hands.setSwapLock(1s));
  CHECK(hands.ticksUntilAttack(0) == 20);
  CHECK(hands.ticksUntilAttack(1) == 93);
  CHECK_FALSE(hands.ticksUntilAltAttack(2));

  WeaponSpec withAlt;
  withAlt.hasAlt = true;
  REQUIRE(hands.setSpec(2, withAlt));
  REQUIRE(hands.setUsable(2, false, true));
  CHECK(hands.usable(2));
  CHECK_FALSE(hands.ticksUntilAttack(2));
  CHECK(hands.ticksUntilAltAttack(2) == 93);
}

TEST_CASE("canAttack obeys the blocks that it is given") {
  const auto hands = play::threeWeapons();
  CHECK(hands.canAttack());
  CHECK(hands.canAttack({false, true, false}));
  CHECK_FALSE(hands.canAttack({true, false, false}));
  CHECK_FALSE(hands.canAttack({false, false, true}));
  CHECK_FALSE(hands.canAltAttack());
}

TEST_CASE("A switcher is not at rest while a wait's remainder could still be kept") {
  auto hands = play::threeWeapons({TickRate{64}, {}, {}, {}, {}});
  WeaponSpec smg;
  smg.attackTime = 100ms;  // 6.4 ticks
  REQUIRE(hands.setSpec(0, smg));
  CHECK(hands.atRest());
  play::run(hands, 7, play::press());
  CHECK(hands.state().carried[0].wait == -600);
  CHECK_FALSE(hands.atRest());
  play::run(hands, 1);
  CHECK(hands.atRest());
}

TEST_CASE("The switcher says what it would choose") {
  auto hands = play::threeWeapons();
  WeaponSpec better;
  better.priority = 5;
  REQUIRE(hands.setSpec(2, better));
  CHECK(hands.preferredSlot() == 2);
  CHECK(hands.lastSlot() == 2);
  CHECK(hands.firstEmptySlot() == noSlot);
  REQUIRE(hands.equipNow(1));
  CHECK(hands.lastSlot() == 0);
  REQUIRE(hands.suggestIfBetter(0));
  CHECK(hands.suggestedSlot() == noSlot);
  REQUIRE(hands.suggestIfBetter(2));
  CHECK(hands.suggestedSlot() == 2);
  REQUIRE(hands.setUsable(2, false));
  CHECK(hands.preferredSlot() == 0);
}

TEST_CASE("The worst usable weapon is preferred to the best unusable one") {
  WeaponSwitcher<int> hands{10, 20};
  WeaponSpec best;
  best.priority = limits::highestPriority;
  WeaponSpec worst;
  worst.priority = limits::lowestPriority;
  REQUIRE(hands.setSpec(0, best));
  REQUIRE(hands.setSpec(1, worst));
  REQUIRE(hands.setUsable(0, false));
  CHECK(hands.preferredSlot() == 1);
}

namespace {
template <class Type, class = void>
constexpr bool hasEquality = false;
template <class Type>
constexpr bool hasEquality<Type, std::void_t<decltype(std::declval<Type>() == std::declval<Type>())>> = true;
struct Incomparable {};
static_assert(hasEquality<WeaponSwitcher<int>> && !hasEquality<WeaponSwitcher<Incomparable>>);
}  // namespace

TEST_CASE("Switchers are equal if their states and their weapons are, however long each has run") {
  const WeaponSwitcher<int> hands = play::threeWeapons();
  WeaponSwitcher<int> other = hands;
  play::run(other, 99);
  CHECK(hands == other);
  SECTION("a weapon") { *other.weapon(2) = 31; }
  SECTION("the state") { other.request(1); }
  CHECK(hands != other);
}

TEST_CASE("setCooldown starts or ends a cooldown, and the global one of a weapon that shares it") {
  WeaponSwitcher<int> hands = play::threeWeapons();
  WeaponSpec sharing;
  sharing.sharesWait = true;
  hands.setSpec(0, sharing);
  hands.setSpec(1, sharing);
  REQUIRE(hands.setCooldown(0, seconds(1)));
  CHECK((hands.waitTicks(0) == 60 && hands.waitTicks(1) == 60 && hands.waitTicks(2) == 0));
  CHECK(play::run(hands, 61, play::hold()) == play::Lines{"60 attacked #1 in slot 0"});
  REQUIRE(hands.setCooldown(0, {}));
  CHECK((hands.canAttack() && hands.waitTicks(1) == 0));
  CHECK(hands.setCooldown(3, {}).error == Error::noSuchSlot);
  CHECK(hands.setCooldown(0, seconds(-1)).error == Error::durationNegative);
}
