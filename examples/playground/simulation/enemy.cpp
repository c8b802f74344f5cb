#include "playground/simulation/enemy.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace playground {
namespace {

constexpr glm::vec2 home{0, -0.5F};
// One of the slime's units, in metres. Any nearer, it would strike from below the player's view.
constexpr float unit = 1.6F;
constexpr float sightMetres = 6;
constexpr double respawnSeconds = 3;
constexpr double turnSpeed = 7;  // radians a second

slime::Point toUnits(glm::vec2 place) { return {place.x / unit, place.y / unit}; }

}  // namespace

Enemy::Enemy() : slime_(slime::Kind::machine, toUnits(home)), place_{home, home} {}

bool Enemy::tick(glm::vec2 player, quickswap::TickRate rate, double seconds) {
  const slime::Animation before = slime_.body().animation;
  if (!alive() && seconds > animationStart_ + respawnSeconds) {
    slime_ = slime::Slime{slime_.kind(), slime_.body().home};
    place_.now = home;
    damage_ = 0;
  }
  if (slime_.body().hands.config().tickRate != rate) slime_.setTickRate(rate);
  // Once hurt, it looks as far as it can.
  const bool noticed = glm::distance(player, place_.now) < sightMetres || slime_.body().health < slime::fullHealth;
  const int felt = static_cast<int>(damage_);
  damage_ -= felt;
  const slime::Report report = slime_.update({toUnits(player), noticed, felt});
  const slime::Body& body = slime_.body();
  place_.set(glm::vec2{body.position.x, body.position.y} * unit);
  turnTowards(body.seesPlayer && alive() ? player - place_.now : place_.now - place_.before, secondsPerTick(rate));
  if (body.animation != before) animationStart_ = seconds;
  return report.attacked && body.playerInReach;
}

void Enemy::hit(double damage) {
  if (damage > 0) damage_ = std::min(damage_ + damage, double{slime::fullHealth});
}

void Enemy::turnTowards(glm::vec2 direction, double tickSeconds) {
  const float wanted = direction == glm::vec2{} ? facing_.now : std::atan2(direction.x, direction.y);
  const auto most = static_cast<float>(turnSpeed * tickSeconds);
  facing_.set(facing_.now + std::clamp(std::remainder(wanted - facing_.now, kit::fullTurn), -most, most));
}

}  // namespace playground
