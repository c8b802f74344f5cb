// Updates and calls. The rules' many corners are in tests/scenarios.
#include <chrono>
#include <climits>
#include <quickswap/weapon_switcher.hpp>
#include <utility>

#include "support/catch.hpp"
#include "support/play.hpp"

using namespace quickswap;
using namespace std::chrono_literals;
using play::Lines;

TEST_CASE("A switcher built from weapons has the first one ready") {
  WeaponSwitcher<int> hands{10, 20};
  CHECK(*hands.held() == 10);
  CHECK(hands.firstEmptySlot() == 2);
  CHECK(play::run(hands, 50, play::press()) ==
        Lines{"0 equipped #1 in slot 0", "0 ready #1 in slot 0", "0 attacked #1 in slot 0"});
}

TEST_CASE("An empty switcher is bare, and draws what it is given") {
  WeaponSwitcher<int> hands;
  CHECK(play::run(hands, 5, play::press()) == Lines{"0 attackRefused (noWeapon)"});
  const GiveResult given = hands.give(1, 7);
  REQUIRE(given);
  CHECK(given.id == hands.id(1));
  CHECK(play::run(hands, 50) == Lines{"0 equipped #1 in slot 1", "0 raising #1 in slot 1", "20 ready #1 in slot 1"});
}

TEST_CASE("The attack goes out before the swap") {
  auto hands = play::threeWeapons();
  Input input = play::select(2);
  input.pressAttack();
  CHECK(play::run(hands, 50, input) == Lines{"0 attacked #1 in slot 0", "0 lowering #1 in slot 0",
                                             "11 unequipped #1 in slot 0", "11 equipped #3 in slot 2",
                                             "11 raising #3 in slot 2", "32 ready #3 in slot 2"});
}

TEST_CASE("One update can fill the list of events") {
  auto hands = play::threeWeapons();
  WeaponSpec instant;
  instant.lowerTime = instant.raiseTime = 0s;
  REQUIRE(hands.setSpec(1, instant));
  REQUIRE(hands.setSpec(2, instant));
  REQUIRE(hands.equipNow(1));
  REQUIRE(hands.request(2));
  Input input = play::select(9);
  input.pressAttack();
  const Lines lines = play::run(hands, 1, input);
  CHECK(lines == Lines{"0 unequipped #1 in slot 0", "0 equipped #2 in slot 1", "0 ready #2 in slot 1",
                       "0 attacked #2 in slot 1", "0 swapRefused (noWeapon)", "0 lowering #2 in slot 1",
                       "0 unequipped #2 in slot 1", "0 equipped #3 in slot 2", "0 raising #3 in slot 2",
                       "0 ready #3 in slot 2"});
  CHECK(lines.size() == Events::capacity);
}

TEST_CASE("A handler may change the switcher while it reads events") {
  auto hands = play::threeWeapons();
  Input input = play::select(1);
  input.pressAttack();
  const Events events = hands.update(input);
  REQUIRE(events.size() == 2);
  REQUIRE(hands.exchangeSlots(0, 2));
  CHECK(*hands.weapon(events[0]) == 10);
  CHECK(*hands.weapon(events[0].id) == 10);
  CHECK(std::as_const(hands).weapon(WeaponId::none) == nullptr);
  REQUIRE(hands.take(2));
  REQUIRE(hands.give(2, 99));
  CHECK(hands.weapon(events[1]) == nullptr);
  CHECK(play::run(hands, 2) == Lines{"0 unequipped #1", "0 bare", "1 equipped #2 in slot 1", "1 raising #2 in slot 1"});
}

TEST_CASE("Input with junk in its fields is refused") {
  auto hands = play::threeWeapons();
  Input input;
  input.pick = static_cast<Pick>(200);
  CHECK(play::run(hands, 2, input) == Lines{"0 swapRefused (noWeapon)"});
  input.pick = GENERATE(Pick::slot, Pick::group);
  input.target = GENERATE(as<std::int8_t>{}, -128, -2, 3, 127);
  CHECK(play::run(hands, 2, input) == Lines{"0 swapRefused (noWeapon)"});
}

TEST_CASE("A call on a slot with no weapon names the cause and changes nothing") {
  WeaponSwitcher<int> hands{10, 20};
  const auto before = hands.state();
  const int slot = GENERATE(INT_MIN, -2, -1, 2, 3, 256, INT_MAX);
  const Error cause = slot == 2 ? Error::slotEmpty : Error::noSuchSlot;
  CHECK(hands.request(slot).error == cause);
  CHECK(hands.equipNow(slot).error == cause);
  CHECK(hands.suggest(slot).error == cause);
  CHECK(hands.suggestIfBetter(slot).error == cause);
  CHECK(hands.setUsable(slot, false).error == cause);
  CHECK(hands.setSpec(slot, {}).error == cause);
  CHECK_FALSE(hands.take(slot));
  if (slot != 2) {
    CHECK(hands.give(slot, 1).error == cause);
    CHECK(hands.exchangeSlots(0, slot).error == cause);
    CHECK(hands.exchangeSlots(slot, 0).error == cause);
  }
  CHECK(hands.state() == before);
}

TEST_CASE("A value past the limits names the cause and changes nothing") {
  WeaponSwitcher<int> hands{10, 20};
  const auto before = hands.state();
  WeaponSpec slow;
  slow.raiseTime = 301s;
  Config fast;
  fast.tickRate = 1001;
  CHECK(hands.give(0, 1).error == Error::slotFull);
  CHECK(hands.give(2, 1, slow).error == Error::durationTooLong);
  CHECK(hands.give(2, Dropped<int>{1, {}, true, true, 1201s}).error == Error::durationTooLong);
  CHECK(hands.setSpec(0, slow).error == Error::durationTooLong);
  CHECK(hands.setSpeed(24, 200).error == Error::speedOutOfRange);
  CHECK(hands.setSpeed(200, 1001).error == Error::speedOutOfRange);
  CHECK(hands.setSwapLock(-1ms).error == Error::durationNegative);
  CHECK(hands.configure(fast).error == Error::rateOutOfRange);
  CHECK(hands.state() == before);
  hands.holsterNow();
  CHECK(hands.setSwapLock(1s).error == Error::nothingHeld);
}

TEST_CASE("A dropped weapon keeps its spec, flags and cooldown in another character's hands") {
  auto hands = play::threeWeapons();
  WeaponSpec heavy;
  heavy.attackTime = 2s;
  REQUIRE(hands.setSpec(0, heavy));
  play::run(hands, 30, play::press());
  REQUIRE(hands.setUsable(0, true, false));
  const auto dropped = hands.take(0);
  REQUIRE(dropped);
  CHECK(dropped->wait == 1500ms);

  WeaponSwitcher<int, 1> thief;
  REQUIRE(thief.configure({TickRate{100}, {}, {}, {}, {}}));
  REQUIRE(thief.give(0, *dropped));
  CHECK(*thief.spec(0) == heavy);
  CHECK(thief.mainUsable(0));
  CHECK_FALSE(thief.altUsable(0));
  CHECK(thief.waitProgress(0) == 0.25F);
  CHECK(play::run(thief, 200, play::hold()) == Lines{"0 equipped #1 in slot 0", "0 raising #1 in slot 0",
                                                     "34 ready #1 in slot 0", "150 attacked #1 in slot 0"});
}

TEST_CASE("The longest wait at the highest rate runs to the tick") {
  auto hands = play::threeWeapons({TickRate{1000}, {}, {}, {}, {}});
  WeaponSpec slowest;
  slowest.attackTime = 300s;
  REQUIRE(hands.setSpec(0, slowest));
  REQUIRE(hands.setSpeed(100, 25));
  play::run(hands, 65'534);  // so that the wait starts when the clock is at its largest
  CHECK(play::run(hands, 1'200'001, play::hold()) == Lines{"0 attacked #1 in slot 0", "1200000 attacked #1 in slot 0"});
}

TEST_CASE("The last of 64 slots is reached by a pick and by a step") {
  WeaponSwitcher<int, 64> hands{1};
  REQUIRE(hands.give(63, 2));
  Input back;
  back.step(-1);
  const bool byStep = GENERATE(false, true);
  play::run(hands, 33, byStep ? back : play::select(63));
  CHECK(hands.heldSlot() == 63);
}

TEST_CASE("When ids wrap, they pass over none and over those in use") {
  auto hands = play::threeWeapons();
  auto state = hands.state();
  state.lastId = WeaponId{UINT32_MAX};
  REQUIRE(hands.restore(state));
  REQUIRE(hands.take(0));  // its id is not free until `unequipped` is reported
  CHECK(hands.give(0, 40).id == WeaponId{4});
}

TEST_CASE("Held fire keeps its beat for a day, which is more units than 32 bits hold") {
  constexpr int day = 24 * 60 * 60 * 60;
  constexpr int beat = 90;
  WeaponSwitcher<int> hands{10};
  WeaponSpec spec;
  spec.attackTime = ticks(beat, 60);
  REQUIRE(hands.setSpec(0, spec));
  play::run(hands, 1);  // reports the first weapon
  const Input held = play::hold();
  int tick = 0;
  while (tick < day && hands.update(held).size() == (tick % beat == 0 ? 1 : 0)) ++tick;
  CHECK(tick == day);
}
