// The commands that only a loadout's hand gives, in the places where they go among the others.
#pragma once
#include <cstdint>
#include <utility>

#include "../../view/loadout_view.hpp"
#include "../loadout_command.hpp"
#include "cues.hpp"

namespace quickswap::detail {

class FiringCues {
 public:
  // `equips` is whether another weapon, or none, came into this hand.
  FiringCues(LoadoutCommands& out, Hand hand, const LoadoutView& was, const LoadoutView& now, bool seen, bool equips)
      : out_(out), was_(was), now_(now), hand_(hand), equips_(equips), counts_(countsAreNew(seen, now)) {
    charge_ = edges(was.charging, now.charging, risen(&LoadoutView::charges));
    overheat_ = edges(was.overheated, now.overheated, risen(&LoadoutView::overheats));
    spin_ = edges(was.spin > 0, now.spin > 0, 0);
    windsUp_ = edges(was.windingUp, now.windingUp, 0).starts || risen(&LoadoutView::windUps) > 0;
    loads_ = risen(&LoadoutView::loads);
  }

  void variables(bool all) {
    const auto write = [&](LoadoutCue cue, auto field) {
      if (all || was_.*field != now_.*field) add(cue, static_cast<float>(now_.*field));
    };
    write(LoadoutCue::mode, &LoadoutView::mode);
    write(LoadoutCue::attackMode, &LoadoutView::attackMode);
    write(LoadoutCue::windingUp, &LoadoutView::windingUp);
    write(LoadoutCue::charging, &LoadoutView::charging);
    write(LoadoutCue::blowLive, &LoadoutView::blowLive);
    write(LoadoutCue::overheated, &LoadoutView::overheated);
    write(LoadoutCue::windUp, &LoadoutView::windUp);
    write(LoadoutCue::charge, &LoadoutView::charge);
    write(LoadoutCue::spin, &LoadoutView::spin);
    write(LoadoutCue::heat, &LoadoutView::heat);
    write(LoadoutCue::reloadProgress, &LoadoutView::reloadProgress);
  }

  // What has ended, and what led up to this frame's shots.
  void beforeShots() {
    if (was_.reloading && !equips_) loads();
    if (overheat_.oldEnds) end(LoadoutCue::overheatEnd);
    if (spin_.oldEnds && equips_) end(LoadoutCue::spinEnd);
    if (charge_.oldEnds) end(LoadoutCue::chargeEnd);
    if (was_.mode != now_.mode && !equips_) add(LoadoutCue::modeChange, static_cast<float>(now_.mode));
    if (spin_.starts) add(LoadoutCue::spinStart);
    if (charge_.newEnds) {
      add(LoadoutCue::chargeStart);
      add(LoadoutCue::chargeEnd);
    }
    if (!now_.windingUp) windUp();
  }

  // Between a reload's start and its end.
  void loads() {
    if (loads_ > 0) add(LoadoutCue::load, static_cast<float>(std::exchange(loads_, 0U)));
  }

  // What the shots brought about, and what leads up to later ones.
  void afterShots() {
    loads();
    if (overheat_.starts) add(LoadoutCue::overheatStart);
    if (overheat_.newEnds) add(LoadoutCue::overheatEnd);
    if (spin_.oldEnds && !equips_) end(LoadoutCue::spinEnd);
    const std::uint32_t clicks = risen(&LoadoutView::dryFires);
    if (clicks > 0) add(LoadoutCue::dryFire, static_cast<float>(clicks));
    if (charge_.starts && !charge_.newEnds) add(LoadoutCue::chargeStart);
    if (now_.windingUp) windUp();
  }

 private:
  std::uint32_t risen(std::uint32_t LoadoutView::* count) const { return counts_ ? rise(was_.*count, now_.*count) : 0; }
  Edges edges(bool was, bool now, std::uint32_t starts) const {
    return edgesOf(was, now, starts > 0 || (now && equips_));
  }

  void windUp() {
    if (windsUp_) add(LoadoutCue::windUpStart, static_cast<float>(now_.attackMode));
  }

  void add(LoadoutCue cue, float value = 0) { out_.add({cue, hand_, now_.kind(), value}); }
  // An end names the weapon that was in the hand until now, so that its sound can be stopped.
  void end(LoadoutCue cue) { out_.add({cue, hand_, was_.kind(), 0}); }

  LoadoutCommands& out_;
  const LoadoutView& was_;
  const LoadoutView& now_;
  Hand hand_;
  bool equips_;
  bool counts_;
  Edges charge_;
  Edges overheat_;
  Edges spin_;
  bool windsUp_ = false;
  std::uint32_t loads_ = 0;
};

}  // namespace quickswap::detail
