// One switcher a hand. A two-handed weapon lives in the right, and holsters the left for as long as it is out.
#include "recipe.hpp"

namespace recipes {
namespace {

bool isTwoHanded(const Gun* gun) { return gun && gun->twoHanded; }

struct BothHands {
  Hands right{Gun{"sword"}, Gun{"greataxe", 40, true}};
  Hands left{Gun{"dagger"}};
  bool leftIsLent = false;
  WeaponId leftHad = WeaponId::none;

  void update(int tick, Input rightInput, Input leftInput) {
    Blocks rightBlocks;
    rightBlocks.busy = isTwoHanded(right.held()) && left.phase() != Phase::bare;
    show(tick, right, right.update(rightInput, rightBlocks), "right: ");

    const bool needed = isTwoHanded(right.held()) || isTwoHanded(right.weapon(right.wantedSlot()));
    if (needed && !leftIsLent) {
      leftHad = left.id(left.wantedSlot());
      left.requestHolster();
    }
    if (!needed && leftIsLent) left.request(left.slotOf(leftHad));
    leftIsLent = needed;

    Blocks leftBlocks;
    leftBlocks.attack = leftBlocks.swap = leftIsLent;
    show(tick, left, left.update(leftInput, leftBlocks), "left: ");
  }
};

}  // namespace

void dualWield() {
  BothHands hands;
  for (int tick = 0; tick < 100; ++tick) {
    Input right;
    if (tick == 1 || tick == 50 || tick == 99) right.pressAttack();
    Input left = right;
    if (tick == 10) right.select(1);
    if (tick == 60) right.select(0);
    hands.update(tick, right, left);
  }
}

}  // namespace recipes
