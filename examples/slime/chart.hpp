// The slime's states, and the one table that joins them.
#pragma once
#include <cstdint>

#include "slime/body.hpp"
#include "slime/state_machine.hpp"

namespace slime {

enum class Event : std::uint8_t { timeUp, playerSeen, playerInReach, playerLost, attackOver, damaged };

constexpr const char* toString(Event event) {
  constexpr const char* names[] = {"timeUp", "playerSeen", "playerInReach", "playerLost", "attackOver", "damaged"};
  return names[static_cast<int>(event)];
}

using Control = fsm::Control<Event>;

struct Idle {
  static constexpr const char* name = "Idle";
  static void update(Body& body, Control& control) {
    if (body.seesPlayer) {
      control.raise(Event::playerSeen);
    } else if (body.isOver(idleTime, control.ticks())) {
      control.raise(Event::timeUp);
    }
  }
};

struct Patrol {
  static constexpr const char* name = "Patrol";
  bool headingBack = false;

  void update(Body& body, Control& control) {
    if (body.seesPlayer) return control.raise(Event::playerSeen);
    headingBack = body.patrol(headingBack);
  }
};

struct Chase {
  static constexpr const char* name = "Chase";
  int unseenTicks = 0;  // starts at 0 in every chase, as the state is built afresh

  void update(Body& body, Control& control) {
    if (body.playerInReach) return control.raise(Event::playerInReach);
    body.chase();
    unseenTicks = body.seesPlayer ? 0 : unseenTicks + 1;
    if (body.isOver(giveUpTime, unseenTicks)) control.raise(Event::playerLost);
  }
};

struct WindUp;

struct Attack {
  static constexpr const char* name = "Attack";
  using Initial = WindUp;
};

struct WindUp {
  static constexpr const char* name = "WindUp";
  using Parent = Attack;
  static void update(Body& body, Control& control) {
    if (body.isOver(windUpTime, control.ticks())) control.raise(Event::timeUp);
  }
};

struct Active {
  static constexpr const char* name = "Active";
  using Parent = Attack;
  static void enter(Body& body) { body.input.pressAttack(); }
  static void update(Body& body, Control& control) {
    if (body.isOver(activeTime, control.ticks())) control.raise(Event::timeUp);
  }
};

struct Recovery {
  static constexpr const char* name = "Recovery";
  using Parent = Attack;
  static void update(Body& body, Control& control) {
    if (body.isOver(recoveryTime, control.ticks())) control.raise(Event::attackOver);
  }
};

struct Hurt {
  static constexpr const char* name = "Hurt";
  static void update(Body& body, Control& control) {
    if (body.isOver(hurtTime, control.ticks())) control.raise(Event::timeUp);
  }
};

struct Dead {
  static constexpr const char* name = "Dead";
  static constexpr bool terminal = true;
};

inline bool seesPlayer(const Body& body) { return body.seesPlayer; }
inline bool hasNoHealth(const Body& body) { return body.health == 0; }

struct Chart : fsm::Chart<Body, Event, Idle, Patrol, Chase, Attack, WindUp, Active, Recovery, Hurt, Dead> {
  static constexpr Row table[] = {
      row<Idle, Event::timeUp, Patrol>(),
      row<Idle, Event::playerSeen, Chase>(),
      row<Patrol, Event::playerSeen, Chase>(),
      row<Chase, Event::playerInReach, Attack>(),
      row<Chase, Event::playerLost, Patrol>(),
      row<WindUp, Event::timeUp, Active>(),
      row<Active, Event::timeUp, Recovery>(),
      row<Attack, Event::attackOver, Chase>(),
      row<Hurt, Event::timeUp, Chase>(seesPlayer, "the player is seen"),
      row<Hurt, Event::timeUp, Patrol>(),
      row<fsm::Any, Event::damaged, Dead>(hasNoHealth, "no health is left"),
      row<fsm::Any, Event::damaged, Hurt>(),
  };
};

}  // namespace slime
