#include "proof/loadout/action.hpp"

#include <fmt/format.h>

#include <quickswap/firing/keys.hpp>

namespace proof::loadouts {

namespace {

constexpr const char* deedNames[] = {"update",          "give",         "take",       "pickUp",        "request",
                                     "requestHolster",  "equipNow",     "holsterNow", "exchangeSlots", "suggest",
                                     "suggestIfBetter", "setUsable",    "setMode",    "cancelAttack",  "setCooldown",
                                     "setSwapLock",     "setSpeed",     "refill",     "setReserve",    "setUnlimited",
                                     "setRounds",       "cancelReload", "configure",  "setWhenDry"};

const char* word(bool shown, const char* text) { return shown ? text : ""; }

template <class Keys, class Owner>
std::string changedKeys(const Keys& keys, const Owner& owner) {
  std::string text;
  for (const SettingKey<Owner>& key : keys) {
    if (key.text != nullptr || key.sameAs != nullptr || key.get(owner) == key.get(Owner{})) continue;
    text += fmt::format(" {}={}", key.name, settingText(key, key.get(owner)));
  }
  return text;
}

std::string modeLine(const char* label, const FireMode& mode) {
  return fmt::format("  {} '{}' then='{}' ammo='{}'{}\n", label, mode.name, mode.then, mode.ammo,
                     changedKeys(modeKeys, mode));
}

}  // namespace

std::string textOf(const Step& step) {
  const Input& input = step.controls.input;
  const Config& config = step.config;
  const char* const name = deedNames[static_cast<int>(step.deed)];
  if (step.deed == Deed::configure) {
    return fmt::format("{} {}/{} {} {} {} {}us", name, config.tickRate.ticks, config.tickRate.seconds,
                       toString(config.tie), toString(config.ownWeapon), toString(config.whileRaising),
                       config.attackBuffer.microseconds());
  }
  if (step.deed != Deed::update)
    return fmt::format("{} {} {} {}us", name, step.slot, step.number, step.time.microseconds());
  const std::string pick =
      input.pick == Pick::none ? "" : fmt::format(" pick {} {}", toString(input.pick), input.target);
  return fmt::format(
      "{} x{}{}{}{}{}{}{}{}{}{}{}{}{}", name, step.repeats + 1, word(input.attackPressed, " press"),
      word(input.attackHeld, " hold"), word(input.altPressed, " alt-press"), word(input.altHeld, " alt-hold"), pick,
      input.steps == 0 ? "" : fmt::format(" step {}", input.steps), word(step.controls.reload, " reload"),
      word(step.controls.mode, " mode"), word(step.blocks.attack, " stun"), word(step.blocks.swap, " no-swap"),
      word(step.blocks.busy, " busy"), word(step.blocks.holdFire, " hold-fire"));
}

std::string textOf(const Answer& answer) {
  std::string text = fmt::format("{} {}", toString(answer.error), answer.number);
  for (const LoadoutEvent& event : answer.events) {
    text += fmt::format("\n  {} id={} slot={} mode={} shot={} rounds={} late={} held={} charge={} {}{}{}{}",
                        toString(event.kind), static_cast<unsigned>(event.id), event.slot, event.mode, event.shotIndex,
                        event.rounds, event.late, event.heldTicks, event.charge, toString(event.reason),
                        word(event.alt, " alt"), word(event.early, " early"), word(event.byItself, " by-itself"));
  }
  return text;
}

std::string textOf(const TableSettings& table) {
  const TickRate rate = table.config.tickRate;
  std::string text = fmt::format("rate {}/{}{}\n", rate.ticks, rate.seconds, changedKeys(ruleKeys, table));
  for (const WeaponSettings& weapon : table.weapons) {
    text += fmt::format("{} ammo='{}'{}\n", weapon.name, weapon.ammo, changedKeys(weaponKeys, weapon));
    for (const FireMode& mode : weapon.modes) text += modeLine("mode", mode);
    if (weapon.alt) text += modeLine("alt", *weapon.alt);
  }
  return text;
}

}  // namespace proof::loadouts
