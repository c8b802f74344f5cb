// Each roll is a statement of its own, because the order of a call's arguments differs between compilers.
#include "proof/loadout/random_play.hpp"

#include <algorithm>
#include <climits>

namespace proof::loadouts {

namespace {

class Inventor {
 public:
  Inventor(Dice& dice, Times times) : dice_(dice), times_(times) {}

  TableSettings table() {
    TableSettings made;
    do {
      made.config = config();
    } while (!validate(made.config));
    made.whenDry = choice<WhenDry>(3);
    for (int type = 0; type < ammoKinds; ++type) made.ammo.push_back({ammoName(type), extreme(4) ? 1'000'000 : 30});
    for (int kind = 0; kind < weaponKinds; ++kind) made.weapons.push_back(weapon(weaponName(kind), ammo(), made));
    return made;
  }

  TableSettings retuned(TableSettings made) {
    for (WeaponSettings& each : made.weapons) {
      if (dice_.oneIn(2)) each = weapon(each.name, each.ammo, made);
      if (dice_.oneIn(4) && each.modes.size() <= 4) std::reverse(each.modes.begin(), each.modes.end());
    }
    std::rotate(made.weapons.begin(), made.weapons.begin() + dice_.below(weaponKinds), made.weapons.end());
    if (dice_.oneIn(2)) std::reverse(made.ammo.begin(), made.ammo.end());
    if (dice_.oneIn(2)) made.ammo.front().capacity = dice_.below(10);
    TableSettings withRules = made;
    withRules.config = config();
    return dice_.oneIn(3) && makeWeaponTable(withRules) ? withRules : made;
  }

  Step update(const Controls& before) {
    Step made;
    Input& input = made.controls.input;
    input.attackHeld = before.input.attackHeld;
    input.altHeld = before.input.altHeld;
    if (dice_.oneIn(3)) input.trackAttack(!input.attackHeld);
    if (dice_.oneIn(input.altHeld ? 2 : 6)) input.trackAlt(!input.altHeld);
    if (dice_.oneIn(10)) input.attackPressed = !input.attackPressed;
    if (dice_.oneIn(20)) input.altPressed = !input.altPressed;
    if (dice_.oneIn(8)) {
      input.pick = dice_.among({Pick::slot, Pick::slot, Pick::slot, Pick::last, Pick::group, Pick::holster});
      input.target = static_cast<std::int8_t>(dice_.below(slots + 1));
    }
    if (dice_.oneIn(20)) input.step(dice_.from(-2, 2));
    made.controls.reload = dice_.oneIn(8);
    made.controls.mode = dice_.oneIn(10);
    if (dice_.oneIn(4)) made.blocks = {dice_.oneIn(4), dice_.oneIn(3), dice_.oneIn(4), dice_.oneIn(3)};
    if (dice_.oneIn(2)) made.repeats = dice_.below(times_ == Times::brief ? 6 : 30);
    return made;
  }

  Step call() {
    Step made;
    made.deed = static_cast<Deed>(dice_.from(1, static_cast<int>(Deed::setWhenDry)));
    if (dice_.oneIn(3)) made.deed = dice_.among({Deed::give, Deed::pickUp, Deed::refill, Deed::request});
    made.slot = dice_.oneIn(16) ? dice_.among({-1, slots, INT_MIN, INT_MAX}) : dice_.below(slots);
    made.number = dice_.oneIn(16) ? dice_.among({-1, altMode, 1'000'000, INT_MAX}) : dice_.below(4);
    if (made.deed == Deed::setUsable && dice_.oneIn(2)) made.number = 3;
    if (made.deed == Deed::setWhenDry) made.number = dice_.below(4);
    if (made.deed == Deed::refill && dice_.oneIn(2)) made.number = dice_.below(20);
    if (made.deed == Deed::setCooldown || made.deed == Deed::setSwapLock)
      made.time = extreme(8) ? seconds(301) : time();
    if (made.deed == Deed::configure) made.config = config();
    if (made.deed == Deed::setSpeed) {
      made.slot = speed();
      made.number = speed();
    }
    return made;
  }

 private:
  bool extreme(int oneIn) { return times_ == Times::extreme && dice_.oneIn(oneIn); }

  template <class Choice>
  Choice choice(int count) {
    return static_cast<Choice>(dice_.below(count));
  }

  Duration time() {
    if (extreme(8)) return microseconds(dice_.among({1, 8, 600, 10'000'000, 300'000'000, dice_.below(300'000'000)}));
    if (dice_.oneIn(8)) return {};
    if (times_ == Times::realistic) return milliseconds(dice_.oneIn(2) ? dice_.below(600) : 50 * dice_.below(8));
    return dice_.oneIn(2) ? microseconds(dice_.below(70'000)) : ticks(dice_.below(4), 60);
  }
  Duration timeOneIn(int count) { return dice_.oneIn(count) ? time() : Duration{}; }

  int speed() {
    if (extreme(3)) return dice_.among({25, 1000, 24, 1001, INT_MIN});
    return dice_.oneIn(2) ? dice_.from(50, 250) : 100;
  }

  Config config() {
    Config made;
    made.tickRate = dice_.among<TickRate>({60, 60, 60, {120, 2}, 20, 30, 64, 128, {200, 3}, {60000, 1001}});
    if (extreme(2)) made.tickRate = dice_.among<TickRate>({1, 1000, {65535, 65535}, {65535, 66}, {977, 13}, 0});
    made.tie = choice<Tie>(2);
    made.ownWeapon = choice<OwnWeapon>(3);
    made.whileRaising = choice<WhileRaising>(2);
    made.attackBuffer = timeOneIn(2);
    return made;
  }

  std::string ammo() { return dice_.oneIn(4) ? "" : ammoName(dice_.below(ammoKinds)); }

  FireMode mode(int magazine, TickRate rate) {
    FireMode made;
    made.lock = timeOneIn(3);
    made.automatic = !dice_.oneIn(4);
    if (dice_.oneIn(4)) made.cost = dice_.below(magazine == 1 ? 2 : 3);
    made.windUp = timeOneIn(4);
    if (dice_.oneIn(3)) made.burst = extreme(4) ? 32 : dice_.from(2, 4);
    made.gap = time();
    made.onSwap = choice<OnSwap>(3);
    made.recovery = timeOneIn(4);
    made.charge = timeOneIn(4);
    if (made.charge == Duration{} && dice_.oneIn(3)) made.onRelease = OnRelease::stop;
    made.minCharge = timeOneIn(2);
    if (const Duration longest = timeOneIn(2); longest >= made.minCharge) made.maxHold = longest;
    made.spinUp = timeOneIn(5);
    made.spinDown = timeOneIn(2);
    if (dice_.oneIn(3)) made.heat = dice_.among({100.0, 50.0, 33.333333, 25.0, 7.5, 0.000001});
    made.active = timeOneIn(4);
    made.window = time();

    const auto lastShot = [&] {
      return made.windUp.microseconds() + std::int64_t{made.gap.microseconds()} * (made.burst - 1);
    };
    if (lastShot() > 300'000'000) made.gap = {};
    made.cooldown = std::min(microseconds(lastShot() + time().microseconds()), seconds(300));
    const Duration least = microseconds(ticks(1, rate).microseconds() / (32 / made.burst) * 11 / 10);
    if (made.cooldown > Duration{}) made.cooldown = std::max(made.cooldown, least);
    return made;
  }

  void addAmmo(WeaponSettings& made) {
    made.magazine = dice_.oneIn(4) ? 0 : dice_.from(1, extreme(4) ? 100 : 6);
    made.chamber = dice_.oneIn(3);
    if (dice_.oneIn(3)) made.rounds = dice_.below(made.magazine + 1);
    made.reload = time();
    if (dice_.oneIn(3)) made.emptyReload = time();
    if (dice_.oneIn(3)) made.shells = dice_.from(1, 2);
    made.reloadStart = timeOneIn(3);
    made.autoReload = choice<AutoReload>(3);
    made.onReturn = choice<OnReturn>(3);
    made.thrown = dice_.oneIn(6);
    made.click = timeOneIn(3);
  }

  void addModes(WeaponSettings& made, TickRate rate) {
    const int count = dice_.oneIn(2) ? 1 : dice_.from(2, 4);
    const auto anyName = [&] { return dice_.oneIn(3) ? modeOf(made, dice_.below(count)).name : ""; };
    made.modes.clear();
    for (int index = 0; index < count; ++index) {
      FireMode& added = made.modes.emplace_back(mode(made.magazine, rate));
      if (!dice_.oneIn(4)) added.name = "mode" + std::to_string(index);
    }
    for (FireMode& each : made.modes) each.then = anyName();
    if (!dice_.oneIn(2)) return;
    made.alt = mode(made.magazine, rate);
    made.alt->then = anyName();
    if (dice_.oneIn(2)) made.alt->ammo = ammo();
  }

  WeaponSettings weapon(const std::string& name, const std::string& ammoType, const TableSettings& table) {
    WeaponSettings made{name};
    made.ammo = ammoType;
    made.lower = time();
    made.raise = time();
    if (dice_.oneIn(3)) made.firstRaise = time();
    made.priority = dice_.from(-1, 1);
    made.group = dice_.below(3);
    made.cycle = !dice_.oneIn(5);
    made.shared = dice_.oneIn(4);
    made.fallback = !dice_.oneIn(5);
    made.freshPress = dice_.oneIn(3);
    made.hands = dice_.oneIn(3) ? 2 : 1;
    made.cooling = times_ == Times::brief ? dice_.among({600.0, 1500.0, 333.3, 0.0}) : dice_.among({40.0, 125.5, 0.0});
    if (extreme(3)) made.cooling = dice_.among({100'000.0, 0.01});
    made.lockout = timeOneIn(2);
    addAmmo(made);
    addModes(made, table.config.tickRate);
    return made;
  }

  Dice& dice_;
  Times times_;
};

}  // namespace

// From dice of its own, or it would use up a fuzzer's bytes before any play.
TableSettings randomTable(Dice& dice, Times times) {
  Dice own{static_cast<std::uint64_t>(dice.below(1 << 24))};
  return Inventor{own, times}.table();
}

TableSettings retuned(TableSettings table, Dice& dice, Times times) {
  return Inventor{dice, times}.retuned(std::move(table));
}

std::vector<Step> randomOpening(Dice& dice) {
  std::vector<Step> steps;
  for (int slot = 0; slot < slots; ++slot) {
    if (!dice.oneIn(6)) steps.push_back({Deed::give, slot, dice.below(weaponKinds)});
  }
  for (int type = 0; type < ammoKinds; ++type) steps.push_back({Deed::refill, type, dice.below(20)});
  return steps;
}

Step randomUpdate(Dice& dice, Times times, const Controls& before) { return Inventor{dice, times}.update(before); }

Step randomStep(Dice& dice, Times times, const Controls& before) {
  return dice.oneIn(4) ? Inventor{dice, times}.call() : randomUpdate(dice, times, before);
}

std::vector<Step> randomSteps(Dice& dice, Times times, int length) {
  std::vector<Step> steps = randomOpening(dice);
  Controls fingers;
  for (int count = 0; count < length && !dice.usedUp(); ++count) {
    const Step& step = steps.emplace_back(randomStep(dice, times, fingers));
    if (step.deed == Deed::update) fingers = step.controls;
  }
  return steps;
}

}  // namespace proof::loadouts
