// A scenario as data: settings, what happens on which tick, and the events that must come out.
// docs/scenarios.md describes its text. See reader.hpp, runner.hpp and writer.hpp for what to do with one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <quickswap/weapon_switcher.hpp>
#include <string>
#include <vector>

namespace scenario {

inline constexpr int slotCount = 16;
inline constexpr std::size_t maxFileBytes = std::size_t{16} * 1024 * 1024;
inline constexpr int maxRunTicks = 10'000'000;
inline constexpr std::int64_t maxLineTicks = 50'000'000;
inline constexpr std::size_t maxPileWeapons = 1'000'000;  // more than a file without ranges has room to drop
inline constexpr std::uint64_t maxTraceNameBytes = std::uint64_t{4} * 1024 * 1024 * 1024;

// The comments say what Line::a and Line::b hold. Times are microseconds.
enum class Verb : std::uint8_t {
  attack,
  hold,
  alt,
  holdAlt,
  select,  // slot
  last,
  group,  // group
  holster,
  step,  // steps
  blockAttack,
  blockSwap,
  blockBusy,
  give,     // slot; with a name and changes
  take,     // slot
  pickup,   // slot; perhaps with a name
  request,  // slot
  stow,
  equip,  // slot
  unequip,
  move,              // slot, slot
  suggest,           // slot
  suggestIfBetter,   // slot
  usable,            // slot, marks (mainMark | altMark)
  lock,              // time
  speed,             // swap percent, attack percent
  spec,              // slot; with changes
  rate,              // ticks, seconds
  ruleTie,           // a quickswap::Tie
  ruleOwnWeapon,     // a quickswap::OwnWeapon
  ruleWhileRaising,  // a quickswap::WhileRaising
  ruleBuffer,        // time
};

inline constexpr int mainMark = 1;
inline constexpr int altMark = 2;

enum class Key : std::uint8_t {
  lower,
  raise,
  attack,
  lock,
  alt,
  automatic,
  altAutomatic,
  cycle,
  shared,
  priority,
  group
};

inline constexpr int noAlt = -1;

// One KEY=VALUE.
struct SpecChange {
  Key key = Key::lower;
  int value = 0;  // microseconds (or noAlt), 1 for yes and 0 for no, or the number itself
};

// An index into Scenario::names.
using NameId = std::uint32_t;
inline constexpr NameId noName = ~NameId{0};

struct Line {
  int first = 0;  // ticks, both included
  int last = 0;
  Verb verb = Verb::attack;
  int a = 0;
  int b = 0;
  NameId name = noName;
  std::vector<SpecChange> changes{};
  int sourceLine = 0;  // in the file, for messages
};

struct ExpectedLine {
  std::string text;  // spelt as the trace spells it
  int sourceLine = 0;
};

struct Scenario {
  quickswap::Config config;
  std::vector<std::string> names;  // each once
  std::vector<Line> lines;         // in file order
  std::optional<int> end;
  std::optional<std::vector<ExpectedLine>> expected;
};

// What is wrong with a scenario, and where.
struct Error {
  int line = 0;  // from 1; 0 if the file could not be read at all
  std::string message;

  // "FILE:LINE: message"
  std::string describe(const std::string& file) const;
};

// Compares meaning: line numbers and the order of `names` do not count.
bool operator==(const Scenario& left, const Scenario& right);

quickswap::WeaponSpec changed(quickswap::WeaponSpec spec, const std::vector<SpecChange>& changes);

// `config` with the one setting of a `rate` or `rule` line.
quickswap::Config changed(quickswap::Config config, const Line& setting);

// The five `rate` and `rule` lines that together make `config`.
std::vector<Line> settingLines(const quickswap::Config& config);

}  // namespace scenario
