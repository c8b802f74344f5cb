#include "multiplayer/journal.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace multiplayer {
namespace {

using Notes = std::vector<std::string>;

const char* nameOf(Model model) {
  constexpr const char* names[] = {"nothing", "rifle", "pistol", "grenade", "shotgun"};
  return slotOf(model) < slotCount ? names[static_cast<int>(model)] : "unknown";
}

Model modelOf(const quickswap::WeaponView& view) { return static_cast<Model>(view.weapon); }

std::string draws(Player player, Model model) {
  return fmt::format("{} {}", nameOf(player),
                     model == Model::none ? "is unarmed" : fmt::format("draws {}", nameOf(model)));
}

std::string attacks(Player player, Model model) {
  return fmt::format("{} {} {}", nameOf(player), model == Model::grenade ? "throws" : "fires", nameOf(model));
}

void noteAttacks(Notes& notes, Player player, const Fighter& fighter, const quickswap::AmmoReport& report) {
  for (const quickswap::Event& event : report.events) {
    if (event.kind == quickswap::EventKind::attacked) {
      const Gun& gun = *fighter.hands.weapon(event);
      notes.push_back(fmt::format("{}, {} left", attacks(player, gun.model), gun.magazine.rounds));
    } else if (event.reason == quickswap::Refusal::blocked) {
      notes.push_back(fmt::format("{} cannot: stunned", nameOf(player)));
    }
  }
}

void noteChanges(Notes& notes, Player player, const quickswap::WeaponView& was, const quickswap::WeaponView& now) {
  if (now.equips != was.equips || now.weapon != was.weapon) notes.push_back(draws(player, modelOf(now)));
  if (now.reloading && !was.reloading) notes.push_back(fmt::format("{} reloads", nameOf(player)));
}

std::string differenceOf(const Fighter& wrong, const Fighter& right) {
  for (int slot = 0; slot < slotCount; ++slot) {
    const Model had = modelIn(wrong, slot);
    const Model has = modelIn(right, slot);
    if (had == has) continue;
    return has == Model::none ? fmt::format("lost {}", nameOf(had)) : fmt::format("has {}", nameOf(has));
  }
  return right.stunTicks > wrong.stunTicks ? "stunned" : "ammo or timing";
}

}  // namespace

const char* nameOf(Player player) { return player == ann ? "Ann" : "Bob"; }

Journal::Journal(std::ostream& out) : out_(out) { printRow("time", {"the server", "Ann's screen", "Bob's screen"}); }

void Journal::serverRan(const Turn& turn) {
  const char* const name = nameOf(turn.player);
  noteAttacks(serverNotes_, turn.player, turn.after, turn.report);
  for (const quickswap::Event& event : turn.report.events) {
    if (event.kind == quickswap::EventKind::attacked) ++records_[turn.player].serverAttacks;
    if (event.kind == quickswap::EventKind::bare || event.kind == quickswap::EventKind::equipped) {
      serverNotes_.push_back(draws(turn.player, modelIn(turn.after, event.slot)));
    }
  }
  for (const quickswap::AmmoEvent& event : turn.report.ammoEvents) {
    if (event.kind == quickswap::AmmoEventKind::reloadStarted) serverNotes_.push_back(fmt::format("{} reloads", name));
    if (event.kind == quickswap::AmmoEventKind::usedUp) serverNotes_.emplace_back("That was the last grenade");
  }
  if (turn.stunned) serverNotes_.push_back(fmt::format("{} is stunned", nameOf(opponentOf(turn.player))));
  if (turn.stolen != Model::none) serverNotes_.push_back(fmt::format("{} steals {}", name, nameOf(turn.stolen)));
}

void Journal::serverRefused(Player from) {
  if (++records_[from].refusals == 1) serverNotes_.push_back(fmt::format("{} sends junk", nameOf(from)));
}

void Journal::serverLost(Player player) { serverNotes_.push_back(fmt::format("{} disconnects", nameOf(player))); }

void Journal::predicted(Player player, const Fighter& fighter, const quickswap::AmmoReport& report) {
  noteAttacks(clientNotes_[player], player, fighter, report);
}

void Journal::corrected(Player player, const Fighter& wrong, const Fighter& right) {
  ++records_[player].corrections;
  clientNotes_[player].push_back("Corrected: " + differenceOf(wrong, right));
}

void Journal::viewed(Player player, const quickswap::WeaponView& own, const quickswap::WeaponView& opponent) {
  Record& record = records_[player];
  Notes& notes = clientNotes_[player];
  noteChanges(notes, player, record.own, own);
  noteChanges(notes, opponentOf(player), record.opponent, opponent);
  notes.insert(notes.end(), opponent.attacks - record.opponent.attacks, attacks(opponentOf(player), modelOf(opponent)));
  record.own = own;
  record.opponent = opponent;
}

void Journal::endTick(int tick) {
  const std::size_t rows = std::max({serverNotes_.size(), clientNotes_[ann].size(), clientNotes_[bob].size()});
  for (std::size_t row = 0; row < rows; ++row) {
    const auto cell = [&](const Notes& notes) { return row < notes.size() ? notes[row] : ""; };
    printRow(fmt::format("{:.2f}", static_cast<double>(tick) / tickRate),
             {cell(serverNotes_), cell(clientNotes_[ann]), cell(clientNotes_[bob])});
  }
  serverNotes_.clear();
  clientNotes_ = {};
}

void Journal::sumUp(Player player, const Fighter& onServer) {
  const Record& record = records_[player];
  const Player opponent = opponentOf(player);
  out_ << fmt::format("{} holds {}. Attacks: {} predicted, {} on the server, {} seen by {}. Corrections: {}.\n",
                      nameOf(player), nameOf(modelIn(onServer, onServer.hands.heldSlot())), record.own.attacks,
                      record.serverAttacks, records_[opponent].opponent.attacks, nameOf(opponent), record.corrections);
  if (record.refusals > 0) out_ << fmt::format("Messages refused from {}: {}.\n", nameOf(player), record.refusals);
}

void Journal::printRow(const std::string& time, const std::array<std::string, 3>& cells) {
  std::string row = fmt::format("{:>5} | {:<26} | {:<26} | {}", time, cells[0], cells[1], cells[2]);
  row.erase(row.find_last_not_of(' ') + 1);
  out_ << row << '\n' << std::flush;
}

}  // namespace multiplayer
