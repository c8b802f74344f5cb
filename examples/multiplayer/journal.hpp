// Prints what each side saw, in a column of its own.
#pragma once
#include <array>
#include <ostream>
#include <string>
#include <vector>

#include "multiplayer/server.hpp"

namespace multiplayer {

class Journal {
 public:
  // Prints the headings.
  Journal(const quickswap::WeaponTable& table, std::ostream& out);

  void serverRan(const Turn& turn);
  void serverViewed(Player player, const quickswap::LoadoutView& view);
  void serverRefused(Player from);
  void serverLost(Player player);

  // Each goes in that player's column.
  void predicted(Player player, const Fighter& fighter, const quickswap::LoadoutEvents& events);
  void corrected(Player player, const Fighter& wrong, const Fighter& right);
  void viewed(Player player, const quickswap::LoadoutView& own, const quickswap::LoadoutView& opponent);

  // Prints what has been noted since the last call.
  void endTick(int tick);

  void sumUp(Player player, const Fighter& onServer);

 private:
  struct Record {
    quickswap::LoadoutView own;
    quickswap::LoadoutView opponent;
    quickswap::LoadoutView onServer;
    int corrections = 0;
    int refusals = 0;
  };

  void printRow(const std::string& time, const std::array<std::string, 3>& cells);

  const quickswap::WeaponTable& table_;
  std::ostream& out_;
  std::vector<std::string> serverNotes_;
  PerPlayer<std::vector<std::string>> clientNotes_;
  PerPlayer<Record> records_;
};

}  // namespace multiplayer
