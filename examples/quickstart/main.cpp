#include <cstdio>
#include <quickswap/weapon_switcher.hpp>

struct Gun {  // any movable type will do
  const char* name;
  int damage;
};

int main() {
  quickswap::WeaponSwitcher<Gun> hands{Gun{"pistol", 10}, Gun{"rifle", 25}};  // 3 slots, 60 Hz

  quickswap::WeaponSpec heavy;
  heavy.attackTime = quickswap::seconds(1.5);
  if (!hands.give(2, Gun{"railgun", 100}, heavy)) return 1;  // the result names the cause

  quickswap::Input input;  // fill it whenever the platform reports something
  input.holdAttack(true);

  for (int tick = 0; tick < 150; ++tick) {  // your fixed update
    if (tick == 10) input.select(2);

    for (const quickswap::Event& event : hands.update(input.consume())) {
      const Gun* gun = hands.weapon(event);  // null if that weapon has left since
      if (gun && event.kind == quickswap::EventKind::attacked) {
        std::printf("tick %3d: %s hits for %d\n", tick, gun->name, gun->damage);
      }
    }
  }
}
