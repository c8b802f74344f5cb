// The example's server and clients on simulated links, with every command followed from its making to its run.
// A broken promise throws.
#pragma once
#include <cstdint>
#include <deque>
#include <map>
#include <vector>

#include "library/prediction/promises.hpp"
#include "multiplayer/client.hpp"
#include "support/link.hpp"

namespace netplay {

// How often each number of ticks came up.
using Histogram = std::map<int, int>;

inline int attacksIn(const quickswap::AmmoReport& report) {
  return static_cast<int>(std::count_if(report.events.begin(), report.events.end(),
                                        [](const auto& event) { return event.kind == EventKind::attacked; }));
}

// One player's client, links and counts.
struct Side {
  struct Made {
    int tick;
    Fighter before;
    Fighter after;
    quickswap::AmmoReport report;
    int arrival = 0;
  };

  Side(Player who, const Fighter& start, const net::LinkSettings& link, std::uint64_t seed)
      : player(who), client(start), up(link, 4 * seed + who), down(link, 4 * seed + 2 + who) {}

  Player player;
  Client client;
  net::Link<Commands> up;
  net::Link<Update> down;
  Command controls;
  quickswap::WeaponView opponentView;

  std::deque<Made> notRun;
  std::size_t arrived = 0;  // of those
  EventWatch clientEvents;
  EventWatch serverEvents;

  Histogram trips;         // from a command's making to its arrival
  Histogram waits;         // from its arrival to its run
  int delay = 0;           // from the making of the newest command that ran to its run
  int lastWrongTick = -1;  // when the newest command was made whose prediction differed from its run
  int idleTicks = 0;       // since the first command ran
  int commandsRun = 0;
  int refusedTicks = 0;
  int corrections = 0;
  int predictedAttacks = 0;
  int serverAttacks = 0;
  std::int64_t bytesUp = 0;
  std::int64_t bytesDown = 0;
};

class Match {
 public:
  // With one player, Bob has left.
  Match(const PerPlayer<Fighter>& start, int playerCount, const net::LinkSettings& link, std::uint64_t seed = 1)
      : server(start) {
    sides.emplace_back(ann, start[ann], link, seed);
    if (playerCount == 1) {
      server.leave(bob);
    } else {
      sides.emplace_back(bob, start[bob], link, seed);
    }
  }

  void run(int ticks = 1) {
    for (const int end = now + ticks; now < end; ++now) {
      for (Side& side : sides) tickClient(side);
      tickServer();
      for (Side& side : sides) updateClient(side);
    }
  }

  Server server;
  std::vector<Side> sides;
  int now = 0;
  int stuns = 0;
  int thefts = 0;
  bool countsBytes = false;

 private:
  static constexpr quickswap::Duration oneTick = quickswap::ticks(1, tickRate);

  void tickClient(Side& side) {
    const Fighter before = side.client.fighter();
    if (const auto predicted = side.client.tick(side.controls)) {
      side.notRun.push_back({now, before, side.client.fighter(), predicted.report});
      side.clientEvents.watch(before, predicted.report.events);
      side.predictedAttacks += attacksIn(predicted.report);
    } else {
      ++side.refusedTicks;
    }
    if (countsBytes) side.bytesUp += static_cast<std::int64_t>(encode(side.client.packet()).size());
    side.up.advance(oneTick);
    side.up.send(side.client.packet());
    while (const auto commands = side.up.receive()) {
      require(static_cast<bool>(server.receive(side.player, *commands)), "the server takes an honest packet");
    }
    for (; static_cast<int>(side.arrived) < server.queue(side.player).waiting(); ++side.arrived) {
      Side::Made& made = side.notRun.at(side.arrived);
      made.arrival = now;
      ++side.trips[now - made.tick];
    }
  }

  void tickServer() {
    PerPlayer<bool> ran{};
    for (const Turn& turn : server.tick()) {
      ran[turn.player] = true;
      rates_.watch(turn);
      stuns += turn.stunned ? 1 : 0;
      thefts += turn.stolen != Model::none ? 1 : 0;
      follow(sides[turn.player], turn);
    }
    for (Side& side : sides) {
      if (!ran[side.player] && side.commandsRun > 0) ++side.idleTicks;
      require(side.commandsRun <= now + 1, "the server runs no more commands than ticks have passed");
    }
  }

  void follow(Side& side, const Turn& turn) const {
    const Side::Made& made = side.notRun.front();
    side.serverEvents.watch(turn.before, turn.report.events);
    const bool right = made.after == turn.after && made.report == turn.report;
    require(right || !(made.before == turn.before), "promise 5: equal state and input give equal state and events");
    if (!right) side.lastWrongTick = made.tick;
    side.delay = now - made.tick;
    ++side.waits[now - made.arrival];
    ++side.commandsRun;
    side.serverAttacks += attacksIn(turn.report);
    side.notRun.pop_front();
    --side.arrived;
  }

  void updateClient(Side& side) const {
    const Update sent = server.updateFor(side.player);
    if (countsBytes) side.bytesDown += static_cast<std::int64_t>(encode(sent).size());
    side.down.advance(oneTick);
    side.down.send(sent);
    while (const auto update = side.down.receive()) {
      if (!side.client.receive(*update)) continue;
      ++side.corrections;
      // Promise 3's limit: a rollback rewinds what was reported.
      side.clientEvents.equipped = side.client.fighter().hands.state().reportedId;
    }
    side.opponentView = side.client.nextOpponentView();
  }

  RateWatch rates_;
};

}  // namespace netplay
