// A character with a tracker, for the tests of animation and of replication. A weapon is its own id.
#pragma once
#include <array>
#include <cstdint>
#include <quickswap/animation.hpp>
#include <quickswap/replication.hpp>

#include "support/play.hpp"

namespace watched {

using Packet = std::array<std::uint8_t, quickswap::snapshotSize>;

inline int idOf(int weapon) { return weapon; }

inline Packet bytesOf(const quickswap::WeaponSnapshot& snapshot) {
  Packet packet{};
  quickswap::ByteWriter out{packet.data(), packet.size()};
  quickswap::writeSnapshot(out, snapshot);
  return packet;
}

// Weapons 10, 20 and 30, with the first ready.
struct Character {
  quickswap::WeaponSwitcher<int> hands{10, 20, 30};
  quickswap::WeaponTracker tracker;
  quickswap::Stance stance;
  quickswap::Blocks blocks;

  quickswap::WeaponSnapshot tick(quickswap::Input input = {}) {
    tracker.observe(hands, input, hands.update(input, blocks), idOf, stance);
    return tracker.snapshot();
  }

  // Gives every weapon these times, in ticks.
  void setTimes(int lower, int raise, int attack) {
    quickswap::WeaponSpec spec;
    spec.lowerTime = quickswap::ticks(lower, 60);
    spec.raiseTime = quickswap::ticks(raise, 60);
    spec.attackTime = spec.altAttackTime = quickswap::ticks(attack, 60);
    spec.hasAlt = true;
    for (int slot = 0; slot < 3; ++slot) hands.setSpec(slot, spec);
  }
};

inline quickswap::Input pressAndSelect(int slot) {
  quickswap::Input input = play::select(slot);
  input.pressAttack();
  return input;
}

// Every field, in full, to compare and to print.
inline std::string textOf(const quickswap::WeaponView& view) {
  return fmt::format("weapon {} {} at {} of {} s, height {}, equips {}, attacks {}+{}, flags {:d}{:d}{:d}{:d}",
                     view.weapon, view.phase, view.progress, view.phaseSeconds, view.height, view.equips, view.attacks,
                     view.altAttacks, view.drawn, view.firing, view.reloading, view.aiming);
}

}  // namespace watched
