// The first example of docs/state-machine.md.
#include "slime/state_machine.hpp"
#include "support/catch.hpp"

namespace {
namespace door {

enum class Event { push, timeUp };
struct World {
  int creaks = 0;
};

struct Shut {
  static constexpr const char* name = "Shut";
};
struct Open {
  static constexpr const char* name = "Open";
  int ticksLeft = 60;  // starts afresh each time the door opens

  static void enter(World& world) { ++world.creaks; }
  void update(World& /*world*/, fsm::Control<Event>& control) {
    if (--ticksLeft == 0) control.raise(Event::timeUp);
  }
};

struct Chart : fsm::Chart<World, Event, Shut, Open> {
  static constexpr Row table[] = {row<Shut, Event::push, Open>(), row<Open, Event::timeUp, Shut>()};
};

TEST_CASE("A door that is pushed shuts by itself after 60 ticks") {
  World world;
  fsm::Machine<Chart> machine;
  CHECK(machine.send(Event::push, world));
  for (int tick = 0; tick < 59; ++tick) CHECK(machine.update(world));
  CHECK(machine.isIn<Open>());
  CHECK(machine.update(world));
  CHECK((machine.isIn<Shut>() && world.creaks == 1));
}

}  // namespace door
}  // namespace
