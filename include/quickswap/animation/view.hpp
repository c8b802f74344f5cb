/// @file
/// Forwards to view/weapon_view.hpp, which animation and replication share.
#pragma once
#include "../view/weapon_view.hpp"
