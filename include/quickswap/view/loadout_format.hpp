// What a presenter must know of a loadout's snapshots. SwitcherFormat says what each member is for.
#pragma once
#include <cstdint>
#include <utility>

#include "loadout_snapshot.hpp"
#include "loadout_view.hpp"
#include "presenter.hpp"

namespace quickswap::detail {

static_assert(highestAttackMode == altMode + 1 && noMode == -1, "more modes need a new format");

struct LoadoutFormat {
  using Snapshot = LoadoutSnapshot;
  using View = LoadoutView;
  static constexpr unsigned attackBits = shotCountBits;
  // The end of one burst, a tick of attacks, and the start of another.
  static constexpr unsigned mostAttacksATick = 3 * limits::mostShotsATick;

  struct Tally {
    std::uint32_t windUps = 0;
    std::uint32_t charges = 0;
    std::uint32_t reloads = 0;
    std::uint32_t loads = 0;
    std::uint32_t dryFires = 0;
    std::uint32_t overheats = 0;

    void add(const Snapshot& from, const Snapshot& to) {
      windUps += countBetween(from.windUps, to.windUps, eventCountBits);
      charges += countBetween(from.charges, to.charges, eventCountBits);
      reloads += countBetween(from.reloads, to.reloads, eventCountBits);
      loads += countBetween(from.loads, to.loads, eventCountBits);
      dryFires += countBetween(from.dryFires, to.dryFires, eventCountBits);
      overheats += countBetween(from.overheats, to.overheats, overheatCountBits);
    }

    void forgetOld(const Snapshot& pose) {
      keepOne(windUps, pose.windingUp);
      keepOne(charges, pose.charging);
      keepOne(reloads, pose.reloading);
      keepOne(overheats, pose.overheated);
      loads = dryFires = 0;
    }

    void show(const Snapshot& pose, float tickFraction, View& view) const {
      view.windUps += windUps;
      view.charges += charges;
      view.reloadStarts += reloads;
      view.loads += loads;
      view.dryFires += dryFires;
      view.overheats += overheats;
      showPose(pose, tickFraction, view);
    }

    bool deservesView() const { return windUps + charges + reloads + loads + dryFires + overheats > 0; }
  };

  // A weapon does nothing until it is drawn.
  static bool talliesForOldWeapon(const Snapshot& next) {
    return next.phase == Phase::raising || next.phase == Phase::bare;
  }

  static bool stopLoops(Snapshot& pose) {
    const bool wasSpinning = std::exchange(pose.spin, std::uint8_t{0}) > 0;
    return std::exchange(pose.firing, false) || wasSpinning;
  }

  static void showPose(const Snapshot& pose, float tickFraction, View& view) {
    const float over = fractionOver(pose.phaseLeft, pose.phaseLength, tickFraction);
    view.mode = pose.mode;
    view.attackMode = pose.attackMode - 1;
    view.windUp = pose.windingUp ? over : 0;
    view.charge = pose.charging ? over : 0;
    view.reloadProgress = pose.reloading ? over : 0;
    view.spin = static_cast<float>(pose.spin) / 100;
    view.heat = pose.heat;
    view.windingUp = pose.windingUp;
    view.charging = pose.charging;
    view.blowLive = pose.blowLive;
    view.overheated = pose.overheated;
  }
};

}  // namespace quickswap::detail
