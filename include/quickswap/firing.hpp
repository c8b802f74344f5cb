// Weapons as data: their settings, the list of keys, and the table that a Loadout runs on.
#pragma once
#include "firing/keys.hpp"
#include "firing/settings.hpp"
#include "firing/table.hpp"
