// A weapon in each hand. A two-handed one puts the other hand's away, and gives it back afterwards.
#include <quickswap/loadout/two_hands.hpp>

#include "loadout_log.hpp"

void recipes::dualWield() {
  TableSettings settings;
  settings.addWeapon("sword");
  settings.addWeapon("dagger");
  settings.addWeapon("greataxe").hands = 2;
  const TableResult made = makeWeaponTable(settings);
  if (!succeeded(made)) return;

  TwoHands<2> both{made.table};
  if (!succeeded(both.change(Hand::main)->give(0, weaponKind("sword")))) return;
  if (!succeeded(both.change(Hand::main)->give(1, weaponKind("greataxe")))) return;
  if (!succeeded(both.change(Hand::off)->give(0, weaponKind("dagger")))) return;
  for (const Hand hand : {Hand::main, Hand::off}) both.change(hand)->equipNow(0);

  for (int tick = 0; tick < 100; ++tick) {
    Controls right;
    if (tick == 1 || tick == 50 || tick == 99) right.input.pressAttack();
    const Controls left = right;
    if (tick == 10) right.input.select(1);
    if (tick == 60) right.input.select(0);
    for (const LoadoutEvent& event : both.update(right, left)) {
      show(tick, made.table, event, event.hand == Hand::main ? "right: " : "left: ");
    }
  }
}
