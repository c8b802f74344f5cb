// One player's side: predicts their own fighter, and shows the other's through a proxy.
#pragma once
#include <optional>

#include "multiplayer/messages.hpp"

namespace multiplayer {

class Client {
 public:
  // From the first state that the server sent.
  explicit Client(const OwnState& first);
  // From the state that both sides spawn with.
  explicit Client(const Fighter& start) : Client(OwnState{{}, start}) {}

  // `keys` gathers what the player does between ticks. It is used up only if the command ran.
  quickswap::Predicted<quickswap::LoadoutEvents> tick(quickswap::Controls& keys);
  // In place of `tick`, for a player who has stopped.
  void wait() { opponent_.update(); }

  // To send after every tick.
  Commands packet() const { return predictor_.packet(); }

  // After the tick. If the update corrects the fighter, returns the state that was wrong.
  std::optional<Fighter> receive(const Update& update);

  const Fighter& fighter() const { return predictor_.state(); }
  const Notices& notices() const { return notices_; }
  int unacknowledged() const { return predictor_.unacknowledged(); }
  // Corrections that no surprise accounts for: the two sides ran the same commands, and got different results.
  int desyncs() const { return desyncs_; }

  // Each once a frame.
  quickswap::LoadoutView nextOwnView() { return tracker_.nextView(); }
  quickswap::LoadoutView nextOpponentView() { return opponent_.nextView(); }

 private:
  quickswap::Predictor<Fighter, quickswap::Controls> predictor_;
  quickswap::LoadoutTracker tracker_;  // outside the predicted state, so that no replay plays a draw again
  quickswap::LoadoutProxy opponent_;
  Notices notices_;
  int desyncs_ = 0;
};

}  // namespace multiplayer
