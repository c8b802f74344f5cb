#include "playground/simulation/tuning.hpp"

#include <fmt/format.h>

#include "playground/simulation/arsenal.hpp"

namespace playground {
namespace {

std::string toCpp(quickswap::Duration time) {
  const int count = time.microseconds();
  return count % 1000 == 0 ? fmt::format("quickswap::milliseconds({})", count / 1000)
                           : fmt::format("quickswap::microseconds({})", count);
}

std::string toCpp(const quickswap::Config& config) {
  return fmt::format(R"(constexpr quickswap::Config config() {{
  quickswap::Config rules;
  rules.tickRate = quickswap::TickRate{{{}, {}}};
  rules.tie = quickswap::Tie::{};
  rules.ownWeapon = quickswap::OwnWeapon::{};
  rules.whileRaising = quickswap::WhileRaising::{};
  rules.attackBuffer = {};
  return rules;
}}
)",
                     config.tickRate.ticks, config.tickRate.seconds, toString(config.tie), toString(config.ownWeapon),
                     toString(config.whileRaising), toCpp(config.attackBuffer));
}

std::string toCpp(const std::string& name, const quickswap::WeaponSpec& spec) {
  using Spec = quickswap::WeaponSpec;
  std::string text = fmt::format("constexpr quickswap::WeaponSpec {}() {{\n  quickswap::WeaponSpec spec;\n", name);
  const auto set = [&](const char* field, const auto& value) {
    text += fmt::format("  spec.{} = {};\n", field, value);
  };
  const auto setIfChanged = [&](const char* field, auto Spec::* member) {
    if (spec.*member != Spec{}.*member) set(field, spec.*member);
  };
  set("lowerTime", toCpp(spec.lowerTime));
  set("raiseTime", toCpp(spec.raiseTime));
  set("attackTime", toCpp(spec.attackTime));
  if (spec.altAttackTime != Spec{}.altAttackTime) set("altAttackTime", toCpp(spec.altAttackTime));
  if (spec.swapLock != Spec{}.swapLock) set("swapLock", toCpp(spec.swapLock));
  setIfChanged("priority", &Spec::priority);
  setIfChanged("group", &Spec::group);
  setIfChanged("hasAlt", &Spec::hasAlt);
  setIfChanged("automatic", &Spec::automatic);
  setIfChanged("altAutomatic", &Spec::altAutomatic);
  setIfChanged("inCycle", &Spec::inCycle);
  setIfChanged("sharesWait", &Spec::sharesWait);
  return text + "  return spec;\n}\n";
}

}  // namespace

Tuning kitTuning() {
  Tuning tuning;
  for (const Arm& arm : arsenal()) tuning.specs.push_back(arm.made.spec);
  return tuning;
}

Tuning presetTuning(const quickswap::presets::Preset& preset) {
  Tuning tuning = kitTuning();
  tuning.config = preset.config;
  int dealt = 0;
  for (quickswap::WeaponSpec& spec : tuning.specs) {
    const quickswap::WeaponSpec own = spec;
    spec = preset.weapons[dealt++ % preset.weaponCount].spec;
    spec.hasAlt = own.hasAlt;
    spec.altAttackTime = own.altAttackTime;
  }
  return tuning;
}

std::string toCpp(const Tuning& tuning) {
  std::string text = fmt::format(R"(// Tuned in the quickswap playground. To use it:
//   hands.configure(tuned::config());
//   hands.setSpeed(tuned::swapSpeed, tuned::attackSpeed);
//   hands.setSpec(slot, tuned::{}());
#include <quickswap/weapon_switcher.hpp>

namespace tuned {{

inline constexpr int swapSpeed = {};
inline constexpr int attackSpeed = {};

{})",
                                 nameOf(0), tuning.swapSpeed, tuning.attackSpeed, toCpp(tuning.config));
  for (Model model = 0; model < tuning.specs.size(); ++model) text += '\n' + toCpp(nameOf(model), tuning.specs[model]);
  return text + "\n}  // namespace tuned\n";
}

}  // namespace playground
