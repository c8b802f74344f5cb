// The other player of the Fallout 4 recipe, who follows a script. The weapons' figures are made up.
#pragma once
#include <quickswap/loadout/replication.hpp>

#include "loadout_log.hpp"

namespace recipes {

// Each is named after its folder of clips.
inline TableSettings wastelandWeapons() {
  TableSettings table;
  table.ammo = {{"rounds"}};
  WeaponSettings& pistol = table.addWeapon("44Pistol");
  pistol.ammo = "rounds";
  pistol.magazine = 6;
  pistol.reload = milliseconds(250);
  pistol.modes[0].cooldown = milliseconds(200);
  pistol.modes[0].automatic = false;

  FireMode& minigun = table.addWeapon("Minigun").modes[0];
  minigun.cooldown = rpm(1200);
  minigun.spinUp = milliseconds(250);

  table.addWeapon("Club").modes[0].windUp = milliseconds(100);
  table.addWeapon("GaussRifle").modes[0].charge = milliseconds(300);
  table.addWeapon("LaserMusket").modes[0].charge = milliseconds(300);

  FireMode& grenade = table.addWeapon("Grenade").modes[0];
  grenade.charge = seconds(2);
  grenade.windUp = milliseconds(150);
  return table;
}

struct Wastelander {
  static constexpr float runningSpeed = 4;

  explicit Wastelander(const WeaponTable& table) : weapons(table) {
    for (int slot = 0; slot < table.weaponCount(); ++slot) succeeded(weapons.give(slot, table.row(slot).kind));
    weapons.refill(ammoKind("rounds"), 12);
    weapons.equipNow(0);
  }

  void update(int tick) {
    const auto during = [tick](int start, int end) { return tick >= start && tick < end; };
    Controls controls;
    Input& input = controls.input;
    if (tick == 5 || tick == 40 || tick == 75 || tick == 130 || tick == 270) input.pressAttack();
    if (tick == 90) controls.pressReload();
    input.holdAttack(during(190, 225) || during(320, 340) || during(390, 410) || during(460, 470));
    for (const int slot : {1, 2, 3, 4, 5}) {
      constexpr int pickTicks[] = {0, 150, 230, 280, 350, 420};
      if (tick == pickTicks[slot]) input.select(slot);
    }
    if (tick == 490) input.holster();
    motion.speed = during(70, 85) ? runningSpeed : 0;

    Stance stance;
    stance.aiming = during(35, 50);
    // A game would block attacks meanwhile. This one does not, to show a refusal.
    stance.lowered = during(120, 140);
    tracker.observe(weapons, controls, weapons.update(controls), stance);
  }

  Loadout<6> weapons;
  LoadoutTracker tracker;
  Locomotion motion;
};

}  // namespace recipes
