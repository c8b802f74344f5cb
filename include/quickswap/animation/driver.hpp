/// @file
/// Turns successive views into commands for an animation graph.
#pragma once
#include <cstddef>
#include <cstdint>

#include "../base/inlining.hpp"
#include "../base/numbers.hpp"
#include "../view/weapon_view.hpp"
#include "command.hpp"
#include "detail/cues.hpp"
#include "locomotion.hpp"

namespace quickswap {

/// The `isMelee` of a game in which every weapon shoots.
struct NeverMelee {
  /// Always false.
  constexpr bool operator()(std::uint32_t /*weapon*/) const { return false; }
};

/// Turns one character's views, local or remote, into commands for its animation graph. Its first frame sets a graph up
/// from nothing, and plays no old attack: so whenever the game makes a graph anew, start a new driver.
class AnimationDriver {
 public:
  /// This frame's commands. Call it once a frame. `isMelee` takes the game's id of a weapon in hand.
  template <class IsMelee = NeverMelee>
  [[nodiscard]] QUICKSWAP_DETAIL_INLINE AnimationCommands update(const WeaponView& view, const Locomotion& motion = {},
                                                                 IsMelee isMelee = {}) {
    if (frames_[1].seen) return dropOffHand(view, motion, isMelee);
    if (detail::isQuiet(frames_[0], view) && detail::isQuiet(motion_, motion)) return {};
    return updateMainHand(view, motion, isMelee);
  }

  /// `update` for a character with a switcher for each hand. Within a stage, the main hand comes first.
  template <class IsMelee = NeverMelee>
  [[nodiscard]] AnimationCommands updateBoth(const WeaponView& mainHand, const WeaponView& offHand,
                                             const Locomotion& motion = {}, IsMelee isMelee = {}) {
    AnimationCommands out;
    detail::HandCues hands[] = {cuesOf(out, Hand::main, mainHand, isMelee), cuesOf(out, Hand::off, offHand, isMelee)};
    run(out, hands, motion);
    return out;
  }

 private:
  template <class IsMelee>
  QUICKSWAP_DETAIL_OUT_OF_LINE AnimationCommands updateMainHand(const WeaponView& view, const Locomotion& motion,
                                                                IsMelee& isMelee) {
    AnimationCommands out;
    detail::HandCues hands[] = {cuesOf(out, Hand::main, view, isMelee)};
    run(out, hands, motion);
    return out;
  }

  // A hand that is no longer passed goes bare, so that its model and its sounds do not linger.
  template <class IsMelee>
  QUICKSWAP_DETAIL_OUT_OF_LINE AnimationCommands dropOffHand(const WeaponView& mainHand, const Locomotion& motion,
                                                             IsMelee& isMelee) {
    const AnimationCommands out = updateBoth<IsMelee&>(mainHand, {}, motion, isMelee);
    frames_[1] = {};
    return out;
  }

  template <class IsMelee>
  detail::HandCues cuesOf(AnimationCommands& out, Hand hand, const WeaponView& view, IsMelee& isMelee) const {
    return {out, hand, frames_[static_cast<int>(hand)], view, view.phase != Phase::bare && isMelee(view.weapon)};
  }

  template <std::size_t HandCount>
  void run(AnimationCommands& out, detail::HandCues (&hands)[HandCount], Locomotion motion) {
    motion.speed = detail::zeroIfNan(motion.speed);
    motion.direction = detail::zeroIfNan(motion.direction);
    bool graphIsNew = false;
    for (const detail::HandCues& hand : hands) graphIsNew = graphIsNew || hand.equips();

    for (detail::HandCues& hand : hands) hand.equip();
    for (detail::HandCues& hand : hands) hand.variables(graphIsNew);
    for (detail::HandCues& hand : hands) hand.drawEvents();
    detail::addLocomotion(out, motion_, motion, graphIsNew);
    for (detail::HandCues& hand : hands) hand.attackEvents(detail::isUnderWay(motion));

    for (std::size_t index = 0; index < HandCount; ++index) frames_[index] = hands[index].frame();
    motion_ = motion;
  }

  detail::HandFrame frames_[2];
  Locomotion motion_;
};

}  // namespace quickswap
