// The player's hand as other players see it: snapshots go over a simulated link to a proxy.
#pragma once
#include <quickswap/loadout/replication.hpp>

#include "playground/simulation/hand.hpp"
#include "playground/simulation/recorder.hpp"
#include "support/link.hpp"

namespace playground {

class Ghost {
 public:
  net::LinkSettings& link() { return link_.settings; }

  // After the update that took `controls` and returned `events`.
  void tick(const Loadout& hands, const quickswap::Controls& controls, const quickswap::LoadoutEvents& events);
  // Once a frame. Of `hands` it reads only what every machine has: the table, and the attack speed.
  void show(const Loadout& hands, double seconds, float tickFraction);

  const Hand& hand() const { return hand_; }
  // In the newest snapshot that has arrived.
  quickswap::Phase phase() const { return proxy_.snapshot().phase; }

 private:
  quickswap::LoadoutTracker tracker_;
  net::Link<quickswap::LoadoutSnapshot> link_{{quickswap::milliseconds(120), {}, 10, 0}};
  quickswap::LoadoutProxy proxy_;
  quickswap::LoadoutView view_;
  Clip attack_;
  Tween<float> reloading_;
  Hand hand_;
};

}  // namespace playground
