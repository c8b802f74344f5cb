// What an update reports.
#pragma once
#include <cstdint>

#include "base/fixed_list.hpp"
#include "base/names.hpp"
#include "slot.hpp"

namespace quickswap {

enum class EventKind : std::uint8_t {
  equipped,    // the weapon came into the hand: attach its model
  unequipped,  // it left the hand, by whatever way: detach its model
  lowering,
  raising,
  ready,
  bare,  // names no weapon
  attacked,
  attackRefused,  // a press came to nothing; names the weapon in hand, if any
  swapRefused,    // a request came to nothing; names no weapon
};

enum class Refusal : std::uint8_t { none, blocked, noWeapon, switching, waiting, unusable };

struct Event {
  EventKind kind = EventKind::bare;
  WeaponId id = WeaponId::none;
  int slot = noSlot;               // where the weapon was during the update; noSlot if it was gone
  bool alt = false;                // for `attacked` and `attackRefused`: it was the alternate attack
  Refusal reason = Refusal::none;  // for the two refusals
};

constexpr bool operator==(const Event& a, const Event& b) {
  return a.kind == b.kind && a.id == b.id && a.slot == b.slot && a.alt == b.alt && a.reason == b.reason;
}
constexpr bool operator!=(const Event& a, const Event& b) { return !(a == b); }

// One update's events, in order. It is a value, so a handler may change the switcher while it reads them.
// At most: 3 for earlier calls, 1 for the attack, 1 for a refused request, 1 as a move starts, 4 as it ends.
using Events = detail::FixedList<Event, 10>;

constexpr const char* toString(EventKind kind) {
  return detail::nameAt(kind, {"equipped", "unequipped", "lowering", "raising", "ready", "bare", "attacked",
                               "attackRefused", "swapRefused"});
}

constexpr const char* toString(Refusal reason) {
  return detail::nameAt(reason, {"none", "blocked", "noWeapon", "switching", "waiting", "unusable"});
}

}  // namespace quickswap
