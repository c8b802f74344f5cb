/// @file
/// What animation and replication share: a hand's view and snapshot, and the tracker that makes both.
#pragma once
#include "view/snapshot.hpp"
#include "view/tracker.hpp"
#include "view/weapon_view.hpp"
