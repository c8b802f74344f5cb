// What a tick with ammo reports.
#pragma once
#include <cstdint>

#include "../events.hpp"
#include "error.hpp"

namespace quickswap {

enum class AmmoEventKind : std::uint8_t {
  reloadStarted,
  loaded,  // rounds went into the magazine
  reloadFinished,
  reloadStopped,  // before its end
  dryFire,        // the click of a trigger with nothing to pay for it
  ranDry,         // after this tick's attack, nothing can pay for another
  usedUp,         // a thrown weapon ran dry: the next update begins by removing it
};

struct AmmoEvent {
  AmmoEventKind kind = AmmoEventKind::reloadStarted;
  WeaponId id = WeaponId::none;
  int slot = noSlot;  // noSlot if the weapon is gone
  int rounds = 0;     // for `loaded`
  bool alt = false;   // for `dryFire`: it was the alternate trigger
};

constexpr bool operator==(const AmmoEvent& a, const AmmoEvent& b) {
  return a.kind == b.kind && a.id == b.id && a.slot == b.slot && a.rounds == b.rounds && a.alt == b.alt;
}
constexpr bool operator!=(const AmmoEvent& a, const AmmoEvent& b) { return !(a == b); }

// At most: a reload stops, another starts, an attack stops that one too, and a thrown weapon runs dry and is used up.
using AmmoEvents = detail::FixedList<AmmoEvent, 5>;

struct AmmoReport {
  Events events;  // the switcher's own
  AmmoEvents ammoEvents;
  AmmoResult magazineCheck;  // fails if a carried Magazine fails `validate`: that weapon is unusable until mended
};

inline bool operator==(const AmmoReport& a, const AmmoReport& b) {
  return a.events == b.events && a.ammoEvents == b.ammoEvents && a.magazineCheck.error == b.magazineCheck.error;
}
inline bool operator!=(const AmmoReport& a, const AmmoReport& b) { return !(a == b); }

constexpr const char* toString(AmmoEventKind kind) {
  return detail::nameAt(kind,
                        {"reloadStarted", "loaded", "reloadFinished", "reloadStopped", "dryFire", "ranDry", "usedUp"});
}

}  // namespace quickswap
