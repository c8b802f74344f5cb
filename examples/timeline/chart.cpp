#include "timeline/chart.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/trace.hpp"
#include "support/writer.hpp"

namespace timeline {
namespace {

using quickswap::EventKind;
using quickswap::Phase;
using scenario::TraceLine;
using scenario::Weapon;

struct WeaponTick {
  Weapon weapon = 0;
  Activity activity = Activity::stowed;
  bool waiting = false;
  bool attacked = false;
  bool alt = false;
};

// Runs a scenario, and says what each tick was spent on. A phase that ends in tick t still fills tick t.
class Observer {
 public:
  explicit Observer(const scenario::Scenario& scenario) : runner_{scenario} {}

  bool step() {
    if (runner_.finished()) return false;
    runner_.makeCalls();
    const scenario::Switcher& switcher = runner_.switcher();
    noteWeapons();
    const Phase before = switcher.phase();
    Weapon inHand = switcher.held() != nullptr ? *switcher.held() : scenario::noWeapon;
    const bool wasLocked = switcher.swapLockTicks() > 0;

    trace_ = &runner_.update();
    Activity activity = wasLocked || switcher.swapLockTicks() > 0 ? Activity::locked : Activity::ready;
    if (before == Phase::raising) activity = Activity::raising;
    if (before == Phase::lowering) activity = Activity::lowering;
    if (const TraceLine* move = moveStarted(before)) {
      inHand = move->weapon;
      activity = move->event.kind == EventKind::lowering ? Activity::lowering : Activity::raising;
    }
    bare_ = inHand == scenario::noWeapon;
    for (WeaponTick& weapon : weapons_) {
      if (weapon.weapon == inHand) weapon.activity = activity;
    }
    noteAttack();
    return true;
  }

  quickswap::TickRate rate() const { return runner_.switcher().config().tickRate; }
  Time length() const { return {1, static_cast<double>(rate().seconds) / rate().ticks}; }
  bool bare() const { return bare_; }
  bool blocked() const { return runner_.blocks().attack || runner_.blocks().swap || runner_.blocks().busy; }
  const std::vector<WeaponTick>& weapons() const { return weapons_; }
  const std::vector<TraceLine>& trace() const { return *trace_; }

 private:
  void noteWeapons() {
    weapons_.clear();
    for (int slot = 0; slot < scenario::slotCount; ++slot) {
      if (const Weapon* weapon = runner_.switcher().weapon(slot)) {
        weapons_.push_back({*weapon, Activity::stowed, runner_.switcher().waitTicks(slot) > 0});
      }
    }
  }

  // The move that began at the start of the tick, as opposed to the draw that follows a lowering at its end.
  const TraceLine* moveStarted(Phase before) const {
    for (const TraceLine& line : *trace_) {
      if (line.rejected) continue;
      if (line.event.kind == EventKind::unequipped && before == Phase::lowering) break;
      if (line.event.kind == EventKind::lowering || line.event.kind == EventKind::raising) return &line;
    }
    return nullptr;
  }

  void noteAttack() {
    for (const TraceLine& line : *trace_) {
      if (line.rejected || line.event.kind != EventKind::attacked) continue;
      for (WeaponTick& weapon : weapons_) {
        if (weapon.weapon != line.weapon) continue;
        const quickswap::WeaponSpec& spec = *runner_.switcher().spec(line.event.slot);
        weapon.attacked = true;
        weapon.alt = line.event.alt;
        weapon.waiting = (weapon.alt ? spec.altAttackTime : spec.attackTime).microseconds() > 0;
      }
    }
  }

  scenario::Runner runner_;
  std::vector<WeaponTick> weapons_;
  const std::vector<TraceLine>* trace_ = nullptr;
  bool bare_ = true;
};

void add(Tally& tally, const WeaponTick& weapon, Time tick) {
  tally.spent[static_cast<std::size_t>(weapon.activity)] += tick;
  if (weapon.waiting) tally.waiting += tick;
  if (weapon.attacked) ++(weapon.alt ? tally.altAttacks : tally.attacks);
}

bool isRefusal(const TraceLine& line) { return line.rejected || line.event.reason != quickswap::Refusal::none; }

Time timeReady(const Tally& tally) { return tally.on(Activity::ready) += tally.on(Activity::locked); }

void keepMostHeld(std::vector<Lane>& lanes) {
  if (lanes.size() <= maxLanes) return;
  const auto rank = [](const Lane& lane) {
    const Tally& total = lane.total;
    return std::pair{-timeReady(total).ticks - total.on(Activity::raising).ticks - total.on(Activity::lowering).ticks,
                     lane.weapon};
  };
  std::nth_element(lanes.begin(), lanes.begin() + maxLanes, lanes.end(),
                   [&](const Lane& x, const Lane& y) { return rank(x) < rank(y); });
  lanes.resize(maxLanes);
  std::sort(lanes.begin(), lanes.end(), [](const Lane& x, const Lane& y) { return x.weapon < y.weapon; });
}

std::string describe(Time time) {
  return time.ticks == 0 ? "-" : fmt::format("{}t = {}", time.ticks, inSeconds(time.seconds));
}

}  // namespace

Time& Time::operator+=(Time other) {
  ticks += other.ticks;
  seconds += other.seconds;
  return *this;
}

Activity Tally::longest() const {
  // From the back, so that a swap wins a draw.
  const auto most = std::max_element(spent.rbegin(), spent.rend(), [](Time x, Time y) { return x.ticks < y.ticks; });
  return most->ticks == 0 ? Activity::away : static_cast<Activity>(spent.rend() - most - 1);
}

Survey survey(const scenario::Scenario& scenario) {
  constexpr std::size_t refusalsListed = 6;
  Survey result;
  std::vector<std::size_t> lanesUpTo(scenario.lines.size());  // by weapon; 0 until it has a lane
  const quickswap::TickRate firstRate = scenario.config.tickRate;
  bool rateChanges = false;
  for (Observer tick{scenario}; tick.step();) {
    result.length += tick.length();
    if (tick.bare()) result.bare += tick.length();
    rateChanges = rateChanges || tick.rate() != firstRate;
    for (const WeaponTick& weapon : tick.weapons()) {
      std::size_t& upTo = lanesUpTo[weapon.weapon];
      if (upTo == 0) {
        result.lanes.push_back({weapon.weapon, scenario::nameOf(scenario, weapon.weapon), {}});
        upTo = result.lanes.size();
      }
      add(result.lanes[upTo - 1].total, weapon, tick.length());
    }
    for (const TraceLine& line : tick.trace()) {
      if (isRefusal(line) && ++result.refusals <= refusalsListed)
        result.firstRefusals.push_back(toText(line, scenario));
    }
  }
  result.rate = scenario::writeRate(firstRate) + (rateChanges ? " Hz, then another rate" : " Hz");
  const std::size_t weapons = result.lanes.size();
  keepMostHeld(result.lanes);
  result.lanesLeftOut = weapons - result.lanes.size();
  return result;
}

std::vector<Band> sample(const scenario::Scenario& scenario, const Survey& survey, int ticksPerCell, int cellsPerBand) {
  std::vector<std::size_t> laneOf(scenario.lines.size(), maxLanes);
  for (std::size_t lane = 0; lane < survey.lanes.size(); ++lane) laneOf[survey.lanes[lane].weapon] = lane;
  std::vector<Band> bands;
  Time now;
  for (Observer tick{scenario}; tick.step(); now += tick.length()) {
    if (now.ticks % (ticksPerCell * cellsPerBand) == 0) bands.emplace_back();
    if (now.ticks % ticksPerCell == 0)
      bands.back().push_back({now, {}, std::vector<Tally>(survey.lanes.size()), false, {}});
    Cell& cell = bands.back().back();
    cell.length += tick.length();
    cell.blocked = cell.blocked || tick.blocked();
    for (const WeaponTick& weapon : tick.weapons()) {
      if (laneOf[weapon.weapon] != maxLanes) add(cell.lanes[laneOf[weapon.weapon]], weapon, tick.length());
    }
    for (const TraceLine& line : tick.trace()) {
      if (cell.refusal.empty() && isRefusal(line)) cell.refusal = toText(line, scenario);
    }
  }
  return bands;
}

bool carriedIn(const Band& band, std::size_t lane) {
  return std::any_of(band.begin(), band.end(),
                     [&](const Cell& cell) { return cell.lanes[lane].longest() != Activity::away; });
}

int roundStep(int least) {
  for (int decade = 1;; decade *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * decade >= least) return digit * decade;
    }
  }
}

std::string inSeconds(double seconds) {
  const int decimals = seconds > 0 && seconds < 0.1 ? 3 : 2;
  return fmt::format("{:.{}f} s", seconds, seconds < 1000 ? decimals : 0);
}

std::string headline(const Survey& survey) {
  return fmt::format("{} tick{} ({}) at {}", survey.length.ticks, survey.length.ticks == 1 ? "" : "s",
                     inSeconds(survey.length.seconds), survey.rate);
}

std::vector<std::vector<std::string>> totalsTable(const Survey& survey) {
  std::vector<std::vector<std::string>> rows{{"in all", "raising", "ready", "lowering", "waiting", "attacks"}};
  for (const Lane& lane : survey.lanes) {
    const Tally& total = lane.total;
    rows.push_back(
        {lane.name, describe(total.on(Activity::raising)), describe(timeReady(total)),
         describe(total.on(Activity::lowering)), describe(total.waiting),
         std::to_string(total.attacks) + (total.altAttacks > 0 ? fmt::format(" + {} alt", total.altAttacks) : "")});
  }
  return rows;
}

std::vector<std::string> footnotes(const Survey& survey) {
  std::vector<std::string> notes;
  if (survey.bare.ticks > 0) notes.push_back("Bare hands: " + describe(survey.bare));
  for (const std::string& refusal : survey.firstRefusals) notes.push_back("Tick " + refusal);
  if (const std::size_t more = survey.refusals - survey.firstRefusals.size(); more > 0) {
    notes.push_back(fmt::format("{} more refused or rejected: --trace lists them all", more));
  }
  if (survey.lanesLeftOut > 0) {
    notes.push_back(fmt::format("Not drawn: {} more of the weapons, those least in hand", survey.lanesLeftOut));
  }
  return notes;
}

}  // namespace timeline
