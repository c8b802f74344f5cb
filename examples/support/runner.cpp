#include "support/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "support/vocabulary.hpp"

namespace scenario {

const std::string& nameOf(const Scenario& scenario, Weapon weapon) {
  return scenario.names[scenario.lines[weapon].name];
}

Runner::Runner(const Scenario& scenario)
    : scenario_{&scenario}, pending_(scenario.lines.size()), pileByName_(scenario.names.size()) {
  switcher_.configure(scenario.config);
  const std::vector<Line>& lines = scenario.lines;
  for (const Line& line : lines) lastLineTick_ = std::max(lastLineTick_, line.last);
  std::iota(pending_.begin(), pending_.end(), LineIndex{0});
  std::sort(pending_.begin(), pending_.end(),
            [&](LineIndex x, LineIndex y) { return std::pair{lines[x].first, x} > std::pair{lines[y].first, y}; });
}

bool Runner::finished() const {
  return scenario_->end ? tick_ >= *scenario_->end : tick_ > lastLineTick_ && switcher_.atRest();
}

void Runner::makeCalls() {
  trace_.clear();
  input_ = {};
  blocks_ = {};
  admitLines();
  for (const LineIndex index : active_) {
    const Line& line = scenario_->lines[index];
    if (!addInput(line) && !call(index)) trace_.push_back({tick_, line.verb});
  }
}

const std::vector<TraceLine>& Runner::update() {
  for (const quickswap::Event& event : switcher_.update(input_, blocks_)) {
    const Weapon* carried = switcher_.weapon(event);
    Weapon weapon = carried != nullptr ? *carried : noWeapon;
    // An unequipped weapon may be gone, but it is always the one that was last equipped.
    if (event.kind == quickswap::EventKind::equipped) lastEquipped_ = weapon;
    if (event.kind == quickswap::EventKind::unequipped && carried == nullptr) weapon = lastEquipped_;
    trace_.push_back({tick_, std::nullopt, event, weapon});
  }
  ++tick_;
  return trace_;
}

// Costs as much as this tick and the last have lines, however many the file has.
void Runner::admitLines() {
  const std::vector<Line>& lines = scenario_->lines;
  active_.erase(std::remove_if(active_.begin(), active_.end(), [&](LineIndex i) { return lines[i].last < tick_; }),
                active_.end());
  const auto running = static_cast<std::ptrdiff_t>(active_.size());
  for (; !pending_.empty() && lines[pending_.back()].first <= tick_; pending_.pop_back()) {
    active_.push_back(pending_.back());
  }
  const auto starting = active_.begin() + running;
  if (starting == active_.end()) return;
  std::vector<LineIndex> merged(active_.size());
  std::merge(active_.begin(), starting, starting, active_.end(), merged.begin());
  active_ = std::move(merged);
}

// False if the line is a call instead.
bool Runner::addInput(const Line& line) {
  switch (line.verb) {
    case Verb::attack:
      input_.pressAttack();
      break;
    case Verb::hold:
      input_.holdAttack(true);
      break;
    case Verb::alt:
      input_.pressAlt();
      break;
    case Verb::holdAlt:
      input_.holdAlt(true);
      break;
    case Verb::select:
      input_.select(line.a);
      break;
    case Verb::last:
      input_.selectLast();
      break;
    case Verb::group:
      input_.selectGroup(line.a);
      break;
    case Verb::holster:
      input_.holster();
      break;
    case Verb::step:
      input_.step(line.a);
      break;
    case Verb::blockAttack:
      blocks_.attack = true;
      break;
    case Verb::blockSwap:
      blocks_.swap = true;
      break;
    case Verb::blockBusy:
      blocks_.busy = true;
      break;
    default:
      return false;
  }
  return true;
}

// False if the call could not be done.
bool Runner::call(LineIndex index) {
  const Line& line = scenario_->lines[index];
  const int slot = line.a;
  switch (line.verb) {
    case Verb::give:
      return bool{switcher_.give(slot, Weapon{index}, changed({}, line.changes))};
    case Verb::take:
      return take(line);
    case Verb::pickup:
      return pickUp(slot, line.name);
    case Verb::request:
      return bool{switcher_.request(slot)};
    case Verb::stow:
      switcher_.requestHolster();
      return true;
    case Verb::equip:
      return bool{switcher_.equipNow(slot)};
    case Verb::unequip:
      switcher_.holsterNow();
      return true;
    case Verb::move:
      return bool{switcher_.exchangeSlots(slot, line.b)};
    case Verb::suggest:
      return bool{switcher_.suggest(slot)};
    case Verb::suggestIfBetter:
      return bool{switcher_.suggestIfBetter(slot)};
    case Verb::usable:
      return bool{switcher_.setUsable(slot, (line.b & mainMark) != 0, (line.b & altMark) != 0)};
    case Verb::lock:
      return bool{switcher_.setSwapLock(quickswap::microseconds(line.a))};
    case Verb::speed:
      return bool{switcher_.setSpeed(line.a, line.b)};
    case Verb::spec: {
      const quickswap::WeaponSpec* spec = switcher_.spec(slot);
      return spec != nullptr && switcher_.setSpec(slot, changed(*spec, line.changes));
    }
    default:
      return bool{switcher_.configure(changed(switcher_.config(), line))};
  }
}

bool Runner::take(const Line& line) {
  if (pile_.size() == maxPileWeapons && switcher_.weapon(line.a) != nullptr) {
    overflow_ = &line;
    return false;
  }
  const std::optional<quickswap::Dropped<Weapon>> dropped = switcher_.take(line.a);
  if (!dropped) return false;
  pileByName_[scenario_->lines[dropped->weapon].name].push_back(++drops_);
  pile_.emplace_hint(pile_.end(), drops_, *dropped);
  return true;
}

bool Runner::pickUp(int slot, NameId name) {
  if (pile_.empty()) return false;
  // The newest weapon of all is also the newest of its name.
  std::vector<std::uint64_t>& drops =
      pileByName_[name != noName ? name : scenario_->lines[pile_.rbegin()->second.weapon].name];
  if (drops.empty()) return false;
  const auto newest = pile_.find(drops.back());
  if (!switcher_.give(slot, quickswap::Dropped<Weapon>{newest->second})) return false;
  pile_.erase(newest);
  drops.pop_back();
  return true;
}

std::optional<Error> checkRunLength(const Scenario& scenario) {
  Runner runner{scenario};
  std::uint64_t nameBytes = 0;
  while (!runner.finished() && runner.tick() < maxRunTicks) {
    for (const TraceLine& line : runner.step()) {
      if (line.rejected || !namesWeapon(line.event.kind)) continue;
      nameBytes += nameOf(scenario, line.weapon).size();
      if (nameBytes <= maxTraceNameBytes) continue;
      return Error{scenario.lines[line.weapon].sourceLine,
                   fmt::format("the names in the trace add up to over {} GB: expected a shorter name or run",
                               maxTraceNameBytes >> 30U)};
    }
    if (const Line* take = runner.overflow()) {
      return Error{take->sourceLine,
                   fmt::format("the pile is full at tick {}: expected at most {} weapons taken and not picked up",
                               runner.tick() - 1, maxPileWeapons)};
    }
  }
  if (runner.finished()) return std::nullopt;
  const auto latest = std::max_element(scenario.lines.begin(), scenario.lines.end(),
                                       [](const Line& x, const Line& y) { return x.last < y.last; });
  return Error{latest->sourceLine,
               fmt::format("the run is too long: expected an 'end', or rest within {} ticks", maxRunTicks)};
}

}  // namespace scenario
