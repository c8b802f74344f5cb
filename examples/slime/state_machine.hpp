// A small state machine for game characters, whose states nest. It depends on nothing: copy this file by itself.
// It holds no pointer and allocates nothing, so a copy made between calls is a rollback.
#pragma once
#include <climits>
#include <cstddef>
#include <initializer_list>
#include <type_traits>
#include <utility>
#include <variant>

namespace fsm {

// States are numbered from 0, in the order that the chart lists them.
inline constexpr int noState = -1;
inline constexpr int anyState = -2;
inline constexpr int noRow = -1;
// The most events that one call handles, which also ends states that would hand over to each other forever.
inline constexpr int queueCapacity = 16;

// As a row's `From`: every state but a terminal one.
struct Any {};

struct StateInfo {
  const char* name;
  int parent;   // noState at the top
  int initial;  // the child that entering it leads on to; noState if it has none
  bool terminal;
};

// What an observer is told, after the state's own handler has run.
struct Change {
  bool entered;  // or exited
  int state;
  const char* name;
  int row;  // its place in the table; noRow as the machine starts
};

struct NoObserver {
  void operator()(const Change& /*change*/) const {}
};

// True unless the queue overflowed.
struct [[nodiscard]] Outcome {
  int droppedEvents = 0;
  explicit operator bool() const { return droppedEvents == 0; }
  const char* message() const { return *this ? "no error" : "the event queue overflowed: raise fewer in one call"; }
};

namespace detail {

template <class Event>
struct Queue {
  Event events[queueCapacity]{};
  int count = 0;
  int dropped = 0;

  Outcome push(Event event) {
    if (count == queueCapacity) return {++dropped};
    events[count++] = event;
    return {};
  }
};

// `Member<State>` if there is such a thing, else void.
template <template <class> class Member, class State>
Member<State>* probe(int);
template <template <class> class Member, class State>
void* probe(...);
template <template <class> class Member, class State>
using OrVoid = std::remove_pointer_t<decltype(probe<Member, State>(0))>;
template <template <class> class Member, class State>
inline constexpr bool has = !std::is_void_v<OrVoid<Member, State>>;

// clang-format off
template <class State> using ParentOf = typename State::Parent;
template <class State> using InitialOf = typename State::Initial;
template <class State> using TerminalOf = std::enable_if_t<State::terminal, int>;
template <class State> using EnterOf = decltype(&State::enter);
template <class State> using UpdateOf = decltype(&State::update);
template <class State> using ExitOf = decltype(&State::exit);
// clang-format on
inline constexpr auto enter = [](auto& self, auto&... a) -> decltype(self.enter(a...)) { return self.enter(a...); };
inline constexpr auto update = [](auto& self, auto&... a) -> decltype(self.update(a...)) { return self.update(a...); };
inline constexpr auto exit = [](auto& self, auto&... a) -> decltype(self.exit(a...)) { return self.exit(a...); };

template <class State, class... States>
constexpr int indexOf() {
  int index = 0;
  return ((std::is_same_v<State, States> || (++index, false)) || ...) ? index : noState;
}

template <class State, class... States>
constexpr StateInfo infoOf() {
  using Parent = OrVoid<ParentOf, State>;
  using Initial = OrVoid<InitialOf, State>;
  constexpr int parent = indexOf<Parent, States...>();
  constexpr int initial = indexOf<Initial, States...>();
  constexpr bool hasChildren = (std::is_same_v<OrVoid<ParentOf, States>, State> || ...);
  static_assert((int{std::is_same_v<State, States>} + ...) == 1, "fsm: a state is listed twice: list it once");
  static_assert(std::is_void_v<Parent> || parent != noState, "fsm: unknown Parent: add it to the chart's states");
  static_assert(
      hasChildren ? initial != noState && std::is_same_v<OrVoid<ParentOf, Initial>, State> : std::is_void_v<Initial>,
      "fsm: a parent, and only a parent, names one of its own children as Initial");
  static_assert(!has<TerminalOf, State> || (!hasChildren && parent == noState),
                "fsm: a terminal state cannot nest: give it no parent and no children");
  return {State::name, parent, initial, has<TerminalOf, State>};
}

// The first row that an unguarded row above it makes useless.
template <class Row, std::size_t Count>
constexpr int hiddenRow(const Row (&table)[Count]) {
  for (std::size_t row = 0; row < Count; ++row) {
    for (const Row* above = table; above != table + row; ++above) {
      const bool sameCase = above->from == table[row].from && above->event == table[row].event;
      if (sameCase && above->guardName == nullptr) return static_cast<int>(row);
    }
  }
  return noRow;
}

// A template, so that the compiler prints the state and the event beside the message.
template <class From, auto OnEvent, bool Hidden, bool Guarded>
constexpr bool rowCanBeTaken() {
  static_assert(!Hidden || Guarded, "fsm: two unguarded rows for one state and event: guard the first, or remove one");
  static_assert(!Hidden || !Guarded, "fsm: a guarded row is below the unguarded one for its case: move it above");
  return true;
}

}  // namespace detail

// A handler's optional second parameter.
template <class Event>
class Control {
 public:
  Control(detail::Queue<Event>& queue, int tickCount) : queue_(queue), ticks_(tickCount) {}

  // Queues the event until the running update or change is over. An overflow shows in that call's Outcome.
  void raise(Event event) { static_cast<void>(queue_.push(event)); }
  // This state's updates since it was entered, the running one included.
  int ticks() const { return ticks_; }

 private:
  detail::Queue<Event>& queue_;
  int ticks_;
};

// Derive from it, and add `static constexpr Row table[] = {row<From, event, To>(), ...}`. The first state is the start.
// A state is a struct with a `static constexpr const char* name`, and any of: `enter`, `update` and `exit`;
// `using Parent`; `using Initial`; `static constexpr bool terminal = true`.
template <class GameContext, class EventEnum, class... States>
struct Chart {
  using Context = GameContext;
  using Event = EventEnum;
  using Guard = bool (*)(const Context&);
  using Variant = std::variant<States..., Any>;  // Any: no state at this depth

  struct Row {
    int from;  // a state, or anyState
    Event event;
    int to;
    Guard guard;  // both null if it is unguarded
    const char* guardName;
  };

  static constexpr int stateCount = sizeof...(States);
  static constexpr StateInfo states[sizeof...(States)] = {detail::infoOf<States, States...>()...};

  template <class State>
  static constexpr int id() {
    constexpr int index = std::is_same_v<State, Any> ? anyState : detail::indexOf<State, States...>();
    static_assert(index != noState, "fsm: unknown state: add it to the chart's states");
    return index;
  }

  template <class From, Event OnEvent, class To>
  static constexpr Row row() {
    static_assert(!detail::has<detail::TerminalOf, From>, "fsm: a row leaves a terminal state: remove the row");
    static_assert(!std::is_same_v<To, Any>, "fsm: a row cannot lead to Any: name a state");
    return {id<From>(), OnEvent, id<To>(), nullptr, nullptr};
  }
  template <class From, Event OnEvent, class To>
  static constexpr Row row(Guard guard, const char* guardName) {
    return {row<From, OnEvent, To>().from, OnEvent, id<To>(), guard, guardName};
  }

  // 1 at the top, and 0 for noState. Parents that go round in a circle make it more than stateCount.
  static constexpr int depthOf(int state) {
    int depth = 0;
    for (; state >= 0 && depth <= stateCount; state = states[state].parent) ++depth;
    return depth;
  }
  static constexpr int deepest() {
    int depth = 0;
    for (int state = 0; state < stateCount; ++state) depth = depthOf(state) > depth ? depthOf(state) : depth;
    return depth;
  }

  // The innermost state that holds both ends of a row, and that the row therefore does not leave.
  static constexpr int scopeOf(const Row& taken) {
    if (taken.from == anyState) return noState;
    int a = states[taken.from].parent;
    int b = states[taken.to].parent;
    while (a != b) {
      int& deeper = depthOf(a) > depthOf(b) ? a : b;
      deeper = states[deeper].parent;
    }
    return a;
  }
};

// Each call takes the context, and optionally an observer: anything that can be called with a Change.
template <class GameChart>
class Machine {
  using Context = typename GameChart::Context;
  using Event = typename GameChart::Event;
  using Variant = typename GameChart::Variant;
  static constexpr int stateCount = GameChart::stateCount;
  static constexpr int levelCount = GameChart::deepest();
  static_assert(levelCount <= stateCount, "fsm: a state is its own ancestor: change a Parent");

  static constexpr int hidden = detail::hiddenRow(GameChart::table);
  static constexpr auto suspect = GameChart::table[hidden == noRow ? 0 : hidden];
  static constexpr auto suspectIndex = static_cast<std::size_t>(suspect.from < 0 ? stateCount : suspect.from);
  using SuspectFrom = std::variant_alternative_t<suspectIndex, Variant>;
  static_assert(detail::rowCanBeTaken<SuspectFrom, suspect.event, hidden != noRow, suspect.guardName != nullptr>());

 public:
  // Enters the first state, unless that has been done. `update` and `send` do so too.
  template <class Observer = NoObserver>
  Outcome start(Context& context, Observer&& observer = {}) {
    return run(context, observer, [] {});
  }

  // Call it once a fixed tick. It updates the active states, outermost first, then handles what they raised.
  template <class Observer = NoObserver>
  Outcome update(Context& context, Observer&& observer = {}) {
    return run(context, observer, [&] {
      for (int level = 0; level < depth_; ++level) {
        if (levels_[level].ticks < INT_MAX) ++levels_[level].ticks;
        handle<detail::UpdateOf>(levels_[level], context, detail::update);
      }
    });
  }

  // Handles the event now or, from inside a handler, queues it. An event that no row takes does nothing.
  template <class Observer = NoObserver>
  Outcome send(Event event, Context& context, Observer&& observer = {}) {
    if (running_) return queue_.push(event);
    return run(context, observer, [&] { static_cast<void>(queue_.push(event)); });
  }

  // These three are about the innermost active state.
  int state() const { return depth_ > 0 ? idAt(depth_ - 1) : noState; }
  const char* name() const { return depth_ > 0 ? GameChart::states[state()].name : "not started"; }
  int ticks() const { return ticksIn(state()); }

  // A parent is active while any of its children is.
  bool isIn(int id) const { return levelOf(id) != nullptr; }
  int ticksIn(int id) const { return isIn(id) ? levelOf(id)->ticks : 0; }
  template <class State>
  bool isIn() const {
    return isIn(GameChart::template id<State>());
  }
  // Null unless it is active.
  template <class State>
  const State* get() const {
    return isIn<State>() ? std::get_if<State>(&levelOf(GameChart::template id<State>())->state) : nullptr;
  }

 private:
  using Indices = std::make_index_sequence<std::size_t{stateCount}>;
  struct Level {
    Variant state{Any{}};
    int ticks = 0;
  };

  int idAt(int level) const { return static_cast<int>(levels_[level].state.index()); }
  const Level* levelOf(int id) const {
    for (int level = 0; level < depth_; ++level) {
      if (idAt(level) == id) return &levels_[level];
    }
    return nullptr;
  }

  template <class Observer, class Work>
  Outcome run(Context& context, Observer& observer, Work work) {
    if (running_) return {};
    running_ = true;
    int next = 0;
    if (depth_ == 0) {
      enter(0, noRow, context, observer);
      while (next < queue_.count) take(queue_.events[next++], context, observer);
    }
    work();
    while (next < queue_.count) take(queue_.events[next++], context, observer);
    running_ = false;
    queue_.count = 0;
    return {std::exchange(queue_.dropped, 0)};
  }

  // The innermost state's rows come first, then each parent's, then those from Any.
  int rowFor(Event event, const Context& context) const {
    const int lastLevel = GameChart::states[state()].terminal ? 0 : -1;
    for (int level = depth_ - 1; level >= lastLevel; --level) {
      const int from = level >= 0 ? idAt(level) : anyState;
      for (const auto& row : GameChart::table) {
        if (row.from != from || row.event != event || (row.guard && !row.guard(context))) continue;
        return static_cast<int>(&row - GameChart::table);
      }
    }
    return noRow;
  }

  // The one place where the state changes.
  template <class Observer>
  void take(Event event, Context& context, Observer& observer) {
    const int row = rowFor(event, context);
    if (row == noRow) return;
    for (const int kept = GameChart::depthOf(GameChart::scopeOf(GameChart::table[row])); depth_ > kept;) {
      handle<detail::ExitOf>(levels_[depth_ - 1], context, detail::exit);
      observer(Change{false, state(), name(), row});
      levels_[--depth_].state.template emplace<Any>();
    }
    enter(GameChart::table[row].to, row, context, observer);
  }

  // Goes down through the target's parents to the target, and on through initial children.
  template <class Observer>
  void enter(int target, int row, Context& context, Observer& observer) {
    while (target != noState) {
      int id = target;
      while (GameChart::depthOf(id) > depth_ + 1) id = GameChart::states[id].parent;
      Level& level = levels_[depth_++];
      level.ticks = 0;
      withIndex(id, Indices{}, [&](auto index) { level.state.template emplace<decltype(index)::value>(); });
      handle<detail::EnterOf>(level, context, detail::enter);
      observer(Change{true, id, name(), row});
      if (id == target) target = GameChart::states[id].initial;
    }
  }

  // Comparisons that the compiler makes a switch of, where std::visit may call through a pointer.
  template <std::size_t... Index, class Action>
  static void withIndex(int id, std::index_sequence<Index...> /*all*/, Action action) {
    static_cast<void>(((id == int{Index} && (action(std::integral_constant<std::size_t, Index>{}), true)) || ...));
  }

  template <template <class> class Member, class Call>
  void handle(Level& level, Context& context, Call call) {
    withIndex(static_cast<int>(level.state.index()), Indices{}, [&](auto index) {
      using State = std::variant_alternative_t<decltype(index)::value, Variant>;
      if constexpr (std::is_invocable_v<Call, State&, Context&, Control<Event>&>) {
        Control<Event> control{queue_, level.ticks};
        call(*std::get_if<State>(&level.state), context, control);
      } else if constexpr (std::is_invocable_v<Call, State&, Context&>) {
        call(*std::get_if<State>(&level.state), context);
      } else {
        static_assert(!detail::has<Member, State>, "fsm: a handler takes (Context&) or (Context&, Control<Event>&)");
      }
    });
  }

  Level levels_[std::size_t{levelCount}];
  int depth_ = 0;
  bool running_ = false;
  detail::Queue<Event> queue_;
};

// Writes the table as a Mermaid diagram, in pieces, to `write(const char*)`. It needs a `toString(Event)`.
template <class GameChart, class Write>
void writeMermaid(Write&& write, int scope = noState) {
  const auto line = [&](std::initializer_list<const char*> pieces) {
    for (int indent = GameChart::depthOf(scope); indent >= 0; --indent) write("  ");
    for (const char* piece : pieces) write(piece);
    write("\n");
  };
  const auto nameOf = [](int state) { return state == anyState ? "AnyState" : GameChart::states[state].name; };
  if (scope == noState) write("stateDiagram-v2\n");
  line({"[*] --> ", nameOf(scope == noState ? 0 : GameChart::states[scope].initial)});
  for (int id = 0; id < GameChart::stateCount; ++id) {
    const StateInfo& state = GameChart::states[id];
    if (state.parent != scope) continue;
    if (state.initial == noState) line({state.name, state.terminal ? " --> [*]" : ""});
    if (state.initial == noState) continue;
    line({"state ", state.name, " {"});
    writeMermaid<GameChart>(write, id);
    line({"}"});
  }
  for (const auto& row : GameChart::table) {
    if (GameChart::scopeOf(row) != scope) continue;
    const char* guard = row.guardName ? row.guardName : "";
    line({nameOf(row.from), " --> ", nameOf(row.to), ": ", toString(row.event), *guard ? " if " : "", guard});
  }
}

}  // namespace fsm
