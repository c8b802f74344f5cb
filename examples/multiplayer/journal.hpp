// Prints what each side saw, in a column of its own.
#pragma once
#include <array>
#include <ostream>
#include <string>
#include <vector>

#include "multiplayer/server.hpp"

namespace multiplayer {

const char* nameOf(Player player);

class Journal {
 public:
  // Prints the headings.
  explicit Journal(std::ostream& out);

  void serverRan(const Turn& turn);
  void serverRefused(Player from);
  void serverLost(Player player);

  // Each goes in that player's column.
  void predicted(Player player, const Fighter& fighter, const quickswap::AmmoReport& report);
  void corrected(Player player, const Fighter& wrong, const Fighter& right);
  void viewed(Player player, const quickswap::WeaponView& own, const quickswap::WeaponView& opponent);

  // Prints what has been noted since the last call.
  void endTick(int tick);

  void sumUp(Player player, const Fighter& onServer);

 private:
  struct Record {
    quickswap::WeaponView own;
    quickswap::WeaponView opponent;
    int serverAttacks = 0;
    int corrections = 0;
    int refusals = 0;
  };

  void printRow(const std::string& time, const std::array<std::string, 3>& cells);

  std::ostream& out_;
  std::vector<std::string> serverNotes_;
  PerPlayer<std::vector<std::string>> clientNotes_;
  PerPlayer<Record> records_;
};

}  // namespace multiplayer
