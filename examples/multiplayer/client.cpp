#include "multiplayer/client.hpp"

namespace multiplayer {

quickswap::Predicted<quickswap::AmmoReport> Client::tick(Command& controls) {
  opponent_.update();
  Command command = controls;
  command.input = quickswap::pinPick(fighter().hands, command.input);
  const auto predicted = predictor_.predict(command, step);
  if (predicted) {
    static_cast<void>(controls.input.consume());
    controls.reload = controls.grab = false;
    tracker_.observe(fighter().hands, fighter().ammo, command.input, predicted.report, modelOf);
  } else if (predicted.error == quickswap::PredictionError::ringFull) {
    tracker_.observe(fighter().hands, fighter().ammo, {}, {}, modelOf);  // the weapon stands still, so its fire ends
  }
  return predicted;
}

std::optional<Fighter> Client::receive(const Update& update) {
  opponent_.apply(update.opponent);
  if (!update.own) return std::nullopt;
  return predictor_.reconcile(update.own->acknowledgement, update.own->fighter, step).mispredicted;
}

}  // namespace multiplayer
