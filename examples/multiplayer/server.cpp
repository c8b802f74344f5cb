#include "multiplayer/server.hpp"

namespace multiplayer {
namespace {

bool threwGrenade(const Turn& turn) {
  for (const quickswap::Event& event : turn.report.events) {
    if (event.kind == quickswap::EventKind::attacked) return modelIn(turn.after, event.slot) == Model::grenade;
  }
  return false;
}

}  // namespace

Server::Server(const PerPlayer<Fighter>& start) {
  for (const Player player : players) {
    seats_[player].fighter = start[player];
    seats_[player].publish();
  }
}

quickswap::PredictionResult Server::receive(Player from, const Commands& commands) {
  return seats_[from].queue.receive(commands);
}

void Server::leave(Player player) {
  Seat& seat = seats_[player];
  seat.present = false;
  seat.fighter.hands.holsterNow();
  seat.publish();
}

std::vector<Turn> Server::tick() {
  std::vector<Turn> turns;
  for (const Player player : players) {
    if (!seats_[player].present) continue;
    for (const Command& command : seats_[player].queue.tick()) turns.push_back(run(player, command));
  }
  return turns;
}

Update Server::updateFor(Player player) const {
  Update update{seats_[opponentOf(player)].tracker.snapshot(), std::nullopt};
  const quickswap::Acknowledgement acknowledgement = seats_[player].queue.acknowledgement();
  if (acknowledgement.tick % ticksBetweenStates == 0) update.own = OwnState{acknowledgement, seats_[player].fighter};
  return update;
}

Turn Server::run(Player player, const Command& command) {
  Seat& seat = seats_[player];
  Turn turn;
  turn.player = player;
  turn.before = seat.fighter;
  turn.report = step(seat.fighter, command);
  seat.tracker.observe(seat.fighter.hands, seat.fighter.ammo, command.input, turn.report, modelOf);
  turn.after = seat.fighter;

  // What follows is outside the step, so it comes to both clients as a surprise.
  Seat& opponent = seats_[opponentOf(player)];
  turn.stunned = opponent.present && threwGrenade(turn);
  if (turn.stunned) opponent.fighter.stunTicks = stunLength;
  if (command.grab && turn.before.stunTicks == 0) turn.stolen = steal(seat.fighter, opponent);
  return turn;
}

Model Server::steal(Fighter& thief, Seat& victim) {
  const int slot = victim.fighter.hands.heldSlot();
  if (!victim.fighter.hands.usable(slot) || thief.hands.weapon(slot) != nullptr) return Model::none;
  if (thief.hands.give(slot, *victim.fighter.hands.take(slot))) {
    thief.ammo.updateMarks(thief.hands);
    thief.hands.suggestIfBetter(slot);
  }
  victim.publish();
  return modelIn(thief, slot);
}

}  // namespace multiplayer
