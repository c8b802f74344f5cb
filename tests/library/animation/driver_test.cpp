#include <limits>

#include "support/catch.hpp"
#include "support/watched.hpp"

using namespace quickswap;
using play::Lines;

namespace {

// Weapon 30 is a club. The first frame is over.
struct Actor : watched::Character {
  AnimationDriver driver;
  Locomotion motion;

  Actor() {
    setTimes(2, 3, 4);
    run(1);
  }

  AnimationCommands frame(Input input = {}) {
    tick(input);
    return driver.update(tracker.nextView(), motion, [](std::uint32_t weapon) { return weapon == 30; });
  }

  // Like play::run: a line for each frame that has commands.
  Lines run(int frames, Input input = {}) {
    Lines lines;
    for (int index = 0; index < frames; ++index) {
      const AnimationCommands commands = frame(input.consume());
      if (!commands.empty()) lines.push_back(fmt::format("{} {}", index, commands));
    }
    return lines;
  }
};

WeaponView readyWith(std::uint32_t weapon) {
  WeaponView view;
  view.weapon = weapon;
  view.phase = Phase::ready;
  view.drawn = true;
  return view;
}

std::string eventsOf(const AnimationCommands& commands) {
  AnimationCommands events;
  for (const AnimationCommand& command : commands) {
    if (!isVariable(command.cue)) events.add(command);
  }
  return fmt::format("{}", events);
}

}  // namespace

TEST_CASE("The first frame sets a graph up from nothing, and a quiet one says nothing") {
  AnimationDriver driver;
  CHECK(fmt::format("{}", driver.update(readyWith(7))) ==
        "[equip 7, gunDown=0, attackReady=1, attacking=0, firing=0, reloading=0, aiming=0, ready, "
        "speed=0, direction=0, sprinting=0, sneaking=0, airborne=0]");
  CHECK(driver.update(readyWith(7)).empty());
  CHECK(eventsOf(AnimationDriver{}.update({})) == "[equip nothing]");
}

TEST_CASE("A driver that starts late plays no old attack, and one that starts with its tracker misses none") {
  watched::Character character;
  character.tick(play::press());
  CHECK(eventsOf(AnimationDriver{}.update(character.tracker.nextView())) == "[equip 10, ready, singleShot=1]");
  CHECK(eventsOf(AnimationDriver{}.update(character.tracker.nextView())) == "[equip 10, ready]");
}

TEST_CASE("A swap holsters, equips, writes every variable again, and draws") {
  Actor actor;
  actor.motion.speed = 2;
  actor.stance.aiming = true;
  actor.run(1);
  CHECK(actor.run(9, play::select(1)) ==
        Lines{"0 [attackReady=0, holster=0.5]",
              "1 [equip 20, gunDown=0, attackReady=0, attacking=0, firing=0, reloading=0, aiming=1, draw, "
              "speed=2, direction=0, sprinting=0, sneaking=0, airborne=0]",
              "4 [attackReady=1, ready]"});
}

TEST_CASE("Empty hands load the unarmed graph, and the same weapon drawn again is equipped again") {
  Actor actor;
  CHECK(eventsOf(actor.frame(play::select(1))) == "[holster=0.5]");
  CHECK(eventsOf(actor.frame(play::select(0))) == "[equip 10, draw]");
  actor.hands.holsterNow();
  CHECK(actor.run(3) == Lines{"0 [equip nothing, gunDown=1, attackReady=0, attacking=0, firing=0, reloading=0, "
                              "aiming=0, unarmed, speed=0, direction=0, sprinting=0, sneaking=0, airborne=0]"});
}

TEST_CASE("A reversal starts the other clip partway, with no equip") {
  Actor actor;
  actor.setTimes(4, 8, 4);
  Config config;
  config.ownWeapon = OwnWeapon::reverse;
  actor.hands.configure(config);
  CHECK(actor.run(2, play::select(1)) == Lines{"0 [attackReady=0, holster=0.25]"});
  CHECK(actor.run(9, play::select(0)) == Lines{"0 [draw=0.625]", "3 [attackReady=1, ready]"});
}

TEST_CASE("A weapon can be equipped but lowered") {
  Actor actor;
  actor.stance.lowered = true;
  CHECK(actor.run(3) == Lines{"0 [gunDown=1, attackReady=0, gunDownEnter]"});
  CHECK(actor.run(1, play::select(1)) == Lines{"0 [gunDownExit, holster=0.5]"});
  CHECK(eventsOf(actor.frame()) == "[equip 20, draw]");
  CHECK(actor.run(5) == Lines{"2 [gunDownEnter]"});
  actor.stance.lowered = false;
  CHECK(actor.run(3) == Lines{"0 [gunDown=0, attackReady=1, gunDownExit, ready]"});
}

TEST_CASE("Each kind of single attack has its own event") {
  Actor actor;
  CHECK(actor.run(4, play::press()) == Lines{"0 [attacking=1, singleShot=1]", "1 [attacking=0]"});
  Input alt;
  alt.pressAlt();
  CHECK(actor.run(4, alt) == Lines{"0 [attacking=1, altAttack=1]", "1 [attacking=0]"});
  actor.motion.speed = 3;
  CHECK(actor.run(4, play::press()) ==
        Lines{"0 [attacking=1, speed=3, moveStart, upperBodyShot=1]", "1 [attacking=0]"});
  actor.run(5, play::select(2));
  CHECK(actor.run(6, play::hold()) ==
        Lines{"0 [attacking=1, melee=1]", "1 [attacking=0]", "4 [attacking=1, melee=1]", "5 [attacking=0]"});
}

TEST_CASE("Automatic fire starts once and ends once, however it ends") {
  Actor actor;
  CHECK(actor.run(6, play::hold()) == Lines{"0 [attacking=1, firing=1, autoFireStart, autoShot=1]", "4 [autoShot=1]"});

  SECTION("by letting go") { CHECK(actor.run(9) == Lines{"0 [attacking=0, firing=0, autoFireEnd]"}); }
  SECTION("by a stun, when the next round is due") {
    actor.blocks.attack = true;
    CHECK(actor.run(9, play::hold()) == Lines{"2 [attacking=0, firing=0, autoFireEnd]"});
  }
  SECTION("by a theft, and the end names the weapon that fired") {
    static_cast<void>(actor.hands.take(0));
    const AnimationCommands commands = actor.frame(play::hold());
    CHECK(eventsOf(commands) == "[equip nothing, unarmed, autoFireEnd]");
    CHECK(commands[commands.size() - 1].weapon == 10);
  }
}

TEST_CASE("Reloads and aiming are levels with an edge at each end") {
  Actor actor;
  actor.stance.aiming = true;
  CHECK(actor.run(3) == Lines{"0 [aiming=1, aimStart]"});
  actor.stance = {false, false, true};
  CHECK(actor.run(3) == Lines{"0 [attackReady=0, reloading=1, aiming=0, aimEnd, reloadStart]"});
  actor.stance = {};
  CHECK(actor.run(3) == Lines{"0 [attackReady=1, reloading=0, reloadEnd]"});
}

TEST_CASE("Locomotion is written when it changes, and a number that is none counts as 0") {
  Actor actor;
  actor.motion = {4, 90, true, true, true};
  CHECK(actor.run(3) == Lines{"0 [speed=4, direction=90, sprinting=1, sneaking=1, airborne=1, "
                              "moveStart, sprintStart, sneakStart, takeOff]"});
  actor.motion = {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::quiet_NaN()};
  CHECK(actor.run(3) == Lines{"0 [speed=0, direction=0, sprinting=0, sneaking=0, airborne=0, "
                              "moveStop, sprintStop, sneakStop, land]"});
}

TEST_CASE("A frame in which everything happens keeps the order of the stages") {
  Actor actor;
  actor.hands.equipNow(1);
  actor.motion.speed = 1;
  Lines stages;
  for (const AnimationCommand& command : actor.frame(play::press())) {
    const std::string stage = fmt::format("{}", stageOf(command.cue));
    if (stages.empty() || stages.back() != stage) stages.push_back(stage);
  }
  CHECK(stages == Lines{"equip", "drawVariables", "drawEvents", "locomotionVariables", "locomotionEvents", "attacks"});
}

TEST_CASE("Attacks are counted across the wrap, and a count that falls is none") {
  AnimationDriver driver;
  WeaponView view = readyWith(7);
  view.attacks = UINT32_MAX;
  static_cast<void>(driver.update(view));
  view.attacks = 2;
  CHECK(eventsOf(driver.update(view)) == "[singleShot=3]");
  view.attacks = 0;
  CHECK(eventsOf(driver.update(view)) == "[]");
}

TEST_CASE("A second hand has its own commands, stage by stage") {
  AnimationDriver driver;
  WeaponView right = readyWith(7);
  WeaponView left = readyWith(8);
  CHECK(eventsOf(driver.updateBoth(right, left)) == "[equip 7, off equip 8, ready, off ready]");
  right.attacks = left.attacks = 1;
  left.firing = true;
  CHECK(fmt::format("{}", driver.updateBoth(right, left)) ==
        "[attacking=1, off attacking=1, off firing=1, singleShot=1, off autoFireStart, off autoShot=1]");

  SECTION("its equip writes the variables of both") {
    CHECK(fmt::format("{}", driver.updateBoth(right, readyWith(9))) ==
          "[off equip 9, gunDown=0, attackReady=1, attacking=0, firing=0, reloading=0, aiming=0, off gunDown=0, "
          "off attackReady=1, off attacking=0, off firing=0, off reloading=0, off aiming=0, off ready, "
          "speed=0, direction=0, sprinting=0, sneaking=0, airborne=0, off autoFireEnd]");
  }
  SECTION("once it is no longer passed, it goes bare") {
    CHECK(eventsOf(driver.update(right)) == "[off equip nothing, off unarmed, off autoFireEnd]");
    CHECK(driver.update(right).empty());
  }
}
