/// @file
/// Forwards to view/snapshot.hpp, which animation and replication share.
#pragma once
#include "../view/snapshot.hpp"
