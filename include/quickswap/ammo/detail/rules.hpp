// One tick of ammo around one update of the switcher, as docs/ammo.md tells it.
#pragma once
#include "../../phase.hpp"
#include "../events.hpp"
#include "../feed.hpp"
#include "trigger.hpp"

namespace quickswap::detail {

template <int TypeCount, class Switcher, class Accessor>
class AmmoTick {
 public:
  AmmoTick(AmmoState<TypeCount>& state, Switcher& hands, Accessor& magazineOf, AmmoReport& report)
      : state_(state), hands_(hands), magazineOf_(magazineOf), report_(report) {}

  void run(Input input, Blocks blocks) {
    removeUsedUp();
    report_.magazineCheck = updateMarks(state_, hands_, magazineOf_);
    if (state_.cancelRequested) cancelReloads();
    findReadyMagazine();
    reviewReload();
    if (magazine_ == nullptr) {
      state_.clicked = false;
      state_.reloadRequested = state_.reloadRequested && hands_.phase() == Phase::raising;
      report_.events = hands_.update(input, blocks);
    } else {
      runWithMagazine(input, blocks);
    }
  }

 private:
  void runWithMagazine(Input input, Blocks blocks) {
    // A loaded weapon fires whichever trigger it is, which spares most ticks the look at the triggers.
    const bool loaded = feed().canPayNow(false) && (feed().canPayNow(true) || !hands_.spec(slot_)->hasAlt);
    const bool loadsShells = magazine_->shellsPerLoad > 0 && feed().canLoad();
    const Triggers triggers = loaded && !loadsShells ? Triggers{} : comingTriggers(hands_, input);
    const bool free = isFree(blocks);
    considerReload(triggers.first, free);
    const bool dry = free && !isReloading() && triggers.first != Trigger::none && !canPayNow(triggers.first);

    blocks.busy = blocks.busy || mustHoldFire(triggers);
    report_.events = hands_.update(input, blocks);

    if (triggers.pressed || triggers.first == Trigger::none || find(EventKind::equipped)) state_.clicked = false;
    if (const Event* attack = find(EventKind::attacked)) {
      payFor(*attack);
    } else if (dry) {
      click(triggers.first);
    } else if (isReloading()) {
      passReloadTime();
    }
  }

  // A tick late, so that the game could still reach the weapon when it read of the throw.
  void removeUsedUp() {
    if (state_.usedUp == WeaponId::none) return;
    if (const int slot = hands_.slotOf(state_.usedUp); slot != noSlot) static_cast<void>(hands_.take(slot));
    state_.usedUp = WeaponId::none;
  }

  void cancelReloads() {
    state_.cancelRequested = false;
    if (isReloading()) endReload(AmmoEventKind::reloadStopped);
    for (int slot = 0; slot < Switcher::slotCount; ++slot) {
      if (Magazine* const magazine = magazineAt(hands_, slot, magazineOf_)) magazine->reloadLeft = {};
    }
  }

  void findReadyMagazine() {
    if (hands_.phase() != Phase::ready) return;
    slot_ = hands_.heldSlot();
    Magazine* const magazine = magazineAt(hands_, slot_, magazineOf_);
    if (magazine != nullptr && validate(*magazine, TypeCount)) magazine_ = magazine;
  }

  // Catches up with what the game did since the last tick.
  void reviewReload() {
    Reload& reload = state_.reload;
    const bool canLoad = magazine_ != nullptr && feed().canLoad();
    if (magazine_ != nullptr && !canLoad) magazine_->reloadLeft = {};
    if (!isReloading()) return;
    if (!canLoad || hands_.id(slot_) != reload.id) {
      endReload(AmmoEventKind::reloadStopped);
    } else if (rate() != reload.tickRate) {
      const auto keepSeconds = [&](Units time) { return atNewRate(time, reload.tickRate, rate()); };
      reload = {reload.id, keepSeconds(reload.left), keepSeconds(reload.length), rate()};
    }
  }

  // The ready weapon could attack, ammo aside, and is not about to be put away.
  bool isFree(Blocks blocks) const {
    const bool staying = hands_.wantedSlot() == slot_ || (blocks.swap && hands_.wantedSlot() != noSlot);
    return staying && !blocks.attack && !blocks.busy && hands_.waitTicks(slot_) == 0;
  }

  void considerReload(Trigger trigger, bool free) {
    if (isReloading() || !feed().canLoad()) {
      state_.reloadRequested = false;
    } else if (free && wantsReload(trigger)) {
      startReload();
    }
  }

  bool wantsReload(Trigger trigger) const {
    const Magazine& magazine = *magazine_;
    if (state_.reloadRequested || magazine.reloadLeft > Duration{}) return true;
    if (magazine.autoReload == AutoReload::never) return false;
    const bool empty = magazine.rounds == 0 || feed().needsReload(false);
    return needsReload(trigger) || (empty && magazine.autoReload == AutoReload::whenEmpty);
  }

  void startReload() {
    const Units length = loadLength();
    const bool resumes = magazine_->onReturn == OnReturn::resume && magazine_->reloadLeft > Duration{};
    const Units left = resumes ? clamped(toUnits(magazine_->reloadLeft, rate()), Units{1}, length) : length;
    state_.reload = {hands_.id(slot_), left, length, rate()};
    state_.reloadRequested = false;
    leaveBookmark();
    report(AmmoEventKind::reloadStarted);
  }

  bool mustHoldFire(Triggers triggers) const {
    if (needsReload(triggers.first) || needsReload(triggers.fallback)) return true;
    if (!isReloading()) return false;
    const bool breaksOff = magazine_->shellsPerLoad > 0 && triggers.first != Trigger::none && canPayNow(triggers.first);
    return !breaksOff;
  }

  void payFor(const Event& attack) {
    QUICKSWAP_ASSERT(feed().canPayNow(attack.alt));
    feed().pay(attack.alt);
    magazine_->reloadLeft = {};
    state_.clicked = false;
    if (isReloading()) endReload(AmmoEventKind::reloadStopped);
    updateMarks(state_, hands_, magazineOf_);
    if (hands_.usable(slot_)) return;
    report(AmmoEventKind::ranDry);
    suggestAnother();
    if (!magazine_->thrown) return;
    state_.usedUp = attack.id;
    report(AmmoEventKind::usedUp);
  }

  void click(Trigger trigger) {
    if (state_.clicked) return;
    state_.clicked = true;
    report(AmmoEventKind::dryFire, 0, trigger == Trigger::alt);
    if (!hands_.usable(slot_)) suggestAnother();
  }

  // Not after the player has chosen: the suggestion would outlast that request, and undo it.
  void suggestAnother() {
    if (!state_.suggestsWhenDry || hands_.wantedSlot() != slot_) return;
    int best = noSlot;
    for (int slot = 0; slot < Switcher::slotCount; ++slot) {
      if (!hands_.usable(slot) || !hands_.spec(slot)->inCycle) continue;
      if (best == noSlot || hands_.spec(slot)->priority > hands_.spec(best)->priority) best = slot;
    }
    if (best != noSlot) hands_.suggestIfBetter(best);
  }

  // The tick in which the weapon starts to go down does not count, so a swap never finishes a reload.
  void passReloadTime() {
    if (find(EventKind::lowering)) return endReload(AmmoEventKind::reloadStopped);
    Reload& reload = state_.reload;
    reload.left -= unitsPerTick;
    if (reload.left <= 0) {
      report(AmmoEventKind::loaded, feed().load());
      updateMarks(state_, hands_, magazineOf_);
      if (!feed().canLoad()) {
        magazine_->reloadLeft = {};
        return endReload(AmmoEventKind::reloadFinished);
      }
      // Added, not set, so that shells go in at the same pace at any tick rate.
      reload.length = loadLength();
      reload.left += reload.length;
    }
    leaveBookmark();
  }

  // On every tick, since the weapon may be taken before the next.
  void leaveBookmark() {
    const bool forgets = magazine_->onReturn == OnReturn::forget;
    magazine_->reloadLeft = forgets ? Duration{} : toDuration(state_.reload.left, rate());
  }

  void endReload(AmmoEventKind how) {
    report_.ammoEvents.add({how, state_.reload.id, hands_.slotOf(state_.reload.id)});
    state_.reload = {};
  }

  void report(AmmoEventKind kind, int rounds = 0, bool alt = false) {
    report_.ammoEvents.add({kind, hands_.id(slot_), slot_, rounds, alt});
  }

  const Event* find(EventKind kind) const {
    for (const Event& event : report_.events) {
      if (event.kind == kind) return &event;
    }
    return nullptr;
  }

  Feed feed() const { return {*magazine_, state_.reserves}; }
  bool canPayNow(Trigger trigger) const { return feed().canPayNow(trigger == Trigger::alt); }
  bool needsReload(Trigger trigger) const {
    return trigger != Trigger::none && feed().needsReload(trigger == Trigger::alt);
  }
  bool isReloading() const { return state_.reload.id != WeaponId::none; }
  TickRate rate() const { return hands_.config().tickRate; }
  Units loadLength() const { return greater(toUnits(magazine_->reloadTime, rate()), unitsPerTick); }

  AmmoState<TypeCount>& state_;
  Switcher& hands_;
  Accessor& magazineOf_;
  AmmoReport& report_;
  int slot_ = noSlot;             // the weapon that was ready when the tick began
  Magazine* magazine_ = nullptr;  // its magazine, if it has a valid one
};

}  // namespace quickswap::detail
