/// @file
/// Forwards to view/tracker.hpp, which animation and replication share.
#pragma once
#include "../view/tracker.hpp"
