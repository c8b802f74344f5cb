// The loadout's one shortcut. After the rules have run, it notes for how many ticks they would only let time pass,
// were the triggers and the blocks to stay as they are. Any other controls run the rules. Waking early is always safe.
#pragma once
#include <cstdint>

#include "../../base/inlining.hpp"
#include "rules.hpp"

namespace quickswap::detail {

template <int SlotCount>
class QuietPlan {
 public:
  // `held` has only the held triggers. `settled`: a tick just like the next one has run, and did nothing.
  QuietPlan(LoadoutBody<SlotCount>& body, const Controls& held, const LoadoutBlocks& blocks, bool settled)
      : body_(body), hand_(body.hand) {
    body.spinStep = 0;
    if (body.memory.usedUp != WeaponId::none) wakeIn(0);
    if (body.anyHeat) planHeat();
    if (body.hands.phase() == Phase::ready) {
      const ReadyWeapon<SlotCount> weapon{body, held.input, blocks};
      if (hand_.switchesIfDry || hand_.modeSteps > 0 || (!settled && mayAct(weapon))) wakeIn(0);
      planActivity(weapon);
      planSpin(weapon);
      if (hand_.comboMode != noMode) wakeIn((hand_.comboLeft + unitsPerTick - 1) / unitsPerTick);
    }
    body.quietBits = bitsOf(held, blocks);
    body.quietUntil = tickCount_;
  }

 private:
  void wakeIn(std::int64_t tickCount) { tickCount_ = static_cast<int>(lesser<std::int64_t>(tickCount_, tickCount)); }

  // The switcher itself wakes when a cooldown ends.
  bool mayAct(const ReadyWeapon<SlotCount>& weapon) const {
    if (hand_.clicked || hand_.reloadRequested || body_.hands.held()->reloadLeft > Duration{}) return true;
    if (body_.hands.waitTicks(body_.hands.heldSlot()) > 0) return false;
    return weapon.isHeld(false) || weapon.isHeld(true) || hand_.recovery > 0 || weapon.wantsReload(false);
  }

  void planActivity(const ReadyWeapon<SlotCount>& weapon) {
    if (hand_.activity == Activity::reloading) wakeIn(toWholeTicks(hand_.reload.left) - 1);
    if (!body_.isFiring()) return;
    const ModeRow& mode = weapon.activeMode();
    const bool held = weapon.isHeld(hand_.mode == altMode);
    if (hand_.activity == Activity::charging) {
      if (!held) wakeIn(toWholeTicks(hand_.charge.until(mode.minCharge, body_.rate())));
      if (mode.maxHold > Duration{}) wakeIn(toWholeTicks(hand_.charge.until(mode.maxHold, body_.rate())));
    }
    const AttackState& attack = hand_.attack;
    if (attack.shotsLeft > 0) wakeIn(mode.onRelease == OnRelease::stop && !held ? 0 : toWholeTicks(attack.nextShot));
    if (attack.live) wakeIn(toWholeTicks(attack.blowLeft));
  }

  void planSpin(const ReadyWeapon<SlotCount>& weapon) {
    body_.spinStep = weapon.spinStep();
    if (body_.spinStep > 0 && hand_.spin.level < SpinState::full) wakeIn(hand_.spin.ticksUntilFull(body_.spinStep));
  }

  void planHeat() {
    for (int slot = 0; slot < SlotCount; ++slot) {
      const CarriedWeapon* const weapon = body_.hands.weapon(slot);
      if (weapon == nullptr || !weapon->heat.overheated) continue;
      if (const std::optional<int> left = weapon->heat.ticksUntilCooled(*weapon->row, body_.rate())) wakeIn(*left - 1);
    }
  }

  LoadoutBody<SlotCount>& body_;
  const HandState& hand_;
  int tickCount_ = 65'536;  // as many as can be caught up on at once
};

template <int SlotCount>
QUICKSWAP_DETAIL_OUT_OF_LINE LoadoutEvents runRules(LoadoutBody<SlotCount>& body, const Controls& controls,
                                                    const LoadoutBlocks& blocks, bool everyHoldRepeats = false) {
  const auto isCoolingDown = [&] { return body.hands.waitTicks(body.hands.heldSlot()) > 0; };
  Controls held;
  held.input.attackHeld = controls.input.attackHeld;
  held.input.altHeld = controls.input.altHeld;

  body.wake();
  const bool wasCoolingDown = isCoolingDown();
  LoadoutEvents events;
  const bool changed = LoadoutTick<SlotCount>{body, controls, blocks, events}.run(everyHoldRepeats);
  const bool settled = events.empty() && !changed && controls == held && wasCoolingDown == isCoolingDown();
  QuietPlan<SlotCount>{body, held, blocks, settled};
  return events;
}

template <int SlotCount>
inline LoadoutEvents update(LoadoutBody<SlotCount>& body, const Controls& controls, LoadoutBlocks blocks) {
  if (bitsOf(controls, blocks) != body.quietBits || !body.skip(1))
    return runRules(body, controls, LoadoutBlocks{blocks});
  return {};
}

}  // namespace quickswap::detail
