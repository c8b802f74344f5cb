// Shows other players the right weapon, over any transport. docs/replication.md says what is promised.
//
// The server:  tracker.observe(hands, input, events, idOf);  writeSnapshot(out, tracker.snapshot());
// The others:  proxy.update();  proxy.apply(bytes, size);  const WeaponView view = proxy.nextView();
#pragma once
#include "animation/tracker.hpp"
#include "replication/proxy.hpp"
#include "replication/snapshot.hpp"
#include "weapon_switcher.hpp"
