/// @file
/// Forwards to view/error.hpp, which animation and replication share.
#pragma once
#include "../view/error.hpp"
