// Picks that cross a shot or a pickup on their way to the server.
#include <memory>
#include <random>

#include "library/prediction/match.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace netplay;
using quickswap::Input;
using quickswap::milliseconds;

namespace {

const std::vector<net::LinkSettings> links{{milliseconds(100), {}, 0, 0},
                                           {milliseconds(150), milliseconds(30), 20, 10}};

Input stepping(int count) {
  Input input;
  input.step(count);
  return input;
}

}  // namespace

TEST_CASE("With fire held, a pick on each tick around a repeat shot ends with equal state and shot counts") {
  constexpr int repeatShot = 30;  // the carbine's sixth
  constexpr int cooldownTicks = 6;
  const net::LinkSettings link = GENERATE(from_range(links));
  const auto tie = GENERATE(quickswap::Tie::attackFirst, quickswap::Tie::swapFirst);
  const int pickTick = GENERATE(range(repeatShot - 14, repeatShot + 15));
  CAPTURE(link.lossPercent, tie, pickTick);
  Fighter start = spawn(ann);
  quickswap::Config config;
  config.tie = tie;
  REQUIRE((start.configure(config) && arm(start, shotgun)));
  Match match{{start, spawn(bob)}, 1, link, static_cast<std::uint64_t>(pickTick)};
  Side& side = match.sides[ann];

  side.controls.input.holdAttack(true);
  match.run(pickTick);
  side.controls.input.select(shotgun);
  match.run(100);

  const bool pickWinsTie = pickTick % cooldownTicks == 0 && tie == quickswap::Tie::swapFirst;
  CHECK(side.predictedShots == pickTick / cooldownTicks + (pickWinsTie ? 0 : 1));
  CHECK(side.serverShots == side.predictedShots);
  CHECK(side.corrections == 0);
  CHECK(side.client.fighter() == match.server.fighter(ann));
  CHECK(side.client.fighter().heldSlot() == shotgun);
}

TEST_CASE("A pickup that the client learns of late never undoes a pick that the player made since") {
  const net::LinkSettings link = GENERATE(from_range(links));
  // All three lead from the minigun to the grenade, but the last two lead elsewhere from the shotgun.
  Input last;
  last.selectLast();
  const Input pick = GENERATE_COPY(play::select(grenade), stepping(1), last);
  const bool forced = GENERATE(false, true);
  Fighter start = spawn(ann);
  start.equipNow(grenade);
  start.equipNow(minigun);

  int picksBeforeTheNews = 0;
  for (int ticksSince = 0;; ++ticksSince) {
    CAPTURE(link.lossPercent, pick.pick, forced, ticksSince);
    Match match{{start, spawn(bob)}, 1, link};
    Side& side = match.sides[ann];
    match.run(30);
    Fighter& truth = match.server.surprise(ann);
    REQUIRE(arm(truth, shotgun));
    const int slot = shotgun;
    REQUIRE((forced ? truth.request(slot) : truth.suggestIfBetter(slot)));
    match.run(ticksSince);
    if (side.corrections > 0) {
      CHECK(side.client.fighter().wantedSlot() == slot);
      break;
    }
    ++picksBeforeTheNews;

    side.controls.input = pick;
    for (int tick = 0; tick < 150; ++tick) {
      match.run();
      if (side.client.fighter().wantedSlot() != grenade) FAIL("undone after " << tick << " ticks");
    }
    CHECK(side.corrections == 1);
    CHECK(truth.heldSlot() == grenade);
    CHECK(side.client.fighter() == truth);
  }
  CHECK(picksBeforeTheNews >= 6);
}

TEST_CASE("A pinned pick does what the pick would have done") {
  quickswap::Config config;
  config.ownWeapon =
      GENERATE(quickswap::OwnWeapon::redraw, quickswap::OwnWeapon::ignore, quickswap::OwnWeapon::reverse);
  config.whileRaising = GENERATE(quickswap::WhileRaising::queue, quickswap::WhileRaising::reverse);
  auto hands = play::threeWeapons(config);
  quickswap::WeaponSpec grouped;
  grouped.group = 1;
  grouped.lowerTime = grouped.raiseTime = {};
  for (const int slot : {0, 2}) REQUIRE(hands.setSpec(slot, grouped));

  std::mt19937 dice{1};
  const auto below = [&](unsigned bound) { return static_cast<int>(dice() % bound); };
  int pinned = 0;
  for (int tick = 0; tick < 5000; ++tick) {
    Input input;
    input.holdAttack(below(2) == 0);
    if (below(6) == 0) input.pick = static_cast<quickswap::Pick>(below(5));
    input.target = static_cast<std::int8_t>(below(4));
    if (below(12) == 0) input.step(below(7) - 3);
    if (const int slot = below(60); slot < 3) hands.setUsable(slot, below(3) > 0);
    if (const int slot = below(60); slot < 3) hands.suggest(slot);

    const Input sent = quickswap::pinPick(hands, input);
    pinned += sent != input ? 1 : 0;
    auto twin = hands;
    if (twin.update(sent) != hands.update(input) || twin.state() != hands.state()) FAIL("they differ in tick " << tick);
  }
  CHECK(pinned > 200);
}

TEST_CASE("pinPick copies no weapon") {
  const quickswap::WeaponSwitcher<std::unique_ptr<int>> hands{std::make_unique<int>(), std::make_unique<int>()};
  quickswap::Input step;
  step.step(1);
  const quickswap::Input pinned = quickswap::pinPick(hands, step);
  CHECK((pinned.pick == quickswap::Pick::slot && pinned.target == 1 && pinned.steps == 0));
}
