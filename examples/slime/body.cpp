#include "slime/body.hpp"

#include <algorithm>
#include <cmath>

namespace slime {
namespace {

float distance(Point a, Point b) { return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)); }

}  // namespace

Body::Body(Point start) : home(start), position(start), lastSeen(start), hands(Weapon::slam) {}

void Body::sense(const Senses& senses) {
  const float away = distance(position, senses.player);
  seesPlayer = senses.lineOfSight && away <= sightRange;
  playerInReach = seesPlayer && away <= attackRange;
  if (seesPlayer) lastSeen = senses.player;
  health -= std::clamp(senses.damage, 0, health);
}

bool Body::patrol(bool headingBack) {
  const Point end{home.x + (headingBack ? -patrolRange : patrolRange), home.y};
  return moveTowards(end, patrolSpeed) ? !headingBack : headingBack;
}

bool Body::moveTowards(Point target, float speed) {
  const quickswap::TickRate rate = hands.config().tickRate;
  const float stride = speed * static_cast<float>(rate.seconds) / static_cast<float>(rate.ticks);
  const float away = distance(position, target);
  if (away <= stride) {
    position = target;
    return true;
  }
  position.x += (target.x - position.x) * stride / away;
  position.y += (target.y - position.y) * stride / away;
  return false;
}

}  // namespace slime
