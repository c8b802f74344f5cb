// Short ways to drive a switcher in a test, and to read all that it reported.
#pragma once
#include <quickswap/format.hpp>
#include <quickswap/weapon_switcher.hpp>
#include <string>
#include <vector>

namespace play {

using Lines = std::vector<std::string>;

// Runs `tickCount` updates, the first with all of `input` and the rest with its held triggers.
// Each event is one line, "TICK EVENT", with ticks counted from this call.
template <class Switcher>
Lines run(Switcher& hands, int tickCount, quickswap::Input input = {}, quickswap::Blocks blocks = {}) {
  Lines lines;
  for (int tick = 0; tick < tickCount; ++tick) {
    for (const quickswap::Event& event : hands.update(input.consume(), blocks)) {
      lines.push_back(fmt::format("{} {}", tick, event));
    }
  }
  return lines;
}

inline quickswap::Input select(int slot) {
  quickswap::Input input;
  input.select(slot);
  return input;
}

inline quickswap::Input press() {
  quickswap::Input input;
  input.pressAttack();
  return input;
}

inline quickswap::Input hold() {
  quickswap::Input input;
  input.holdAttack(true);
  return input;
}

// Weapons 10, 20 and 30 (ids 1, 2 and 3), with the first ready and already reported.
inline quickswap::WeaponSwitcher<int> threeWeapons(const quickswap::Config& config = {}) {
  quickswap::WeaponSwitcher<int> hands{10, 20, 30};
  hands.configure(config);
  run(hands, 1);
  return hands;
}

}  // namespace play
