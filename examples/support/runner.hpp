// Plays a scenario on a real switcher, one tick at a time.
#pragma once

#include <cstdint>
#include <deque>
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

  // It may be changed or replaced between ticks.
  Switcher& switcher() { return switcher_; }
  const Switcher& switcher() const { return switcher_; }

 private:
  using LineIndex = std::uint32_t;

  void admitLines();
  bool addInput(const Line& line);
  bool call(LineIndex index);
  bool take(int slot);
  bool pickUp(int slot, NameId name);

  const Scenario* scenario_;
  Switcher switcher_;
  int tick_ = 0;
  int lastLineTick_ = -1;

  std::vector<LineIndex> pending_;  // the lines still to start, the next one last
  std::vector<LineIndex> active_;   // this tick's lines, in file order

  // A weapon picked from the middle leaves a hole, so that no index moves. The top is never a hole.
  std::deque<std::optional<quickswap::Dropped<Weapon>>> pile_;
  std::vector<std::vector<std::uint32_t>> pileByName_;

  quickswap::Input input_;
  quickswap::Blocks blocks_;
  Weapon lastEquipped_ = noWeapon;
  std::vector<TraceLine> trace_;
};

// An error if the run would go on past maxRunTicks. Only a scenario without `end` can, so only that kind is run to see.
std::optional<Error> checkRunLength(const Scenario& scenario);

}  // namespace scenario
