#include "multiplayer/fighter.hpp"

#include <initializer_list>

namespace multiplayer {
namespace {

struct Design {
  int attackMilliseconds;
  int rounds;
  int ammoType;
  int priority;
};

// By slot.
constexpr Design designs[slotCount] = {
    {250, 4, bullets, 3},
    {300, 6, bullets, 1},
    {500, 2, quickswap::noReserve, 0},
    {700, 2, shells, 2},
};

}  // namespace

bool operator==(const Fighter& a, const Fighter& b) {
  return a.hands == b.hands && a.ammo == b.ammo && a.stunTicks == b.stunTicks;
}

quickswap::AmmoReport step(Fighter& fighter, const Command& command) {
  quickswap::Blocks blocks;
  blocks.attack = blocks.swap = fighter.stunTicks > 0;
  if (fighter.stunTicks > 0) --fighter.stunTicks;
  if (command.reload) fighter.ammo.requestReload();
  return fighter.ammo.update(fighter.hands, command.input, blocks);
}

bool arm(Fighter& fighter, Model model) {
  const Design& design = designs[slotOf(model)];
  Gun gun{model, quickswap::fullMagazine(design.ammoType, design.rounds)};
  gun.magazine.thrown = model == Model::grenade;
  quickswap::WeaponSpec spec;
  spec.attackTime = quickswap::milliseconds(design.attackMilliseconds);
  spec.priority = design.priority;
  spec.automatic = model == Model::rifle;
  return static_cast<bool>(fighter.hands.give(slotOf(model), gun, spec));
}

Fighter spawn(Player player) {
  Fighter fighter;
  if (player == ann) {
    for (const Model model : {Model::rifle, Model::pistol, Model::grenade}) arm(fighter, model);
    fighter.ammo.setReserve(bullets, {6});
  } else {
    arm(fighter, Model::shotgun);
    fighter.ammo.setReserve(shells, {4});
  }
  fighter.hands.equipNow(fighter.hands.preferredSlot());
  return fighter;
}

Model modelIn(const Fighter& fighter, int slot) {
  const Gun* const gun = fighter.hands.weapon(slot);
  return gun != nullptr ? gun->model : Model::none;
}

}  // namespace multiplayer
