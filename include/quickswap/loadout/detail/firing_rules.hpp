// Step 3 of a loadout's update: what the weapon that is drawn does, as docs/firing.md tells it.
#pragma once
#include <cstdint>

#include "ready_weapon.hpp"
#include "reporter.hpp"

namespace quickswap::detail {

template <int SlotCount>
class FiringStep : ReadyWeapon<SlotCount> {
 public:
  // `told` is the blocks that the switcher's tick reads.
  FiringStep(const ReadyWeapon<SlotCount>& weapon, SwitcherTick<SlotCount>& tick, Blocks& told,
             Reporter<SlotCount>& reporter, bool everyHoldRepeats)
      : Base(weapon), tick_(tick), told_(told), reporter_(reporter), everyHoldRepeats_(everyHoldRepeats) {}

  void run() {
    const bool wasDry = hand_.switchesIfDry && staysDry();
    hand_.switchesIfDry = wasDry;

    // What is under way goes on, or ends.
    if (blocks_.attack) stun();
    if (hand_.activity == Activity::attacking) continueAttack();
    if (hand_.activity == Activity::charging) continueCharge();
    if (hand_.activity == Activity::reloading || hand_.reloadRequested || weapon_.reloadLeft > Duration{})
      reviewReload();

    // Between attacks.
    if (hand_.modeSteps > 0 && !isOccupied() && body_.takeModeSteps())
      reporter_.add(Kind::modeChanged, slot_, weapon_.mode);
    if (wasDry && tick_.swapLockLeft() == 0 && !holdsSwapBack()) askForFallback();

    // Something new starts, or else the recovery does.
    takeTrigger();
    if (hand_.recovery > 0 && !started_ && tick_.cooledDown()) recover();
  }

  bool holdsSwapBack() const {
    if (hand_.activity == Activity::attacking) return activeMode().shotsHoldSwap();
    return hand_.activity == Activity::charging && activeMode().chargeHoldsSwap();
  }

 private:
  using Base = ReadyWeapon<SlotCount>;
  using Kind = LoadoutEventKind;
  using Base::activeMode, Base::feed, Base::holdCounts, Base::holdFired, Base::isHeld, Base::modeFor, Base::modeIndex;
  using Base::blocks_, Base::body_, Base::hand_, Base::input_, Base::row_, Base::slot_, Base::weapon_;
  using Base::wantsReload;

  // ---- The trigger.

  void takeTrigger() {
    const AttackAttempt attempt = tick_.attempt(repeats(false), repeats(true));
    if (attempt.pressed || !attempt.tried) hand_.clicked = false;
    const AmmoFeed paying = attempt.tried ? feed(modeFor(attempt.alt)) : AmmoFeed{};

    // A reload that is wanted goes before the next attack, or held fire would starve it.
    const bool free = tick_.cooledDown() && !tick_.leaving() && !blocks_.attack && !blocks_.busy;
    const bool reloadIsNext = free && wantsReload(paying.needsReload());
    const bool betweenAttacks = hand_.activity == Activity::none && !fired_;
    if (reloadIsNext && betweenAttacks) startReload();
    if (!attempt.tried) return;

    const Refusal refusal = refusalOf(attempt.alt, reloadIsNext || started_);
    tick_.settle(attempt, refusal);
    reporter_.addSwitcherEvents();
    if (refusal == Refusal::none) {
      begin(attempt.alt);
      repeatWithinTheTick();
    } else if (free && betweenAttacks && !reloadIsNext && !blocks_.holdFire && !paying.canPayNow()) {
      click(attempt.alt);
    }
  }

  bool repeats(bool alt) const {
    return everyHoldRepeats_ || (holdCounts(alt) && (alt ? row_.alt : modeFor(false)).automatic);
  }

  Refusal refusalOf(bool alt, bool mustWait) {
    const ModeRow& mode = modeFor(alt);
    told_.busy = mustWait || blocks_.busy || blocks_.holdFire || isOccupied() || isHeldUp(mode);
    return tick_.refusal(alt, mode.delaysSwap());
  }

  bool isOccupied() const { return hand_.activity == Activity::charging || hand_.attack.shotsLeft > 0; }

  // By the weapon itself: its magazine, its heat or its spin.
  bool isHeldUp(const ModeRow& mode) const {
    const AmmoFeed paying = feed(mode);
    if (!paying.canPayNow()) return paying.canPay() || hand_.activity == Activity::reloading;
    if (hand_.activity == Activity::reloading && !body_.reloader(weapon_).yieldsToAttack()) return true;
    return weapon_.heat.overheated || (mode.spinUp > Duration{} && hand_.spin.level < SpinState::full);
  }

  // A cooldown below a tick may have run out more than once since the last one.
  void repeatWithinTheTick() {
    while (mayRepeat_ && tick_.cooledDown()) {
      const AttackAttempt attempt = tick_.heldAttempt(repeats(false), repeats(true));
      if (!attempt.tried || refusalOf(attempt.alt, false) != Refusal::none) return;
      begin(attempt.alt);
    }
  }

  // An attack may start: it does, or its charge does.
  void begin(bool alt) {
    const int index = modeIndex(alt);
    if (hand_.activity == Activity::attacking) endAttack();  // only a live blow was left of it
    if (hand_.activity == Activity::reloading) stopReload();
    weapon_.reloadLeft = {};
    hand_.clicked = false;
    notePull(alt);
    body_.endCombo();
    if (row_.mode(index).charge == Duration{}) return startAttack(index, {});
    hand_.activity = Activity::charging;
    hand_.mode = static_cast<std::int8_t>(index);
    hand_.charge.speed = static_cast<std::int16_t>(body_.hands.attackSpeed());
    reporter_.add(Kind::chargeStarted, slot_, index);
  }

  void notePull(bool alt) {
    started_ = true;
    mayRepeat_ = false;
    hand_.recovery = 0;
    if (isHeld(alt)) holdFired(alt) = body_.hands.id(slot_);
  }

  // ---- Attacks and their shots.

  void startAttack(int index, const Release& release) {
    const ModeRow& mode = row_.mode(index);
    const Units cooldown = body_.attackUnits(mode.cooldown);
    const Units overdue = tick_.overdue();
    tick_.startCooldown(cooldown);
    if (mode.lock > Duration{}) tick_.lockSwap(body_.attackUnits(mode.lock));
    if (mode.recovery > Duration{}) hand_.recovery = body_.attackUnits(mode.recovery);
    if (mode.next != noMode) {
      hand_.comboMode = static_cast<std::int8_t>(mode.next);
      hand_.comboLeft = std::int64_t{cooldown} - overdue + body_.attackUnits(mode.window);
      body_.updateFlags(slot_);
    }
    hand_.activity = Activity::attacking;
    hand_.mode = static_cast<std::int8_t>(index);
    hand_.attack = AttackState::start(mode, cooldown, overdue, body_.rate(), body_.hands.attackSpeed());
    hand_.attack.release = release;
    mayRepeat_ = cooldown > 0;
    reporter_.add(Kind::attacked, slot_, index, release);
    fireWhatIsDue(mode);
  }

  void continueAttack() {
    const ModeRow& mode = activeMode();
    const bool alt = hand_.mode == altMode;
    const bool triggerIsUp = !isHeld(alt) && !(alt ? input_.altPressed : input_.attackPressed);
    if (mode.onRelease == OnRelease::stop && triggerIsUp) hand_.attack.dropShots();
    fireWhatIsDue(mode);
  }

  void fireWhatIsDue(const ModeRow& mode) {
    AttackState& attack = hand_.attack;
    while (attack.shotIsDue()) {
      if (feed(mode).canPayNow()) {
        shoot(mode);
      } else {
        attack.dropShots();
      }
    }
    if (attack.live && attack.blowLeft <= 0) endBlow();
    if (attack.isOver()) endAttack();
  }

  void shoot(const ModeRow& mode) {
    AttackState& attack = hand_.attack;
    if (attack.live) endBlow();
    LoadoutEvent& shot = reporter_.add(Kind::shot, slot_, hand_.mode, attack.release);
    shot.shotIndex = attack.shotsFired;
    shot.late = -attack.nextShot;
    shot.rounds = mode.price;
    attack.fire(mode.active > Duration{} ? greater(body_.attackUnits(mode.active), 1) : 0);
    fired_ = true;
    if (mode.heatMillionths > 0) addHeat(mode);
    if (mode.price > 0) pay(mode);
  }

  void addHeat(const ModeRow& mode) {
    body_.anyHeat = true;
    if (!weapon_.heat.add(row_, mode, body_.rate())) return;
    reporter_.add(Kind::overheated, slot_);
    hand_.attack.dropShots();
  }

  void endBlow() {
    reporter_.add(Kind::blowEnded, slot_, hand_.mode).early = hand_.attack.blowLeft > 0;
    hand_.attack.live = false;
    hand_.attack.blowLeft = 0;
  }

  void endAttack() {
    if (hand_.attack.live) endBlow();
    reporter_.add(Kind::attackEnded, slot_, hand_.mode).early = hand_.attack.early;
    endActivity(hand_);
  }

  void continueCharge() {
    const int index = hand_.mode;
    const bool alt = index == altMode;
    const ModeRow& mode = activeMode();
    const auto hasReached = [&](Duration time) { return hand_.charge.until(time, body_.rate()) == 0; };
    const bool letGo = !isHeld(alt) && hasReached(mode.minCharge);
    if (!letGo && !(mode.maxHold > Duration{} && hasReached(mode.maxHold))) return;
    if (blocks_.busy || blocks_.holdFire || !tick_.cooledDown()) return;
    if (!mode.chargeHoldsSwap() && tick_.refusal(alt, false) == Refusal::switching) return;
    if (!feed(mode).canPayNow() || !(alt ? weapon_.altEnabled : weapon_.mainEnabled)) return cutActivityShort();

    Release release = hand_.charge.release(mode, body_.rate());
    release.byItself = !letGo;
    reporter_.add(Kind::chargeEnded, slot_, index);
    endActivity(hand_);
    notePull(alt);
    startAttack(index, release);
  }

  void stun() {
    if (body_.isFiring()) cutActivityShort();
    body_.endCombo();
  }

  void cutActivityShort() {
    body_.interrupt();
    reporter_.addInterruption();
  }

  // No attack followed the cooldown.
  void recover() {
    const Units length = std::exchange(hand_.recovery, 0);
    if (body_.isDry(weapon_)) return;
    const std::int64_t lockLeft = tick_.swapLockLeft() > 0 ? tick_.swapLockLeft() : -tick_.overdue();
    tick_.lockSwap(static_cast<Units>(lesser<std::int64_t>(lockLeft + length, longestWaitUnits(body_.rate()))));
    tick_.startCooldown(length);
    if (hand_.comboMode != noMode) hand_.comboLeft += length;
  }

  // ---- Ammo.

  void pay(const ModeRow& mode) {
    feed(mode).pay();
    if (mode.usesMagazine) {
      body_.updateFlags(slot_);
    } else {
      body_.updateFlags();
    }
    if (body_.hands.usable(slot_) || ranDry_ || !body_.isDry(weapon_)) return;
    ranDry_ = true;
    hand_.switchesIfDry = body_.whenDry == WhenDry::atOnce;
    reporter_.add(Kind::ranDry, slot_);
    if (!row_.settings.thrown) return;
    body_.memory.usedUp = body_.hands.id(slot_);
    reporter_.add(Kind::usedUp, slot_);
  }

  void click(bool alt) {
    if (row_.settings.click > Duration{}) {
      const Units length = body_.attackUnits(row_.settings.click);
      tick_.startCooldown(length);
      tick_.lockSwap(length);
      notePull(alt);
    } else if (std::exchange(hand_.clicked, true)) {
      return;
    }
    if (isHeld(alt)) holdFired(alt) = body_.hands.id(slot_);
    reporter_.add(Kind::dryFire, slot_).alt = alt;
    if (body_.whenDry != WhenDry::never && staysDry()) askForFallback();
  }

  // It is out of ammo, and the player has not chosen what to hold.
  bool staysDry() const { return !tick_.requested() && body_.hands.wantedSlot() == slot_ && body_.isDry(weapon_); }

  // During a swap block it is put off, so that ammo can still come in time.
  void askForFallback() {
    hand_.switchesIfDry = blocks_.swap;
    const int slot = body_.fallbackSlot();
    if (!blocks_.swap && slot != noSlot && staysDry()) tick_.autoSwitch(slot);
  }

  // A pickup, a retune or the other hand may have left nothing to load.
  void reviewReload() {
    if (hand_.activity == Activity::reloading) hand_.reloadRequested = false;
    if (body_.reloader(weapon_).canLoad()) return;
    if (hand_.activity == Activity::reloading) stopReload();
    hand_.reloadRequested = false;
    weapon_.reloadLeft = {};
  }

  void startReload() {
    const WeaponSettings& settings = row_.settings;
    const Duration load = weapon_.rounds == 0 ? settings.emptyReload.value_or(settings.reload) : settings.reload;
    const Duration time = microseconds(settings.reloadStart.microseconds() + load.microseconds());
    hand_.reload = body_.reloader(weapon_).start(body_.hands.id(slot_), time, weapon_.reloadLeft, body_.rate());
    hand_.chambers = body_.chambers(weapon_);
    hand_.activity = Activity::reloading;
    hand_.reloadRequested = false;
    weapon_.reloadLeft = {};
    reporter_.add(Kind::reloadStarted, slot_);
  }

  void stopReload() {
    reporter_.add(Kind::reloadStopped, slot_);
    endActivity(hand_);
  }

  SwitcherTick<SlotCount>& tick_;
  Blocks& told_;
  Reporter<SlotCount>& reporter_;
  bool everyHoldRepeats_;  // for a query, which pulls the trigger as early as can be
  bool started_ = false;   // in this tick: an attack, a charge, or a click that costs a cooldown
  bool fired_ = false;     // a shot has left
  bool ranDry_ = false;
  bool mayRepeat_ = false;  // the latest start was an attack with a cooldown above 0
};

}  // namespace quickswap::detail
