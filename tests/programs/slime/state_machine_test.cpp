#include "slime/state_machine.hpp"

#include <functional>
#include <string>

#include "support/catch.hpp"

namespace {

enum class Event { next, out, dive, again, home, stop, loop, unused };
using Control = fsm::Control<Event>;

// Handlers write "+A" on entry, "A" on update and "-A" on exit, and then do what the test asks.
struct World {
  std::string log;
  bool open = false;
  std::function<void(const std::string&, Control&)> after = [](const std::string&, Control&) {};

  void note(const std::string& what, Control& control) {
    log += (log.empty() ? "" : " ") + what;
    after(what, control);
  }
};

template <char Letter>
struct Noting {
  static constexpr char name[] = {Letter, 0};
  int updates = 0;

  static void enter(World& world, Control& control) { world.note(std::string{'+', Letter}, control); }
  void update(World& world, Control& control) {
    ++updates;
    world.note(name, control);
  }
  void exit(World& world, Control& control) const { world.note(std::string{'-', Letter}, control); }
};

// A, P{B, Q{C, D}}, Z
struct B;
struct C;
struct A : Noting<'A'> {};
struct P : Noting<'P'> {
  using Initial = B;
};
struct B : Noting<'B'> {
  using Parent = P;
};
struct Q : Noting<'Q'> {
  using Parent = P;
  using Initial = C;
};
struct C : Noting<'C'> {
  using Parent = Q;
};
struct D : Noting<'D'> {
  using Parent = Q;
};
struct Z : Noting<'Z'> {
  static constexpr bool terminal = true;
};

struct Chart : fsm::Chart<World, Event, A, P, B, Q, C, D, Z> {
  static constexpr Row table[] = {
      row<fsm::Any, Event::out, Z>(),
      row<P, Event::out, A>(),
      row<D, Event::out, B>([](const World& world) { return world.open; }, "open"),
      row<A, Event::next, P>(),
      row<B, Event::next, Q>(),
      row<C, Event::next, D>(),
      row<A, Event::dive, D>(),
      row<Q, Event::again, Q>(),
      row<A, Event::loop, A>(),
      row<fsm::Any, Event::home, A>(),
      row<fsm::Any, Event::stop, Z>(),
  };
};

struct Started {
  World world;
  fsm::Machine<Chart> machine;

  Started() { REQUIRE(machine.start(world)); }

  std::string send(Event event) {
    world.log.clear();
    REQUIRE(machine.send(event, world));
    return world.log;
  }
  std::string update() {
    world.log.clear();
    REQUIRE(machine.update(world));
    return world.log;
  }
};

static_assert(std::is_trivially_copyable_v<fsm::Machine<Chart>>);

}  // namespace

TEST_CASE("The first call enters the first state, once") {
  World world;
  fsm::Machine<Chart> machine;
  CHECK(machine.state() == fsm::noState);
  CHECK(machine.name() == std::string{"not started"});
  CHECK(machine.ticks() == 0);
  world.after = [](const std::string& what, Control& control) {
    if (what == "+A") control.raise(Event::next);
  };
  CHECK(machine.update(world));
  CHECK(machine.start(world));
  CHECK(world.log == "+A -A +P +B P B");
}

TEST_CASE_METHOD(Started, "A change exits from the inside out and enters from the outside in") {
  CHECK(send(Event::next) == "-A +P +B");
  CHECK(send(Event::next) == "-B +Q +C");
  CHECK(send(Event::next) == "-C +D");
  CHECK(update() == "P Q D");
  CHECK(send(Event::again) == "-D -Q +Q +C");
  CHECK(send(Event::home) == "-C -Q -P +A");
  CHECK(send(Event::dive) == "-A +P +Q +D");
  CHECK(send(Event::unused).empty());
  CHECK(machine.name() == std::string{"D"});
}

TEST_CASE_METHOD(Started, "A state's own row outranks its parent's, which outranks one from any state") {
  send(Event::dive);
  CHECK(send(Event::out) == "-D -Q -P +A");
  send(Event::dive);
  world.open = true;
  CHECK(send(Event::out) == "-D -Q +B");
  send(Event::home);
  CHECK(send(Event::out) == "-A +Z");
  CHECK(send(Event::home).empty());
  CHECK(send(Event::stop).empty());
}

TEST_CASE_METHOD(Started, "A state and its ticks start afresh, while a parent that stays keeps both") {
  send(Event::dive);
  update();
  update();
  CHECK(machine.ticks() == 2);
  CHECK(machine.get<Q>()->updates == 2);
  send(Event::again);
  CHECK(machine.ticks() == 0);
  CHECK(machine.get<Q>()->updates == 0);
  CHECK(machine.get<P>()->updates == 2);
  CHECK(machine.ticksIn(Chart::id<P>()) == 2);
  CHECK(machine.get<D>() == nullptr);
  CHECK_FALSE(machine.isIn(99));
}

TEST_CASE_METHOD(Started, "Events from handlers wait their turn, in order") {
  const bool throughMachine = GENERATE(false, true);
  world.after = [&](const std::string& what, Control& control) {
    if (what != "A" && what != "-A" && what != "+P") return;
    if (throughMachine) {
      CHECK(machine.send(Event::next, world));
      CHECK(machine.update(world));
    } else {
      control.raise(Event::next);
    }
  };
  CHECK(update() == "A -A +P +B -B +Q +C -C +D");
}

TEST_CASE_METHOD(Started, "An overflow is reported, and the machine goes on") {
  int raised = fsm::queueCapacity;
  world.after = [&](const std::string& what, Control& control) {
    for (int i = 0; what == "A" && i < raised; ++i) control.raise(Event::unused);
  };
  CHECK(machine.update(world));
  raised += 3;
  const fsm::Outcome outcome = machine.update(world);
  CHECK_FALSE(outcome);
  CHECK(outcome.droppedEvents == 3);
  CHECK_THAT(outcome.message(), Catch::Matchers::StartsWith("the event queue overflowed"));
  CHECK(send(Event::next) == "-A +P +B");
}

TEST_CASE_METHOD(Started, "A state that would re-enter itself forever overflows instead") {
  world.after = [](const std::string& what, Control& control) {
    if (what == "+A") control.raise(Event::loop);
  };
  CHECK(machine.send(Event::loop, world).droppedEvents == 1);
  CHECK(machine.isIn<A>());
}

TEST_CASE_METHOD(Started, "The observer hears of each exit and entry after its handler, with the row") {
  world.log.clear();
  CHECK(machine.send(Event::next, world, [&](const fsm::Change& change) {
    CHECK(change.state == machine.state());
    world.log += std::string{change.entered ? " in:" : " out:"} + change.name + std::to_string(change.row);
  }));
  CHECK(world.log == "-A out:A3 +P in:P3 +B in:B3");
}

TEST_CASE_METHOD(Started, "A copy put back is a rollback, and runs no handler") {
  send(Event::dive);
  update();
  const fsm::Machine<Chart> saved = machine;
  send(Event::stop);
  machine = saved;
  CHECK(world.log == "-D -Q -P +Z");
  CHECK(update() == "P Q D");
  CHECK(machine.get<D>()->updates == 2);
  CHECK(saved.ticks() == 1);
}
