#include "multiplayer/fight.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <quickswap/firing/presets.hpp>
#include <random>
#include <thread>

#include "multiplayer/client.hpp"
#include "multiplayer/journal.hpp"
#include "multiplayer/network.hpp"
#include "multiplayer/script.hpp"

namespace multiplayer {
namespace {

constexpr int longestFight = 30 * scriptRate;
constexpr int misconductTick = 2 * scriptRate;
constexpr quickswap::Duration oneTick = quickswap::ticks(1, scriptRate);

class Fight {
 public:
  Fight(const Options& options, Network& network, Journal& journal)
      : conduct_(options.bob), dice_(options.seed), network_(network), journal_(journal) {
    for (const Player player : players) {
      ends_.push_back({player, Client{spawn(player)}, Link{options.link, dice_()}, Link{options.link, dice_()}});
    }
  }

  void tick(int number) {
    if (number >= misconductTick) misbehave(ends_[bob]);
    for (End& end : ends_) {
      if (end.playing) tickClient(end);
    }
    tickServer();
    for (End& end : ends_) {
      if (end.playing) receiveAtClient(end);
    }
    journal_.endTick(number);
  }

  // The server has run the whole script, and every client that still plays shows what the server has.
  bool agreed() {
    return std::all_of(ends_.begin(), ends_.end(), [&](const End& end) {
      if (!end.playing) return true;
      const Fighter& opponent = server_.fighter(opponentOf(end.player));
      return server_.queue(end.player).acknowledgement().nextCommand >= scriptLength &&
             end.client.fighter() == server_.fighter(end.player) && end.opponentView.kind() == opponent.held();
    });
  }

  void sumUp() {
    for (const Player player : players) journal_.sumUp(player, server_.fighter(player));
  }

 private:
  using Link = net::Link<Bytes>;

  // A client, and the way to it and back.
  struct End {
    Player player;
    Client client;
    Link up;
    Link down;
    quickswap::Controls controls{};
    quickswap::LoadoutView opponentView{};
    int commandsMade = 0;
    bool playing = true;
  };

  void tickClient(End& end) {
    playScript(end.player, end.commandsMade, end.controls);
    if (const auto predicted = end.client.tick(end.controls)) {
      ++end.commandsMade;
      journal_.predicted(end.player, end.client.fighter(), predicted.report);
    }
    end.up.advance(oneTick);
    end.up.send(encode(end.client.packet()));
    while (const auto bytes = end.up.receive()) network_.sendToServer(end.player, *bytes);
  }

  void tickServer() {
    for (const Arrival& arrival : network_.receiveAtServer()) {
      if (arrival.disconnected) {
        server_.leave(arrival.from);
        journal_.serverLost(arrival.from);
        continue;
      }
      const std::optional<Commands> commands = decodeCommands(arrival.bytes);
      if (!commands || !server_.receive(arrival.from, *commands)) journal_.serverRefused(arrival.from);
    }
    for (const Turn& turn : server_.tick()) {
      journal_.serverViewed(turn.player, server_.nextView(turn.player));
      journal_.serverRan(turn);
    }
    for (End& end : ends_) {
      end.down.advance(oneTick);
      end.down.send(encode(server_.updateFor(end.player)));
      while (const auto bytes = end.down.receive()) network_.sendToClient(end.player, *bytes);
    }
  }

  void receiveAtClient(End& end) {
    for (const Bytes& bytes : network_.receiveAtClient(end.player)) {
      const std::optional<Update> update = decodeUpdate(bytes, end.client.fighter().table());
      if (!update) continue;
      if (const auto wrong = end.client.receive(*update)) journal_.corrected(end.player, *wrong, end.client.fighter());
    }
    end.opponentView = end.client.nextOpponentView();
    journal_.viewed(end.player, end.client.nextOwnView(), end.opponentView);
  }

  void misbehave(End& end) {
    if (conduct_ == Conduct::plays || !end.playing) return;
    if (conduct_ == Conduct::leaves) network_.disconnect(end.player);
    end.playing = conduct_ == Conduct::junk;
    if (end.playing) sendJunk(end);
  }

  // One piece for each layer that must refuse it: ENet, the decoder and the queue.
  void sendJunk(const End& end) {
    network_.sendDatagram(end.player, randomBytes(5000));
    network_.sendToServer(end.player, randomBytes(200));
    Commands skipping = end.client.packet();
    skipping.first += 1000;
    network_.sendToServer(end.player, encode(skipping));
  }

  Bytes randomBytes(std::size_t longest) {
    Bytes bytes(static_cast<std::size_t>(dice_() % (longest + 1)));
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(dice_());
    return bytes;
  }

  Conduct conduct_;
  std::mt19937_64 dice_;
  Network& network_;
  Journal& journal_;
  Server server_{{spawn(ann), spawn(bob)}};
  std::vector<End> ends_;
};

}  // namespace

bool playFight(const Options& options, std::ostream& out) {
  Network network{options.address, options.port};
  out << fmt::format("A server on UDP {}:{}, and two clients. Each way: {} ms, jitter {} ms, loss {}%. Seed {}.\n\n",
                     options.address, network.port(), options.link.latency.microseconds() / 1000,
                     options.link.jitter.microseconds() / 1000, options.link.lossPercent, options.seed);
  Journal journal{quickswap::presets::arsenalTable(), out};
  Fight fight{options, network, journal};
  const auto start = std::chrono::steady_clock::now();
  for (int tick = 0; tick < longestFight && !fight.agreed(); ++tick) {
    if (!options.fast) std::this_thread::sleep_until(start + tick * std::chrono::microseconds{oneTick.microseconds()});
    fight.tick(tick);
  }
  out << '\n';
  fight.sumUp();
  const bool agreed = fight.agreed();
  out << (agreed ? "All sides agree.\n"
                 : fmt::format("No agreement after {} s: too little got through.\n", longestFight / scriptRate));
  return agreed;
}

}  // namespace multiplayer
