// Damaged bytes in what a game hands back to a loadout. Either is refused and changes nothing, or is safe to play on.
#pragma once
#include "proof/loadout/trial.hpp"

namespace proof::loadouts {

// Plays at random, then damages the state, and then a dropped weapon. Returns how many of the two were accepted.
int playCorrupted(Dice& dice, Times times);

}  // namespace proof::loadouts
