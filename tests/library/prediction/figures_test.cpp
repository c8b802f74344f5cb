// The figures of docs/multiplayer.md. Each test prints what it measured.
#include <fmt/format.h>

#include <random>
#include <tuple>

#include "library/prediction/match.hpp"
#include "support/catch.hpp"

using namespace netplay;
using quickswap::milliseconds;

namespace {

constexpr int leastTicks = 100'000;
constexpr int bufferTicks = quickswap::QueueSettings{}.bufferTicks;
constexpr net::LinkSettings badLink{milliseconds(150), milliseconds(30), 20, 0};
// 120 ms is the shortest trip on that link: 8 ticks.
constexpr int normalDelay = 8 + bufferTicks;

PerPlayer<Fighter> wellSupplied() {
  PerPlayer<Fighter> fighters{spawn(ann), spawn(bob)};
  for (Fighter& fighter : fighters) {
    for (const int type : {bullets, shells}) fighter.ammo.setReserve(type, {0, 0, true});
  }
  return fighters;
}

// A restless player: about five changes of input a second.
class Bot {
 public:
  void play(Command& controls) {
    quickswap::Input& input = controls.input;
    if (oneIn(30)) input.holdAttack(!input.attackHeld);
    if (oneIn(25)) input.pressAttack();
    if (oneIn(120)) input.select(static_cast<int>(dice_() % slotCount));
    if (oneIn(200)) input.step(oneIn(2) ? 1 : -1);
    if (oneIn(400)) input.selectLast();
    if (oneIn(900)) input.holster();
    if (oneIn(200)) controls.reload = true;
    if (oneIn(300)) controls.grab = true;
  }

  bool oneIn(unsigned count) { return dice_() % count == 0; }

 private:
  std::mt19937_64 dice_{7};
};

void playAlone(Match& match, Bot& bot, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    bot.play(match.sides[ann].controls);
    match.run();
  }
}

// Both play, steal and throw, and the server hands out new grenades.
void brawl(Match& match, Bot& bot, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    for (Side& side : match.sides) {
      bot.play(side.controls);
      Fighter& fighter = match.server.fighter(side.player);
      if (bot.oneIn(300) && arm(fighter, Model::grenade)) fighter.hands.suggest(slotOf(Model::grenade));
    }
    match.run();
  }
}

double percentUpTo(const Histogram& histogram, int ticks) {
  double within = 0;
  double all = 0;
  for (const auto& [value, count] : histogram) {
    all += count;
    if (value <= ticks) within += count;
  }
  return 100 * within / all;
}

using Pose = std::tuple<Model, quickswap::Phase, bool>;

Pose poseOf(const Fighter& fighter) {
  return {modelIn(fighter, fighter.hands.heldSlot()), fighter.hands.phase(), fighter.ammo.reloading()};
}

Pose poseOf(const quickswap::WeaponView& view) { return {static_cast<Model>(view.weapon), view.phase, view.reloading}; }

// Lets go of the controls, and returns how many ticks passed until all sides agreed for good.
// A swap or a reload may still be running, and each side sees it at another time. So a client agrees if the server's
// run of its command equals its prediction, and a proxy if it shows a pose that the server had after the last input.
int ticksUntilAgreement(Match& match) {
  constexpr int quietTicks = 4 * tickRate;
  constexpr std::size_t oldestPose = tickRate / 2;
  const int lastInput = match.now;
  int lastDisagreement = lastInput;
  PerPlayer<std::deque<Pose>> poses;
  for (Side& side : match.sides) side.controls = {};
  while (match.now < lastInput + quietTicks) {
    match.run();
    for (const Side& side : match.sides) {
      std::deque<Pose>& recent = poses[side.player];
      if (side.notRun.front().tick > lastInput) recent.push_back(poseOf(match.server.fighter(side.player)));
      if (recent.size() > oldestPose) recent.pop_front();
      const Pose shown = poseOf(match.sides[opponentOf(side.player)].opponentView);
      if (std::find(recent.begin(), recent.end(), shown) == recent.end()) lastDisagreement = match.now;
      lastDisagreement = std::max(lastDisagreement, side.lastWrongTick + 1);
    }
  }
  for (const Side& side : match.sides) {
    const Fighter& truth = match.server.fighter(side.player);
    require(truth.hands.atRest(), "promise 4: without input, the switcher comes to rest");
    require(side.client.fighter() == truth, "at rest, a client's state is the server's");
    require(poseOf(match.sides[opponentOf(side.player)].opponentView) == poseOf(truth),
            "at rest, so is a proxy's pose");
  }
  return lastDisagreement - lastInput;
}

}  // namespace

TEST_CASE("With no surprise from the server, no steady latency up to 250 ms causes a correction") {
  // Both ends look once a tick, so every other latency acts as one of these.
  const int latencyTicks = GENERATE(range(0, 16));
  CAPTURE(latencyTicks);
  Match match{wellSupplied(), 1, {milliseconds(latencyTicks * 1000 / tickRate), {}, 0, 0}};
  Bot bot;
  playAlone(match, bot, leastTicks);

  const Side& side = match.sides[ann];
  CHECK(side.corrections == 0);
  CHECK(side.lastWrongTick == -1);
  CHECK(side.refusedTicks == 0);
  CHECK(side.idleTicks == 0);
  CHECK(side.delay == latencyTicks + bufferTicks);
  CHECK(side.serverAttacks > 1000);
  if (latencyTicks == 15) fmt::print("250 ms: {} attacks, {} corrections\n", side.serverAttacks, side.corrections);
}

TEST_CASE("At 150 ms, 30 ms of jitter and 20% loss, commands come in time, promises hold and all sides agree") {
  Match match{wellSupplied(), 2, badLink};
  Bot bot;
  int slowestAgreement = 0;
  int rounds = 0;
  for (; match.now < leastTicks; ++rounds) {
    brawl(match, bot, 5 * tickRate);
    slowestAgreement = std::max(slowestAgreement, ticksUntilAgreement(match));
  }

  fmt::print("Bad link: {} ticks, {} stuns, {} thefts; slowest agreement in {} rounds: {} ticks\n", match.now,
             match.stuns, match.thefts, rounds, slowestAgreement);
  CHECK(slowestAgreement <= tickRate);
  CHECK(match.stuns > 100);
  CHECK(match.thefts > 100);
  for (const Side& side : match.sides) {
    const double inTime = percentUpTo(side.trips, normalDelay);
    const double idle = 100.0 * side.idleTicks / match.now;
    fmt::print("  in time {:.2f}%, idle ticks {:.2f}%, longest wait {} ticks, {} attacks, {} corrections\n", inTime,
               idle, side.waits.rbegin()->first, side.serverAttacks, side.corrections);
    CHECK(side.trips.begin()->first == normalDelay - bufferTicks);
    CHECK(inTime >= 99);
    CHECK(idle <= 1);
    CHECK(side.waits.rbegin()->first <= 5);
    CHECK(side.refusedTicks == 0);
    CHECK(side.corrections > 100);
  }
}

TEST_CASE("After a stall of 1 s, the delay is back to normal within 2 s") {
  Match match{wellSupplied(), 1, badLink};
  Side& side = match.sides[ann];
  Bot bot;
  int slowest = 0;
  int stalls = 0;
  for (; match.now < leastTicks; ++stalls) {
    playAlone(match, bot, 3 * tickRate);
    side.up.settings.lossPercent = 100;
    if (stalls % 2 == 0) side.down.settings.lossPercent = 100;
    playAlone(match, bot, tickRate);
    side.up.settings = side.down.settings = badLink;

    const int stallEnd = match.now;
    require(match.now - side.notRun.front().tick >= tickRate, "the stall holds up a second of commands");
    while (match.now - side.notRun.front().tick > normalDelay && match.now - stallEnd <= 10 * tickRate) {
      playAlone(match, bot, 1);
    }
    slowest = std::max(slowest, match.now - stallEnd);
  }
  fmt::print("Stalls: {} in {} ticks; slowest return to a delay of {} ticks: {} ticks\n", stalls, match.now,
             normalDelay, slowest);
  CHECK(slowest <= 2 * tickRate);
  CHECK(side.corrections == 0);
  CHECK(side.refusedTicks == 0);
}

TEST_CASE("A player costs under 3 kB a second up, and under 10 kB down") {
  const bool bad = GENERATE(false, true);
  Match match{wellSupplied(), 1, bad ? badLink : net::LinkSettings{milliseconds(30), {}, 0, 0}};
  match.countsBytes = true;
  Bot bot;
  playAlone(match, bot, leastTicks);

  const std::int64_t up = match.sides[ann].bytesUp * tickRate / match.now;
  const std::int64_t down = match.sides[ann].bytesDown * tickRate / match.now;
  fmt::print("Bytes a second at {}: {} up, {} down\n", bad ? "150 ms" : "30 ms", up, down);
  CHECK(up < 3000);
  CHECK(down < 10'000);
}
