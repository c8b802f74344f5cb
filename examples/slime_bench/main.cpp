// What an update of the state machine costs, beside the same slime as a hand-written switch.
// Both get senses that were worked out beforehand, and neither updates its weapon: only the deciding and moving is
// timed.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <random>
#include <vector>

#include "slime/chart.hpp"

namespace {

using namespace slime;

class WithMachine {
 public:
  void update(Body& body, bool hit) {
    static_cast<void>(hit ? machine_.send(Event::damaged, body) : machine_.update(body));
  }
  int state() const { return machine_.state(); }

 private:
  fsm::Machine<Chart> machine_;
};

class WithSwitch {
 public:
  void update(Body& body, bool hit) {
    if (hit && state_ != Chart::id<Dead>()) return body.health == 0 ? go<Dead>() : go<Hurt>();
    switch (state_) {
      case Chart::id<Idle>():
        if (body.seesPlayer) return go<Chase>();
        if (body.isOver(idleTime, ++ticks_)) go<Patrol>();
        break;
      case Chart::id<Patrol>():
        if (body.seesPlayer) return go<Chase>();
        headingBack_ = body.patrol(headingBack_);
        break;
      case Chart::id<Chase>():
        if (body.playerInReach) return go<WindUp>();
        body.chase();
        ticks_ = body.seesPlayer ? 0 : ticks_ + 1;
        if (body.isOver(giveUpTime, ticks_)) go<Patrol>();
        break;
      case Chart::id<WindUp>():
        if (!body.isOver(windUpTime, ++ticks_)) break;
        body.input.pressAttack();
        return go<Active>();
      case Chart::id<Active>():
        if (body.isOver(activeTime, ++ticks_)) go<Recovery>();
        break;
      case Chart::id<Recovery>():
        if (body.isOver(recoveryTime, ++ticks_)) go<Chase>();
        break;
      case Chart::id<Hurt>():
        if (body.isOver(hurtTime, ++ticks_)) body.seesPlayer ? go<Chase>() : go<Patrol>();
        break;
      default:
        break;
    }
  }
  int state() const { return state_; }

 private:
  template <class State>
  void go() {
    state_ = Chart::id<State>();
    ticks_ = 0;
    headingBack_ = false;
  }

  int state_ = Chart::id<Idle>();
  int ticks_ = 0;
  bool headingBack_ = false;
};

struct Tick {
  bool seen;
  bool inReach;
  bool hit;
};

// The player is hidden, seen or in reach for up to 4 s at a time, and hits about once in 3 s.
std::vector<Tick> makeScript() {
  std::mt19937 random{1};
  std::vector<Tick> script;
  while (script.size() < 60'000) {
    const auto nearness = random() % 3;
    for (auto left = random() % 240; left > 0; --left)
      script.push_back({nearness > 0, nearness > 1, random() % 180 == 0});
  }
  return script;
}

template <class Brain>
void step(Brain& brain, Body& body, Tick tick) {
  body.seesPlayer = tick.seen;
  body.playerInReach = tick.inReach;
  brain.update(body, tick.hit);
}

bool bothAgree() {
  WithMachine machine;
  WithSwitch byHand;
  Body one;
  Body other;
  for (const Tick tick : makeScript()) {
    step(machine, one, tick);
    step(byHand, other, tick);
    const bool samePress = one.input.consume() == other.input.consume();
    if (machine.state() != byHand.state() || one.position.x != other.position.x || !samePress) return false;
  }
  return true;
}

template <class Brain>
void update(benchmark::State& timer) {
  const std::vector<Tick> script = makeScript();
  Brain brain;
  Body body;
  while (timer.KeepRunningBatch(static_cast<benchmark::IterationCount>(script.size()))) {
    for (const Tick tick : script) {
      step(brain, body, tick);
      benchmark::DoNotOptimize(&brain);
      benchmark::DoNotOptimize(&body);
    }
  }
}

// Other work on the machine only ever adds time, so the best repetition is the truest.
void bestOfSeveral(benchmark::internal::Benchmark* settings) {
  settings->MinTime(0.1)->Repetitions(15)->ReportAggregatesOnly()->ComputeStatistics(
      "best", [](const std::vector<double>& times) { return *std::min_element(times.begin(), times.end()); });
}

BENCHMARK_TEMPLATE(update, WithMachine)->Apply(bestOfSeveral);
BENCHMARK_TEMPLATE(update, WithSwitch)->Apply(bestOfSeveral);

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  if (!bothAgree()) {
    std::fputs("slime_bench: the switch no longer does what the chart does, so their times cannot be compared\n",
               stderr);
    return 1;
  }
  benchmark::RunSpecifiedBenchmarks();
}
