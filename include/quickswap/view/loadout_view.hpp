/// @file
/// What a frame needs to show one hand of a loadout, whether the character is local or far away.
#pragma once
#include <cstdint>

#include "../firing/row.hpp"
#include "weapon_view.hpp"

namespace quickswap {

/// One hand in one frame, from a LoadoutTracker or a LoadoutProxy. Here `attacks` and `altAttacks` count shots, so a
/// burst of three adds three, and `reloadStarts` misses no reload. The counts only rise, and wrap.
struct LoadoutView : WeaponView {
  int mode = 0;              ///< the index of the selected fire mode
  int attackMode = noMode;   ///< of this weapon's latest attack or charge: which blow of a combo it is, or `altMode`
  float windUp = 0;          ///< how far the wind-up is, from 0 to 1; 0 when none runs
  float charge = 0;          ///< the share of a full charge, from 0 to 1; 0 when none is held
  float reloadProgress = 0;  ///< how far the magazine or this shell is, from 0 to 1; 0 when no reload runs
  float spin = 0;            ///< from 0 (at rest) to 1 (it can fire), in hundredths
  float heat = 0;            ///< from 0 to 100, in whole points
  bool windingUp = false;    ///< an attack has started, and its first shot has yet to leave
  bool charging = false;     ///< a charge is held
  bool blowLive = false;     ///< a blow is live
  bool overheated = false;   ///< heat keeps the weapon from attacking

  std::uint32_t windUps = 0;    ///< wind-ups begun so far, but for those that were over within their tick
  std::uint32_t charges = 0;    ///< charges begun so far
  std::uint32_t loads = 0;      ///< how often a shell or a magazine has gone in
  std::uint32_t dryFires = 0;   ///< clicks of an empty weapon so far
  std::uint32_t overheats = 0;  ///< overheats so far

  /// `weapon`, as the table knows it; `WeaponKind::none` while bare.
  constexpr WeaponKind kind() const { return static_cast<WeaponKind>(weapon); }
};

}  // namespace quickswap
