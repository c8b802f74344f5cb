#include "playground/simulation/enemy.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace playground {
namespace {

constexpr glm::vec2 home{0, -0.5F};
constexpr double respawnSeconds = 3;
constexpr double turnSpeed = 7;  // radians a second

}  // namespace

Enemy::Enemy() : slime_(slime::Kind::machine, {home.x, home.y}), place_{home, home} {}

bool Enemy::tick(glm::vec2 player, quickswap::TickRate rate, double seconds) {
  const slime::Animation before = slime_.body().animation;
  if (!alive() && seconds > animationStart_ + respawnSeconds) {
    slime_ = slime::Slime{slime_.kind(), slime_.body().home};
    place_.now = home;
    damage_ = 0;
  }
  if (slime_.body().hands.config().tickRate != rate) slime_.setTickRate(rate);
  const slime::Report report = slime_.update({{player.x, player.y}, true, std::exchange(damage_, 0)});
  const slime::Body& body = slime_.body();
  place_.set({body.position.x, body.position.y});
  turnTowards(body.seesPlayer && alive() ? player - place_.now : place_.now - place_.before, secondsPerTick(rate));
  if (body.animation != before) animationStart_ = seconds;
  return report.attacked && body.playerInReach;
}

void Enemy::turnTowards(glm::vec2 direction, double tickSeconds) {
  const float wanted = direction == glm::vec2{} ? facing_.now : std::atan2(direction.x, direction.y);
  const auto most = static_cast<float>(turnSpeed * tickSeconds);
  facing_.set(facing_.now + std::clamp(std::remainder(wanted - facing_.now, kit::fullTurn), -most, most));
}

}  // namespace playground
