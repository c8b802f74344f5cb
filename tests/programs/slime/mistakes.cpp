// A sound chart, and one mistake for each macro. CMakeLists.txt has the message that each must bring.
#include "state_machine.hpp"

enum class Event { push, kick };

struct Shut {
  static constexpr const char* name = "Shut";
};

struct Open {
  static constexpr const char* name = "Open";
#ifdef NESTED_TERMINAL
  using Initial = struct Extra;
#endif
};

struct Broken {
  static constexpr const char* name = "Broken";
  static constexpr bool terminal = true;
};

struct Stranger {};

struct Extra {
  static constexpr const char* name = "Extra";
#if defined(UNKNOWN_PARENT)
  using Parent = Stranger;
#elif defined(NO_INITIAL)
  using Parent = Open;
#elif defined(OWN_ANCESTOR)
  using Parent = Extra;
  using Initial = Extra;
#elif defined(NESTED_TERMINAL)
  using Parent = Open;
  static constexpr bool terminal = true;
#elif defined(WRONG_HANDLER)
  void update() {}
#endif
};

inline bool isStrong(const int& force) { return force > 1; }

#ifdef LISTED_TWICE
struct Door : fsm::Chart<int, Event, Shut, Open, Broken, Shut> {
#else
struct Door : fsm::Chart<int, Event, Shut, Open, Broken, Extra> {
#endif
  static constexpr Row table[] = {
      row<Shut, Event::push, Broken>(isStrong, "strong"),
      row<Shut, Event::push, Open>(),
      row<fsm::Any, Event::kick, Broken>(),
#if defined(UNKNOWN_FROM)
      row<Stranger, Event::push, Open>(),
#elif defined(UNKNOWN_TO)
      row<Open, Event::push, Stranger>(),
#elif defined(TO_ANY)
    row<Open, Event::push, fsm::Any>(),
#elif defined(TWO_UNGUARDED)
    row<Shut, Event::push, Extra>(),
#elif defined(TWO_UNGUARDED_FROM_ANY)
    row<fsm::Any, Event::kick, Open>(),
#elif defined(GUARD_TOO_LATE)
    row<Shut, Event::push, Extra>(isStrong, "strong"),
#elif defined(LEAVES_TERMINAL)
    row<Broken, Event::push, Open>(),
#endif
  };
};

bool push(fsm::Machine<Door>& door, int force) { return door.update(force) && door.send(Event::push, force); }
