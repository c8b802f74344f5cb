// The player's hand as other players see it: snapshots go over a simulated link to a proxy.
#pragma once
#include <quickswap/animation.hpp>
#include <quickswap/replication.hpp>

#include "playground/simulation/hand.hpp"
#include "playground/simulation/tuning.hpp"
#include "support/link.hpp"

namespace playground {

class Ghost {
 public:
  net::LinkSettings& link() { return link_.settings; }

  // After the update that took `input` and returned `report`.
  void tick(const Switcher& hands, const Ammo& ammo, quickswap::Input input, const quickswap::AmmoReport& report);
  // Once a frame.
  void show(const Tuning& tuning, double seconds, float tickFraction);

  const Hand& hand() const { return hand_; }
  // The newest that has arrived.
  const quickswap::WeaponSnapshot& snapshot() const { return proxy_.snapshot(); }

 private:
  quickswap::WeaponTracker tracker_;
  net::Link<quickswap::WeaponSnapshot> link_{{quickswap::milliseconds(120), {}, 10, 0}};
  quickswap::TickRate rate_;
  quickswap::WeaponProxy proxy_;
  quickswap::WeaponView view_;
  Clip attack_;
  Tween<float> reloading_;
  Hand hand_;
};

}  // namespace playground
