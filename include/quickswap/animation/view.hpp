// A released path. Its contents are in view/, which animation and replication share.
#pragma once
#include "../view/weapon_view.hpp"
