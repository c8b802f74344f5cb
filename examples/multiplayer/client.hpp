// One player's side: predicts their own fighter, and shows the other's through a proxy.
#pragma once
#include <optional>

#include "multiplayer/messages.hpp"

namespace multiplayer {

class Client {
 public:
  explicit Client(const Fighter& start) : predictor_(start) {}

  // `controls` gathers what the player does between ticks. It is used up only if the command ran.
  quickswap::Predicted<quickswap::AmmoReport> tick(Command& controls);

  // To send after every tick.
  Commands packet() const { return predictor_.packet(); }

  // After the tick. If the update corrects the fighter, returns the state that was wrong.
  std::optional<Fighter> receive(const Update& update);

  const Fighter& fighter() const { return predictor_.state(); }

  // Each once a frame.
  quickswap::WeaponView nextOwnView() { return tracker_.nextView(); }
  quickswap::WeaponView nextOpponentView() { return opponent_.nextView(); }

 private:
  quickswap::Predictor<Fighter, Command> predictor_;
  quickswap::WeaponTracker tracker_;  // outside the predicted state, so that no replay plays a draw again
  quickswap::WeaponProxy opponent_;
};

}  // namespace multiplayer
