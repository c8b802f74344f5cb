// Two ways to decide what a slime does. Slime, in slime.hpp, runs either.
#pragma once
#include <vector>

#include "slime/chart.hpp"

namespace slime {

using Changes = std::vector<fsm::Change>;

class MachineBrain {
 public:
  // A hit takes the whole tick.
  Changes update(Body& body, bool hit);
  quickswap::Blocks blocks() const;
  bool isIn(int state) const { return machine_.state() == fsm::noState ? state == 0 : machine_.isIn(state); }

 private:
  fsm::Machine<Chart> machine_;
};

// The same slime as it is often first written, WITH A FAULT KEPT ON PURPOSE: see `takeHit`.
class FlagsBrain {
 public:
  // It has no changes to report.
  Changes update(Body& body, bool hit);
  quickswap::Blocks blocks() const { return {isDead_, isDead_}; }
  // What the flags amount to, which can be two states at once.
  bool isIn(int state) const;

 private:
  void takeHit(const Body& body);
  void updateHurt(const Body& body);
  void updateAttack(Body& body);
  void roam(Body& body);

  bool isPatrolling_ = false;
  bool isChasing_ = false;
  bool isAttacking_ = false;
  bool hasStruck_ = false;
  bool isRecovering_ = false;
  bool isHurt_ = false;
  bool isDead_ = false;
  bool headingBack_ = false;
  int idleTicks_ = 0;
  int unseenTicks_ = 0;
  int attackTicks_ = 0;
  int hurtTicks_ = 0;
};

// The clip for one of Chart's states.
Animation animationOf(int state);

}  // namespace slime
