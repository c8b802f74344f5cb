// Plays a scenario on a real switcher, one tick at a time.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "support/scenario.hpp"

namespace scenario {

// A weapon is the index, in Scenario::lines, of the `give` that made it: two of one name stay apart.
using Weapon = std::uint32_t;
inline constexpr Weapon noWeapon = ~Weapon{0};

using Switcher = quickswap::WeaponSwitcher<Weapon, slotCount>;

const std::string& nameOf(const Scenario& scenario, Weapon weapon);

// One line of the trace.
struct TraceLine {
  int tick = 0;
  std::optional<Verb> rejected;  // a call that could not be done; if set, the fields below mean nothing
  quickswap::Event event{};
  Weapon weapon = noWeapon;  // known even if it has left the switcher
};

//   for (Runner runner{scenario}; !runner.finished();) {
//     for (const TraceLine& line : runner.step()) ...
//   }
class Runner {
 public:
  // The scenario must outlive the runner.
  explicit Runner(const Scenario& scenario);
  explicit Runner(Scenario&&) = delete;

  bool finished() const;

  // The tick that runs next.
  int tick() const { return tick_; }

  // Runs one tick, and returns its trace, which lasts until the next.
  const std::vector<TraceLine>& step() {
    makeCalls();
    return update();
  }

  // The two halves of step(), for a look at the switcher as its update finds it.
  void makeCalls();
  const std::vector<TraceLine>& update();

  // What the lines of the latest tick forbade.
  quickswap::Blocks blocks() const { return blocks_; }

  // The latest `take` that was rejected because the pile held maxPileWeapons, or null.
  const Line* overflow() const { return overflow_; }

  // It may be changed or replaced between ticks.
  Switcher& switcher() { return switcher_; }
  const Switcher& switcher() const { return switcher_; }

 private:
  using LineIndex = std::uint32_t;

  void admitLines();
  bool addInput(const Line& line);
  bool call(LineIndex index);
  bool take(const Line& line);
  bool pickUp(int slot, NameId name);

  const Scenario* scenario_;
  Switcher switcher_;
  int tick_ = 0;
  int lastLineTick_ = -1;

  std::vector<LineIndex> pending_;  // the lines still to start, the next one last
  std::vector<LineIndex> active_;   // this tick's lines, in file order

  std::map<std::uint64_t, quickswap::Dropped<Weapon>> pile_;  // by the order in which they fell
  std::vector<std::vector<std::uint64_t>> pileByName_;
  std::uint64_t drops_ = 0;
  const Line* overflow_ = nullptr;

  quickswap::Input input_;
  quickswap::Blocks blocks_;
  Weapon lastEquipped_ = noWeapon;
  std::vector<TraceLine> trace_;
};

// Plays the scenario, and gives an error as soon as it passes maxRunTicks, maxPileWeapons or maxTraceNameBytes.
std::optional<Error> checkRunLength(const Scenario& scenario);

}  // namespace scenario
