// A switcher that writes down all that it is told, and all that it answers, as a scenario.
#pragma once
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

#include "playground/simulation/arsenal.hpp"
#include "support/runner.hpp"

namespace playground {

// The base is private, so that no change can get past the record. A call that changes nothing is left out of it.
class Recorder : private Switcher {
 public:
  // The record ends before its text could pass `mostBytes`, or any other limit of a scenario. The switcher goes on.
  explicit Recorder(std::size_t mostBytes = scenario::maxFileBytes);

  const Switcher& switcher() const { return *this; }

  // What quickswap::Ammo asks of a stand-in.
  using Switcher::config, Switcher::phase, Switcher::state, Switcher::heldSlot, Switcher::wantedSlot;
  using Switcher::slotCount, Switcher::weapon, Switcher::id, Switcher::slotOf, Switcher::spec;
  using Switcher::usable, Switcher::mainUsable, Switcher::waitTicks;

  [[nodiscard]] quickswap::Events update(quickswap::Input input, quickswap::Blocks blocks);
  [[nodiscard]] std::optional<quickswap::Dropped<Item>> take(int slot);
  quickswap::Result give(int slot, const Item& item, const quickswap::WeaponSpec& timing);
  // A scenario knows it by its name, so it must be the newest of its model that `take` handed out.
  quickswap::Result give(int slot, const quickswap::Dropped<Item>& dropped);
  quickswap::Result equipNow(int slot);
  quickswap::Result suggestIfBetter(int slot);
  quickswap::Result setUsable(int slot, bool mainMark, bool altMark);
  quickswap::Result setSpec(int slot, const quickswap::WeaponSpec& timing);
  quickswap::Result setSpeed(int swapPercent, int attackPercent);
  quickswap::Result configure(const quickswap::Config& rules);

  // The play up to the latest update. Its expectation is what the updates returned: nothing is run again.
  scenario::Scenario played() const;
  int ticks() const { return *record_.end; }
  bool full() const { return full_; }

 private:
  quickswap::Result note(quickswap::Result result, scenario::Line line);
  void note(scenario::Verb verb, int value = 0) { note({}, {0, 0, verb, value}); }
  void noteHeld(scenario::Verb verb, bool on);
  void noteInput(quickswap::Input input, quickswap::Blocks blocks);
  void noteEvent(const quickswap::Event& event);

  scenario::Scenario record_;  // its `end` is the tick that runs next
  std::map<scenario::Verb, std::size_t> latestRange_;
  std::vector<scenario::Weapon> giveLines_;  // by Model
  scenario::Weapon lastEquipped_ = scenario::noWeapon;
  std::size_t mostBytes_;
  std::size_t bytes_ = 0;  // never less than the text takes
  std::int64_t lineTicks_ = 0;
  bool full_ = false;
};

}  // namespace playground
