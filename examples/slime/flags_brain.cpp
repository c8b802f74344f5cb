#include "slime/brains.hpp"

namespace slime {

Changes FlagsBrain::update(Body& body, bool hit) {
  if (isDead_) return {};
  const bool wasFree = !isHurt_ && !isAttacking_;
  if (hit) {
    takeHit(body);
  } else if (isHurt_) {
    updateHurt(body);
  }
  if (isAttacking_) updateAttack(body);
  if (wasFree && !hit) roam(body);
  for (int state = 0; state < Chart::stateCount; ++state) {
    if (isIn(state)) body.animation = animationOf(state);
  }
  return {};
}

// The fault: nothing here clears isAttacking_, so a wind-up runs on while the slime is hurt, and nothing blocks it.
void FlagsBrain::takeHit(const Body& body) {
  if (body.health == 0) {
    *this = {};
    isDead_ = true;
    return;
  }
  isHurt_ = true;
  hurtTicks_ = unseenTicks_ = 0;
  isPatrolling_ = isChasing_ = headingBack_ = false;
}

void FlagsBrain::updateHurt(const Body& body) {
  if (!body.isOver(hurtTime, ++hurtTicks_)) return;
  isHurt_ = false;
  isChasing_ = !isAttacking_ && body.seesPlayer;
  isPatrolling_ = !isAttacking_ && !body.seesPlayer;
}

void FlagsBrain::updateAttack(Body& body) {
  if (!body.isOver(isRecovering_ ? recoveryTime : hasStruck_ ? activeTime : windUpTime, ++attackTicks_)) return;
  attackTicks_ = 0;
  if (!hasStruck_) {
    hasStruck_ = true;
    body.input.pressAttack();
  } else if (!isRecovering_) {
    isRecovering_ = true;
  } else {
    isAttacking_ = hasStruck_ = isRecovering_ = false;
    isChasing_ = !isHurt_;
  }
}

void FlagsBrain::roam(Body& body) {
  if (isChasing_ && body.playerInReach) {
    isChasing_ = false;
    isAttacking_ = true;
    unseenTicks_ = 0;
  } else if (isChasing_) {
    body.chase();
    unseenTicks_ = body.seesPlayer ? 0 : unseenTicks_ + 1;
    isPatrolling_ = body.isOver(giveUpTime, unseenTicks_);
    isChasing_ = !isPatrolling_;
  } else if (body.seesPlayer) {
    isChasing_ = true;
    isPatrolling_ = headingBack_ = false;
    unseenTicks_ = 0;
  } else if (isPatrolling_) {
    headingBack_ = body.patrol(headingBack_);
  } else {
    isPatrolling_ = body.isOver(idleTime, ++idleTicks_);
  }
}

bool FlagsBrain::isIn(int state) const {
  if (state == Chart::id<Idle>()) return !isPatrolling_ && !isChasing_ && !isAttacking_ && !isHurt_ && !isDead_;
  if (state == Chart::id<Patrol>()) return isPatrolling_;
  if (state == Chart::id<Chase>()) return isChasing_;
  if (state == Chart::id<Attack>()) return isAttacking_;
  if (state == Chart::id<WindUp>()) return isAttacking_ && !hasStruck_;
  if (state == Chart::id<Active>()) return hasStruck_ && !isRecovering_;
  if (state == Chart::id<Recovery>()) return isRecovering_;
  if (state == Chart::id<Hurt>()) return isHurt_;
  return state == Chart::id<Dead>() && isDead_;
}

}  // namespace slime
