// What the ammo must decide late, from all that is known by then: running dry, the reload key, and its queries.
#include <quickswap/ammo.hpp>

#include "support/armed.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace quickswap;
using armed::Gun;
using armed::Lines;
using Character = armed::Character<>;

namespace {

Gun knife() {
  Gun gun;
  gun.magazine.cost = gun.magazine.altCost = 0;
  return gun;
}

Gun grenade() {
  Gun gun;
  gun.magazine.thrown = true;
  return gun;
}

Gun gunWith(int rounds) {
  Gun gun = armed::loadedGun(0, 8);
  gun.magazine.rounds = rounds;
  return gun;
}

// `first` is #1 and in hand, `second` is #2, and reserve 0 has `spare` rounds.
Character holding(const Gun& first, const Gun& second, int spare, const WeaponSpec& spec = {}) {
  Character character;
  character.hands = decltype(character.hands){first, second};
  REQUIRE(character.hands.setSpec(0, spec));
  REQUIRE(character.ammo.setReserve(0, {spare}));
  return character;
}

WeaponSpec pump(Duration cooldown = milliseconds(900)) {
  WeaponSpec spec;
  spec.attackTime = cooldown;
  spec.swapLock = milliseconds(900);
  return spec;
}

}  // namespace

TEST_CASE("Ammo: shells that come during the swap lock keep the gun in hand") {
  Character character = holding(Gun{}, knife(), 1, pump());
  CHECK(character.run(10, play::hold()) == Lines{"0 attacked #1 in slot 0", "0 ranDry #1 in slot 0"});
  SECTION("with them it fires again at 54") {
    character.ammo.refill(character.hands, 0, 4);
    CHECK(character.run(45, play::hold()) == Lines{"44 attacked #1 in slot 0"});
    CHECK(character.hands.phase() == Phase::ready);
  }
  SECTION("without them it goes at 54") {
    CHECK(character.run(44, play::hold()).empty());
    CHECK(character.hands.phase() == Phase::ready);
    CHECK(character.run(1, play::hold()).empty());
    CHECK(character.hands.phase() == Phase::lowering);
  }
  SECTION("the player's pick of the dry gun stands") {
    character.run(99, play::select(0));
    CHECK(character.hands.heldSlot() == 0);
  }
}

TEST_CASE("Ammo: nor does a click or a swap block decide early that a gun goes") {
  const bool blocked = GENERATE(false, true);
  Character character = holding(Gun{}, knife(), 1, blocked ? WeaponSpec{} : pump(milliseconds(100)));
  character.run(10, play::hold(), {false, blocked});
  Character refilled = character;
  refilled.ammo.refill(refilled.hands, 0, 4);
  refilled.run(200);
  character.run(200);
  CHECK(refilled.hands.heldSlot() == 0);
  CHECK(character.hands.heldSlot() == 1);
}

TEST_CASE("Ammo: the weapon to switch to is chosen when the dry one can go") {
  Gun crossbow;
  crossbow.magazine.type = 1;
  Character character = holding(Gun{}, crossbow, 1, pump());
  character.run(10, play::press());
  character.ammo.refill(character.hands, 1, 1);
  character.run(200);
  CHECK(character.hands.heldSlot() == 1);
}

TEST_CASE("Ammo: a pick in the tick's own input starts no reload, and gets no click") {
  CHECK(holding(gunWith(0), knife(), 9).run(1, play::select(1)).empty());

  Character character = holding(gunWith(0), knife(), 0);
  character.hands.configure({60, Tie::swapFirst, {}, {}, {}});
  Input input = play::select(1);
  input.pressAttack();
  CHECK(character.run(1, input) == Lines{"0 attackRefused #1 in slot 0 (switching)"});
}

TEST_CASE("Ammo: a pick that takes a request back lets the reload start in that tick") {
  Character character = holding(gunWith(0), knife(), 9);
  character.hands.request(1);
  CHECK(character.run(1, play::select(0)) == Lines{"0 reloadStarted #1 in slot 0"});
}

TEST_CASE("Ammo: a grenade that is refilled before the next update stays") {
  Character character = holding(grenade(), knife(), 1);
  CHECK(character.run(1, play::press()).back() == "0 usedUp #1 in slot 0");
  character.ammo.refill(character.hands, 0, 1);
  character.run(99);
  CHECK(character.hands.heldSlot() == 0);
  CHECK(character.hands.usable(0));
}

TEST_CASE("Ammo: one that is wrongly given a second switcher destroys nothing there") {
  Gun loadedGrenade = armed::loadedGun(0, 1);
  loadedGrenade.magazine.thrown = true;
  const Gun other = GENERATE_COPY(knife(), gunWith(0), loadedGrenade);
  Character character = holding(grenade(), knife(), 1);
  decltype(character.hands) left{other};
  character.run(1, play::press());
  static_cast<void>(character.ammo.update(left, {}));
  CHECK(left.weapon(0) != nullptr);
}

TEST_CASE("Ammo: the reload key lapses with its weapon, however quickly that goes") {
  WeaponSpec quick;
  quick.lowerTime = {};
  Character character = holding(gunWith(8), gunWith(4), 90, quick);
  character.run(1, play::press());
  character.ammo.requestReload();
  Input input;
  SECTION("a swap in the same tick") { input.select(1); }
  SECTION("a later swap") {
    character.run(9);
    input.select(1);
  }
  SECTION("equipNow") {
    character.run(9);
    character.hands.equipNow(1);
  }
  CHECK(character.run(200, input).empty());
  CHECK(character.hands.heldSlot() == 1);
}

TEST_CASE("Ammo: the reload key right after equipNow is for the new weapon") {
  Character character = holding(gunWith(8), gunWith(4), 90);
  character.run(1, play::press());
  character.ammo.requestReload();
  character.run(1);
  character.hands.equipNow(1);
  character.ammo.requestReload();
  CHECK(character.run(1) == Lines{"0 reloadStarted #2 in slot 1"});
}

TEST_CASE("Ammo: its queries allow for a reload") {
  Gun slow = gunWith(0);
  slow.magazine.reloadTime = seconds(2);
  Character reloading = holding(slow, knife(), 9);
  reloading.run(11);
  const auto& [hands, ammo] = reloading;
  REQUIRE(ammo.reloadTicks() == 109);
  CHECK_FALSE(ammo.atRest(hands));
  CHECK_FALSE(ammo.canAttack(hands));
  CHECK(ammo.ticksUntilAttack(hands, 0) == 109);
  CHECK(ammo.ticksUntilAttack(hands, 1) == 33);
  CHECK_FALSE(ammo.ticksUntilAttack(hands, 2));
  CHECK_FALSE(ammo.ticksUntilAltAttack(hands, 0));
  reloading.run(109);
  CHECK((ammo.atRest(hands) && ammo.canAttack(hands) && !ammo.canAttack(hands, {true})));

  slow.magazine.autoReload = AutoReload::never;
  const Character stuck = holding(slow, knife(), 9);
  CHECK_FALSE(stuck.ammo.ticksUntilAttack(stuck.hands, 0));
}
