// Every seeded play. Each uses the core and its own modules alone, so a hash that moves says where the change lies.
// A commit that means to change a result pins the new hash, in the play's header, and says why.
#pragma once
#include "ammo_play.hpp"
#include "loadout_bytes_play.hpp"
#include "loadout_play.hpp"
#include "loadout_view_play.hpp"
#include "long_play.hpp"
#include "prediction_play.hpp"
#include "view_play.hpp"

namespace portability {

// Hands `passes` each play, fresh, and goes on after a failure.
template <class Check>
bool everyPlay(Check passes) {
  bool all = true;
  for (const bool passed : {passes(LongPlay{}), passes(AmmoPlay{}), passes(ViewPlay{}), passes(PredictionPlay{}),
                            passes(LoadoutPlay{}), passes(LoadoutViewPlay{}), passes(LoadoutBytesPlay{})}) {
    all = all && passed;
  }
  return all;
}

}  // namespace portability
