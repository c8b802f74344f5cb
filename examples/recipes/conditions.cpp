// Stun, ladder, death and respawn. Blocks are worked out afresh each tick, so none can be left on by mistake.
#include "recipe.hpp"

namespace recipes {
namespace {

struct Character {
  Hands hands{Gun{"pistol"}, Gun{"rifle"}};
  bool stunned = false;
  bool onLadder = false;
  bool dead = false;
  WeaponId beforeLadder = WeaponId::none;

  Blocks blocks() const {
    Blocks all;
    all.attack = all.swap = stunned || onLadder || dead;
    return all;
  }

  void grabLadder() {
    onLadder = true;
    beforeLadder = hands.id(hands.wantedSlot());
    hands.requestHolster();
  }
  void leaveLadder() {
    onLadder = false;
    hands.request(hands.slotOf(beforeLadder));
  }

  void die() {
    dead = true;
    hands.holsterNow();
  }
  void respawn() {
    stunned = onLadder = dead = false;
    for (int slot = 0; slot < Hands::slotCount; ++slot) static_cast<void>(hands.take(slot));
    if (hands.give(0, Gun{"pistol"})) hands.equipNow(0);
  }
};

}  // namespace

void conditions() {
  Character hero;
  hero.hands.equipNow(1);
  for (int tick = 0; tick <= 130; ++tick) {
    const auto at = [&](int when, const char* what) {
      if (tick == when) say(tick, "-- {}", what);
      return tick == when;
    };
    if (at(5, "stunned")) hero.stunned = true;
    if (at(15, "recovers")) hero.stunned = false;
    if (at(30, "grabs a ladder")) hero.grabLadder();
    if (at(60, "leaves it")) hero.leaveLadder();
    if (at(100, "dies")) hero.die();
    if (at(120, "respawns")) hero.respawn();

    Input input;
    if (tick % 40 == 10) input.pressAttack();
    if (tick == 10 || tick == 110) input.select(0);
    show(tick, hero.hands, hero.hands.update(input, hero.blocks()));
  }
  showSlots(130, hero.hands);
}

}  // namespace recipes
