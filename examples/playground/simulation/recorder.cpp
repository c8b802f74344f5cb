#include "playground/simulation/recorder.hpp"

#include <utility>

#include "support/trace.hpp"

namespace playground {
namespace {

using quickswap::Result;
using scenario::Key;
using scenario::Verb;

// More than the text of a line, or of one KEY=VALUE, can take; and than the rest of the file can.
constexpr std::size_t lineBytes = 48;
constexpr std::size_t changeBytes = 20;
constexpr std::size_t otherBytes = 512;

std::vector<scenario::SpecChange> keysOf(const quickswap::WeaponSpec& spec) {
  return {{Key::lower, spec.lowerTime.microseconds()},
          {Key::raise, spec.raiseTime.microseconds()},
          {Key::attack, spec.attackTime.microseconds()},
          {Key::lock, spec.swapLock.microseconds()},
          {Key::alt, spec.hasAlt ? spec.altAttackTime.microseconds() : scenario::noAlt},
          {Key::automatic, int{spec.automatic}},
          {Key::altAutomatic, int{spec.altAutomatic}},
          {Key::cycle, int{spec.inCycle}},
          {Key::shared, int{spec.sharesWait}},
          {Key::priority, spec.priority},
          {Key::group, spec.group}};
}

std::vector<scenario::SpecChange> changesBetween(const quickswap::WeaponSpec& from, const quickswap::WeaponSpec& to) {
  const std::vector<scenario::SpecChange> before = keysOf(from);
  const std::vector<scenario::SpecChange> after = keysOf(to);
  std::vector<scenario::SpecChange> changes;
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (after[i].value != before[i].value) changes.push_back(after[i]);
  }
  return changes;
}

scenario::NameId nameIdOf(const Item& item) { return static_cast<scenario::NameId>(item.model); }

}  // namespace

Recorder::Recorder(std::size_t mostBytes) : giveLines_(arsenal().size()), mostBytes_(mostBytes) {
  for (const Arm& arm : arsenal()) record_.names.push_back(arm.made.kind);
  record_.end = 0;
  record_.expected.emplace();
}

quickswap::Events Recorder::update(quickswap::Input input, quickswap::Blocks blocks) {
  const quickswap::Events events = Switcher::update(input, blocks);
  if (full_) return events;
  const std::size_t expectedBefore = record_.expected->size();
  noteInput(input, blocks);
  for (const quickswap::Event& event : events) noteEvent(event);
  full_ =
      bytes_ + otherBytes > mostBytes_ || lineTicks_ > scenario::maxLineTicks || *record_.end == scenario::maxRunTicks;
  if (full_) {
    record_.expected->resize(expectedBefore);
  } else {
    ++*record_.end;
  }
  return events;
}

std::optional<quickswap::Dropped<Item>> Recorder::take(int slot) {
  const std::optional<quickswap::Dropped<Item>> dropped = Switcher::take(slot);
  if (dropped) note(Verb::take, slot);
  return dropped;
}

Result Recorder::give(int slot, const Item& item, const quickswap::WeaponSpec& timing) {
  const Result result = Switcher::give(slot, item, timing);
  if (result) giveLines_[item.model] = static_cast<std::uint32_t>(record_.lines.size());
  return note(result, {0, 0, Verb::give, slot, 0, nameIdOf(item), changesBetween({}, timing)});
}

Result Recorder::give(int slot, const quickswap::Dropped<Item>& dropped) {
  return note(Switcher::give(slot, dropped), {0, 0, Verb::pickup, slot, 0, nameIdOf(dropped.weapon)});
}

Result Recorder::equipNow(int slot) { return note(Switcher::equipNow(slot), {0, 0, Verb::equip, slot}); }

Result Recorder::suggestIfBetter(int slot) {
  return note(Switcher::suggestIfBetter(slot), {0, 0, Verb::suggestIfBetter, slot});
}

Result Recorder::setUsable(int slot, bool mainMark, bool altMark) {
  const bool same = mainUsable(slot) == mainMark && altUsable(slot) == altMark;
  const Result result = Switcher::setUsable(slot, mainMark, altMark);
  const int marks = (mainMark ? scenario::mainMark : 0) | (altMark ? scenario::altMark : 0);
  return same ? result : note(result, {0, 0, Verb::usable, slot, marks});
}

Result Recorder::setSpec(int slot, const quickswap::WeaponSpec& timing) {
  std::vector<scenario::SpecChange> changes;
  if (const quickswap::WeaponSpec* before = spec(slot)) changes = changesBetween(*before, timing);
  const Result result = Switcher::setSpec(slot, timing);
  return changes.empty() ? result : note(result, {0, 0, Verb::spec, slot, 0, scenario::noName, std::move(changes)});
}

Result Recorder::setSpeed(int swapPercent, int attackPercent) {
  if (swapPercent == swapSpeed() && attackPercent == attackSpeed()) return {};
  return note(Switcher::setSpeed(swapPercent, attackPercent), {0, 0, Verb::speed, swapPercent, attackPercent});
}

Result Recorder::configure(const quickswap::Config& rules) {
  if (rules == config()) return {};  // the call would drop a kept press
  const std::vector<scenario::Line> before = scenario::settingLines(config());
  const std::vector<scenario::Line> after = scenario::settingLines(rules);
  const Result result = Switcher::configure(rules);
  for (std::size_t i = 0; i < after.size(); ++i) {
    if (after[i].a != before[i].a || after[i].b != before[i].b) note(result, after[i]);
  }
  return result;
}

scenario::Scenario Recorder::played() const {
  scenario::Scenario play = record_;
  // No update has seen the newest calls.
  while (!play.lines.empty() && play.lines.back().first >= *play.end) play.lines.pop_back();
  for (scenario::Line& line : play.lines) {
    if (line.last == *play.end) --line.last;  // the tick that did not fit
  }
  return play;
}

Result Recorder::note(Result result, scenario::Line line) {
  if (!result || full_) return result;
  line.first = line.last = *record_.end;
  bytes_ += lineBytes + changeBytes * line.changes.size();
  ++lineTicks_;
  record_.lines.push_back(std::move(line));
  return result;
}

// One range for as long as it lasts.
void Recorder::noteHeld(Verb verb, bool on) {
  if (!on) return;
  const auto range = latestRange_.find(verb);
  if (range != latestRange_.end() && record_.lines[range->second].last == *record_.end - 1) {
    ++record_.lines[range->second].last;
    ++lineTicks_;
  } else {
    latestRange_[verb] = record_.lines.size();
    note(verb);
  }
}

void Recorder::noteInput(quickswap::Input input, quickswap::Blocks blocks) {
  if (input.attackPressed) note(Verb::attack);
  if (input.altPressed) note(Verb::alt);
  if (input.pick == quickswap::Pick::slot) note(Verb::select, input.target);
  if (input.pick == quickswap::Pick::group) note(Verb::group, input.target);
  if (input.pick == quickswap::Pick::last) note(Verb::last);
  if (input.pick == quickswap::Pick::holster) note(Verb::holster);
  if (input.steps != 0) note(Verb::step, input.steps);
  noteHeld(Verb::hold, input.attackHeld);
  noteHeld(Verb::holdAlt, input.altHeld);
  noteHeld(Verb::blockAttack, blocks.attack);
  noteHeld(Verb::blockSwap, blocks.swap);
  noteHeld(Verb::blockBusy, blocks.busy);
}

void Recorder::noteEvent(const quickswap::Event& event) {
  // An unequipped weapon may be gone, but it is always the one that was last equipped.
  const Item* item = weapon(event);
  scenario::Weapon named = item != nullptr ? giveLines_[item->model] : scenario::noWeapon;
  if (event.kind == quickswap::EventKind::equipped) lastEquipped_ = named;
  if (event.kind == quickswap::EventKind::unequipped) named = lastEquipped_;
  record_.expected->push_back({scenario::toText({*record_.end, std::nullopt, event, named}, record_)});
  bytes_ += record_.expected->back().text.size() + 1;
}

}  // namespace playground
