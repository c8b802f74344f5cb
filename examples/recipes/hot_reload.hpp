// Reloads the weapon file in a running game, in mid-burst too. A broken file changes nothing.
#pragma once
#include <memory>
#include <quickswap/loadout.hpp>
#include <string>
#include <utility>
#include <vector>

namespace recipes {

// On the heap, since each loadout points to it. It must outlive every copy of one: a predictor's, or a rollback's.
using LiveTable = std::unique_ptr<const quickswap::WeaponTable>;

// Moves every character to the table that was read, or none of them. Returns the error, if there is one.
template <class Character>
std::string hotReload(quickswap::TableResult read, LiveTable& table, std::vector<Character>& characters) {
  if (!read) return read.message();
  LiveTable next = std::make_unique<const quickswap::WeaponTable>(std::move(read.table));
  std::vector<Character> retuned = characters;
  for (Character& character : retuned) {
    if (const quickswap::RetuneResult result = character.retune(*next); !result) return result.message();
  }
  characters = std::move(retuned);
  table = std::move(next);  // only now is the old one free to go
  return {};
}

}  // namespace recipes
