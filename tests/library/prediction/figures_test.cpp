// The figures of docs/multiplayer.md. Each test prints what it measured, and fails unless the page says exactly that.
#include <fmt/format.h>

#include <random>
#include <tuple>

#include "library/prediction/match.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace netplay;
using quickswap::milliseconds;

namespace {

constexpr int leastTicks = 100'000;
constexpr int bufferTicks = quickswap::QueueSettings{}.bufferTicks;
constexpr net::LinkSettings badLink{milliseconds(150), milliseconds(30), 20, 0};
// 120 ms is the shortest trip on that link: 8 ticks.
constexpr int normalDelay = 8 + bufferTicks;

void checkManualSays(const std::string& figure, const char* page = "docs/multiplayer.md") {
  fmt::print("{}\n", figure);
  INFO(page << " should say: " << figure);
  CHECK(files::contentOf(std::filesystem::path{QUICKSWAP_SOURCE_DIR} / page).find(figure) != std::string::npos);
}

std::string inTicks(int ticks) {
  return fmt::format("{} ticks ({:.2f} s)", ticks, static_cast<double>(ticks) / tickRate);
}

// For 1,000 to 999,999.
std::string withComma(std::int64_t count) { return fmt::format("{},{:03}", count / 1000, count % 1000); }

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

// Checks a row of the table of outages. Each command is its own number, so one that is lost or repeated shows.
template <int Capacity>
void checkRecovery(const char* capacity, int catchUpTicks) {
  constexpr int outageStart = 2 * tickRate;
  constexpr int outageEnd = outageStart + 15 * tickRate;
  constexpr int latencyTicks = 3;
  constexpr net::LinkSettings link{quickswap::ticks(latencyTicks, tickRate), {}, 0, 0};
  const auto count = [](int& state, int command) { require(state++ == command, "each command runs once, in order"); };
  quickswap::Predictor<int, int, Capacity> predictor;
  quickswap::CommandQueue<int, Capacity> queue;
  REQUIRE(queue.configure({bufferTicks, catchUpTicks}));
  net::Link<quickswap::CommandPacket<int, Capacity>> up{link};
  net::Link<std::pair<quickswap::Acknowledgement, int>> down{link};
  int onServer = 0;
  int normalLag = 0;
  int lastLate = 0;
  int refused = 0;
  for (int now = 0; now < outageEnd + 30 * tickRate; ++now) {
    up.settings.lossPercent = down.settings.lossPercent = now >= outageStart && now < outageEnd ? 100 : 0;
    up.advance(quickswap::ticks(1, tickRate));
    down.advance(quickswap::ticks(1, tickRate));
    refused += predictor.predict(int{predictor.state()}, count) ? 0 : 1;
    up.send(predictor.packet());
    while (const auto packet = up.receive()) static_cast<void>(queue.receive(*packet));
    for (const int command : queue.tick()) count(onServer, command);
    down.send({queue.acknowledgement(), onServer});
    while (const auto state = down.receive())
      static_cast<void>(predictor.reconcile(state->first, state->second, count));

    const int lag = predictor.state() - onServer;
    if (now < outageStart) normalLag = lag;
    if (lag > normalLag) lastLate = now;
  }
  checkManualSays(fmt::format("| {} | {} | {:.1f} s | {} |", capacity, catchUpTicks,
                              static_cast<double>(lastLate + 1 - outageEnd) / tickRate, refused));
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
  if (latencyTicks == 15) checkManualSays(fmt::format("(250 ms) | corrections | {} |", side.corrections));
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

  checkManualSays(fmt::format("with {} stuns and {} thefts", match.stuns, match.thefts));
  checkManualSays(fmt::format("worst of {} | {} |", rounds, inTicks(slowestAgreement)));
  CHECK(slowestAgreement <= tickRate);
  CHECK(match.stuns > 100);
  CHECK(match.thefts > 100);
  double inTime = 100;
  double idle = 0;
  int longestWait = 0;
  for (const Side& side : match.sides) {
    inTime = std::min(inTime, percentUpTo(side.trips, normalDelay));
    idle = std::max(idle, 100.0 * side.idleTicks / match.now);
    longestWait = std::max(longestWait, side.waits.rbegin()->first);
    CHECK(side.trips.begin()->first == normalDelay - bufferTicks);
    CHECK(side.refusedTicks == 0);
    CHECK(side.corrections > 100);
  }
  CHECK(inTime >= 99);
  CHECK(idle <= 1);
  CHECK(longestWait <= bufferTicks);
  checkManualSays(fmt::format("for the worse client | {:.2f}% |", inTime));
  checkManualSays(fmt::format("{:.1f}% of commands arrive in time", inTime), "README.md");
  checkManualSays(fmt::format("no command, likewise | {:.2f}% |", idle));
  checkManualSays(fmt::format("server's buffer | {} ticks |", longestWait));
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
  checkManualSays(fmt::format("Bad link; {} stalls", stalls));
  checkManualSays(fmt::format("the delay is normal, worst | {} |", inTicks(slowest)));
  CHECK(slowest <= 2 * tickRate);
  CHECK(side.corrections == 0);
  CHECK(side.refusedTicks == 0);
}

TEST_CASE("After an outage of 15 s, the time to recover follows the capacity and catchUpTicks") {
  checkRecovery<128>("128", 120);
  checkRecovery<1024>("1,024", 120);
  checkRecovery<1024>("1,024", 900);
}

TEST_CASE("A player costs under 3 kB a second up, and under 10 kB down") {
  const bool bad = GENERATE(false, true);
  Match match{wellSupplied(), 1, bad ? badLink : net::LinkSettings{milliseconds(30), {}, 0, 0}};
  match.countsBytes = true;
  Bot bot;
  playAlone(match, bot, leastTicks);

  const std::int64_t up = match.sides[ann].bytesUp * tickRate / match.now;
  const std::int64_t down = match.sides[ann].bytesDown * tickRate / match.now;
  checkManualSays(fmt::format("| {} | {} | {} |", bad ? "Bad link" : "30 ms each way", withComma(up), withComma(down)));
  CHECK(up < 3000);
  CHECK(down < 10'000);
}
