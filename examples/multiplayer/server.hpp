// The side with the last word: runs both players' commands, and decides what they do to each other.
#pragma once
#include <vector>

#include "multiplayer/messages.hpp"

namespace multiplayer {

// A state is large, and is needed only to correct and to acknowledge.
inline constexpr int ticksBetweenStates = 3;

// One command, and what came of it.
struct Turn {
  Player player = ann;
  Fighter before;
  Fighter after;  // as the step left it: without what it stole
  quickswap::AmmoReport report;
  bool stunned = false;  // the opponent was
  Model stolen = Model::none;
};

class Server {
 public:
  explicit Server(const PerPlayer<Fighter>& start);

  quickswap::PredictionResult receive(Player from, const Commands& commands);
  // The fighter puts their weapon away, and takes no more part.
  void leave(Player player);

  std::vector<Turn> tick();

  // To send after every tick.
  Update updateFor(Player player) const;

  Fighter& fighter(Player player) { return seats_[player].fighter; }
  const quickswap::CommandQueue<Command>& queue(Player player) const { return seats_[player].queue; }

 private:
  struct Seat {
    Fighter fighter;
    quickswap::CommandQueue<Command> queue;
    quickswap::WeaponTracker tracker;
    bool present = true;

    // For a change between commands, since the next may never come.
    void publish() { tracker.observe(fighter.hands, fighter.ammo, {}, {}, modelOf); }
  };

  Turn run(Player player, const Command& command);
  static Model steal(Fighter& thief, Seat& victim);

  PerPlayer<Seat> seats_;
};

}  // namespace multiplayer
