// Every number that the sliders change, and the same as C++.
#pragma once
#include <quickswap/presets.hpp>
#include <string>
#include <vector>

namespace playground {

struct Tuning {
  quickswap::Config config;
  int swapSpeed = 100;  // percent
  int attackSpeed = 100;
  std::vector<quickswap::WeaponSpec> specs;  // by Model
};

inline bool operator==(const Tuning& a, const Tuning& b) {
  return a.config == b.config && a.swapSpeed == b.swapSpeed && a.attackSpeed == b.attackSpeed && a.specs == b.specs;
}

// The default rules, and each weapon as the kit times it.
Tuning kitTuning();

// Deals the preset's weapons out in order, and round again. Each of ours keeps its alternate attack.
Tuning presetTuning(const quickswap::presets::Preset& preset);

// A header that compiles as it is.
std::string toCpp(const Tuning& tuning);

}  // namespace playground
