// What the recipes on a Loadout share: a log of its events.
#pragma once
#include <quickswap/loadout.hpp>

#include "recipe.hpp"

namespace recipes {

// Prints what a player would notice of one event.
void show(int tick, const WeaponTable& table, const LoadoutEvent& event, const char* prefix = "");

// Prints the cause of a failure, and returns whether there was none.
template <class AnyResult>
bool succeeded(const AnyResult& result) {
  if (!result) fmt::print("{}\n", result.message());
  return static_cast<bool>(result);
}

}  // namespace recipes
