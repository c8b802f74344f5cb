/// @file
/// Another player's loadout, rebuilt from whichever of its snapshots arrive.
#pragma once
#include "../view/loadout_format.hpp"
#include "proxy.hpp"

namespace quickswap {

/// One hand of another player's loadout, rebuilt from a LoadoutTracker's snapshots. It needs no weapon table.
class LoadoutProxy : public BasicProxy<detail::LoadoutFormat> {
 public:
  using BasicProxy::BasicProxy;
};

}  // namespace quickswap
