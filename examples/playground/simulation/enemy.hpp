// The slime, with what the arena adds to it: a way to face, a life after death, and motion between ticks.
#pragma once
#include <glm/vec2.hpp>

#include "playground/simulation/hand.hpp"
#include "slime/slime.hpp"

namespace playground {

class Enemy {
 public:
  static constexpr float radius = 0.75F;

  Enemy();

  // Returns whether its blow landed on the player. `seconds` is the time at the tick's end.
  bool tick(glm::vec2 player, quickswap::TickRate rate, double seconds);
  // It feels it in its next tick.
  void hit(double damage);
  void setKind(slime::Kind kind) { slime_.setKind(kind); }

  const slime::Slime& slime() const { return slime_; }
  bool alive() const { return slime_.body().health > 0; }
  glm::vec2 place(float fraction = 1) const { return place_.at(fraction); }
  // Radians about Y, from +Z.
  float facing(float fraction) const { return facing_.at(fraction); }
  double animationStart() const { return animationStart_; }

 private:
  void turnTowards(glm::vec2 direction, double tickSeconds);

  slime::Slime slime_;
  Tween<glm::vec2> place_;
  Tween<float> facing_;
  double animationStart_ = 0;
  double damage_ = 0;  // a fraction of a point waits for the next hit
};

}  // namespace playground
