// Every keyword of the format, once, for the reader, the writer and the trace.
#pragma once

#include <array>
#include <quickswap/setting_keys.hpp>
#include <string_view>

#include "support/scenario.hpp"

namespace scenario {

template <class Value>
struct Keyword {
  std::string_view text;
  Value value;
};

template <class Value, std::size_t Count>
using Keywords = std::array<Keyword<Value>, Count>;

// Empty if the table does not hold the value.
template <class Value, std::size_t Count>
constexpr std::string_view spell(const Keywords<Value, Count>& table, Value value) {
  for (const Keyword<Value>& keyword : table) {
    if (keyword.value == value) return keyword.text;
  }
  return {};
}

// `block` and `rule` take a second word, which settles the verb. `next` and `previous` are short for a `step`.
inline constexpr Keywords<Verb, 25> verbWords{{
    {"attack", Verb::attack},   {"hold", Verb::hold},         {"alt", Verb::alt},         {"hold-alt", Verb::holdAlt},
    {"select", Verb::select},   {"last", Verb::last},         {"group", Verb::group},     {"holster", Verb::holster},
    {"step", Verb::step},       {"block", Verb::blockAttack}, {"give", Verb::give},       {"take", Verb::take},
    {"pickup", Verb::pickup},   {"request", Verb::request},   {"stow", Verb::stow},       {"equip", Verb::equip},
    {"unequip", Verb::unequip}, {"move", Verb::move},         {"suggest", Verb::suggest}, {"usable", Verb::usable},
    {"lock", Verb::lock},       {"speed", Verb::speed},       {"spec", Verb::spec},       {"rate", Verb::rate},
    {"rule", Verb::ruleTie},
}};
inline constexpr Keywords<int, 2> stepWords{{{"next", 1}, {"previous", -1}}};
inline constexpr Keywords<Verb, 3> blockWords{
    {{"attack", Verb::blockAttack}, {"swap", Verb::blockSwap}, {"busy", Verb::blockBusy}}};
inline constexpr Keywords<Verb, 4> ruleWords{{{"tie", Verb::ruleTie},
                                              {"own-weapon", Verb::ruleOwnWeapon},
                                              {"while-raising", Verb::ruleWhileRaising},
                                              {"buffer", Verb::ruleBuffer}}};

// The first word of a verb.
constexpr std::string_view spell(Verb verb) {
  if (verb == Verb::suggestIfBetter) return spell(verbWords, Verb::suggest);
  if (!spell(blockWords, verb).empty()) return spell(verbWords, Verb::blockAttack);
  if (!spell(ruleWords, verb).empty()) return spell(verbWords, Verb::ruleTie);
  return spell(verbWords, verb);
}

constexpr bool takesSlot(Verb verb) {
  for (const Verb other : {Verb::select, Verb::give, Verb::take, Verb::pickup, Verb::request, Verb::equip, Verb::move,
                           Verb::suggest, Verb::suggestIfBetter, Verb::usable, Verb::spec}) {
    if (verb == other) return true;
  }
  return false;
}

inline constexpr Keywords<quickswap::Tie, 2> tieWords{
    {{"attack-first", quickswap::Tie::attackFirst}, {"swap-first", quickswap::Tie::swapFirst}}};
inline constexpr Keywords<quickswap::OwnWeapon, 3> ownWeaponWords{{{"redraw", quickswap::OwnWeapon::redraw},
                                                                   {"ignore", quickswap::OwnWeapon::ignore},
                                                                   {"reverse", quickswap::OwnWeapon::reverse}}};
inline constexpr Keywords<quickswap::WhileRaising, 2> whileRaisingWords{
    {{"queue", quickswap::WhileRaising::queue}, {"reverse", quickswap::WhileRaising::reverse}}};
inline constexpr Keywords<bool, 2> yesNoWords{{{"yes", true}, {"no", false}}};

inline constexpr Keywords<Key, 11> keyWords{{
    {"lower", Key::lower},
    {"raise", Key::raise},
    {"attack", Key::attack},
    {"lock", Key::lock},
    {"alt", Key::alt},
    {"automatic", Key::automatic},
    {"alt-automatic", Key::altAutomatic},
    {"cycle", Key::cycle},
    {"shared", Key::shared},
    {"priority", Key::priority},
    {"group", Key::group},
}};

// The library's key, which has the type, the range and the field.
constexpr const quickswap::SettingKey<quickswap::WeaponSpec>& specKeyOf(Key key) {
  if (key == Key::attack) return *findKey(quickswap::specKeys, "cooldown");
  return *findKey(quickswap::specKeys, key == Key::alt ? "alt-cooldown" : spell(keyWords, key));
}

inline constexpr Keywords<quickswap::EventKind, 9> eventWords{{
    {"equipped", quickswap::EventKind::equipped},
    {"unequipped", quickswap::EventKind::unequipped},
    {"lowering", quickswap::EventKind::lowering},
    {"raising", quickswap::EventKind::raising},
    {"ready", quickswap::EventKind::ready},
    {"bare", quickswap::EventKind::bare},
    {"attacked", quickswap::EventKind::attacked},
    {"attack-refused", quickswap::EventKind::attackRefused},
    {"swap-refused", quickswap::EventKind::swapRefused},
}};
inline constexpr Keywords<quickswap::Refusal, 5> refusalWords{{
    {"blocked", quickswap::Refusal::blocked},
    {"no-weapon", quickswap::Refusal::noWeapon},
    {"switching", quickswap::Refusal::switching},
    {"waiting", quickswap::Refusal::waiting},
    {"unusable", quickswap::Refusal::unusable},
}};
constexpr bool isRefusal(quickswap::EventKind kind) {
  return kind == quickswap::EventKind::attackRefused || kind == quickswap::EventKind::swapRefused;
}
constexpr bool namesWeapon(quickswap::EventKind kind) { return kind != quickswap::EventKind::bare && !isRefusal(kind); }

}  // namespace scenario
