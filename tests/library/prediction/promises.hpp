// Checks promises 1 to 3 of docs/rules.md on the example's fighters, from their events and specs.
#pragma once
#include <algorithm>
#include <stdexcept>
#include <utility>

#include "multiplayer/server.hpp"

namespace netplay {

using namespace multiplayer;
using quickswap::EventKind;
using quickswap::WeaponId;

// It runs millions of times, where Catch2's own would be too slow.
inline void require(bool holds, const char* claim) {
  if (!holds) throw std::logic_error{claim};
}

// Promises 1 and 3, for one side's events.
struct EventWatch {
  WeaponId equipped = WeaponId::none;

  void watch(const Fighter& before, const quickswap::Events& events) {
    for (const quickswap::Event& event : events) {
      if (event.kind == EventKind::attacked) {
        require(before.hands.phase() == quickswap::Phase::ready && event.id == before.hands.id(before.hands.heldSlot()),
                "promise 1: an attack begins in ready, with the weapon in hand");
      } else if (event.kind == EventKind::equipped) {
        require(std::exchange(equipped, event.id) == WeaponId::none, "promise 3: equipped follows unequipped");
      } else if (event.kind == EventKind::unequipped) {
        require(std::exchange(equipped, WeaponId::none) == event.id, "promise 3: unequipped pairs with equipped");
      }
    }
  }
};

// Promise 2, for the server's turns. A weapon's debt is how far its waits reach past the present. A thief inherits it.
class RateWatch {
 public:
  void watch(const Turn& turn) {
    for (const quickswap::Event& event : turn.report.events) {
      if (event.kind != EventKind::attacked) continue;
      require(debt(turn.player, event.slot) <= quickswap::unitsPerTick, "promise 2: no attack outruns its waits");
      debt(turn.player, event.slot) += quickswap::toUnits(turn.after.hands.spec(event.slot)->attackTime, tickRate);
    }
    for (int slot = 0; slot < slotCount; ++slot) {
      quickswap::Units& owed = debt(turn.player, slot);
      owed = modelIn(turn.after, slot) == Model::none ? 0 : std::max(owed - quickswap::unitsPerTick, 0);
    }
    if (turn.stolen == Model::none) return;
    debt(turn.player, slotOf(turn.stolen)) = std::exchange(debt(opponentOf(turn.player), slotOf(turn.stolen)), 0);
  }

 private:
  quickswap::Units& debt(Player player, int slot) { return debts_[player][slot]; }

  quickswap::Units debts_[2][slotCount] = {};
};

}  // namespace netplay
