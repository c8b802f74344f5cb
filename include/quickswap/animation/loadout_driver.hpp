/// @file
/// Turns successive views of a loadout into commands for an animation graph.
#pragma once
#include <cstdint>

#include "../view/loadout_view.hpp"
#include "detail/firing_cues.hpp"
#include "driver.hpp"
#include "loadout_command.hpp"

namespace quickswap {

/// An AnimationDriver for a loadout: it gives the same commands, and among them those for modes, wind-ups, charges,
/// spin, heat and shells. Whenever the game makes a graph anew, start a new driver.
class LoadoutDriver {
 public:
  /// The `isMelee` of a game in which every weapon shoots.
  static constexpr bool neverMelee(WeaponKind /*weapon*/) { return false; }

  /// This frame's commands. Call it once a frame. `isMelee` takes the WeaponKind in hand.
  template <class IsMelee = decltype(&neverMelee)>
  [[nodiscard]] LoadoutCommands update(const LoadoutView& view, const Locomotion& motion = {},
                                       IsMelee isMelee = neverMelee) {
    const LoadoutCommands out = merge(driver_.update(view, motion, byId(isMelee)), view, {}, seen_[1] ? 2 : 1);
    seen_[1] = false;
    return out;
  }

  /// `update` for a TwoHands, with a view of each hand.
  template <class IsMelee = decltype(&neverMelee)>
  [[nodiscard]] LoadoutCommands updateBoth(const LoadoutView& mainHand, const LoadoutView& offHand,
                                           const Locomotion& motion = {}, IsMelee isMelee = neverMelee) {
    return merge(driver_.updateBoth(mainHand, offHand, motion, byId(isMelee)), mainHand, offHand, 2);
  }

 private:
  template <class IsMelee>
  static auto byId(IsMelee& isMelee) {
    return [&isMelee](std::uint32_t weapon) { return isMelee(static_cast<WeaponKind>(weapon)); };
  }

  LoadoutCommands merge(const AnimationCommands& shared, const LoadoutView& mainHand, const LoadoutView& offHand,
                        int handCount) {
    bool equips[2] = {};
    for (const AnimationCommand& command : shared) {
      if (command.cue == Cue::equip) equips[static_cast<int>(command.hand)] = true;
    }
    LoadoutCommands out;
    detail::FiringCues hands[] = {{out, Hand::main, last_[0], mainHand, seen_[0], equips[0]},
                                  {out, Hand::off, last_[1], offHand, seen_[1], equips[1]}};
    const AnimationCommand* next = shared.begin();
    const auto passOnThrough = [&](CueStage stage, int lastHand) {
      for (; next != shared.end() && stageOf(next->cue) <= stage; ++next) {
        if (stageOf(next->cue) == stage && static_cast<int>(next->hand) > lastHand) return;
        out.add({static_cast<LoadoutCue>(next->cue), next->hand, static_cast<WeaponKind>(next->weapon), next->value});
        if (next->cue == Cue::reloadStart) hands[static_cast<int>(next->hand)].loads();
      }
    };

    for (int hand = 0; hand < handCount; ++hand) {
      passOnThrough(CueStage::drawVariables, hand);
      hands[hand].variables(equips[0] || equips[1]);
    }
    passOnThrough(CueStage::locomotionEvents, 0);
    for (int hand = 0; hand < handCount; ++hand) {
      hands[hand].beforeShots();
      passOnThrough(CueStage::attacks, hand);
      hands[hand].afterShots();
      seen_[hand] = true;
    }
    last_[0] = mainHand;
    last_[1] = offHand;
    return out;
  }

  AnimationDriver driver_;
  LoadoutView last_[2];
  bool seen_[2] = {};
};

}  // namespace quickswap
