// What the playground's tests do to a game.
#pragma once
#include <glm/geometric.hpp>
#include <string>

#include "playground/simulation/game.hpp"
#include "support/play.hpp"

namespace playground {

inline void run(Game& game, int ticks) {
  for (; ticks > 0; --ticks) game.tick({});
}

// Long enough for any swap at the kit's times.
inline void draw(Game& game, int slot) {
  game.tick(play::select(slot));
  run(game, 70);
}

// The `walk` that leads there, whichever way the player faces.
inline glm::vec2 towards(const Game& game, glm::vec2 place) {
  const glm::vec2 ahead = glm::normalize(glm::vec2{game.aim().x, game.aim().z});
  const glm::vec2 way = place - game.place();
  return within(1, {glm::dot(way, glm::vec2{-ahead.y, ahead.x}), glm::dot(way, ahead)});
}

inline std::string heldName(const Game& game) {
  return game.hands().held() != nullptr ? nameOf(game.hands().held()->model) : "nothing";
}

}  // namespace playground
