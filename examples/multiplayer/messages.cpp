#include "multiplayer/messages.hpp"

#include <quickswap/save.hpp>

namespace multiplayer {
namespace {

using quickswap::ByteReader;
using quickswap::ByteWriter;

void writeCommand(ByteWriter& out, const Command& command) {
  quickswap::writeInput(out, command.input);
  out.flag(command.reload);
  out.flag(command.grab);
}

Command readCommand(ByteReader& in) { return {quickswap::readInput(in), in.flag(), in.flag()}; }

void writeGun(ByteWriter& out, const Gun& gun) {
  out.u8(static_cast<std::uint8_t>(gun.model));
  quickswap::writeMagazine(out, gun.magazine);
}

std::optional<Gun> readGun(ByteReader& in) {
  const Gun gun{static_cast<Model>(in.u8()), quickswap::readMagazine(in)};
  if (gun.model == Model::none || slotOf(gun.model) >= slotCount) return std::nullopt;
  return gun;
}

void writeOwnState(ByteWriter& out, const OwnState& own) {
  quickswap::writeAcknowledgement(out, own.acknowledgement);
  out.u8(static_cast<std::uint8_t>(own.fighter.stunTicks));
  // It fails only for want of room, which `out` tells too.
  static_cast<void>(quickswap::save(out, own.fighter.hands, own.fighter.ammo, writeGun));
}

OwnState readOwnState(ByteReader& in) {
  OwnState own;
  own.acknowledgement = quickswap::readAcknowledgement(in);
  own.fighter.stunTicks = in.u8();
  if (!quickswap::load(in, own.fighter.hands, own.fighter.ammo, readGun)) in.fail();
  return own;
}

// Writes twice: the first time only measures.
template <class Write>
Bytes bytesOf(Write write) {
  ByteWriter measure;
  write(measure);
  Bytes bytes(measure.size());
  ByteWriter out{bytes.data(), bytes.size()};
  write(out);
  return bytes;
}

}  // namespace

Bytes encode(const Commands& commands) {
  return bytesOf([&](ByteWriter& out) { quickswap::writeCommands(out, commands, writeCommand); });
}

Bytes encode(const Update& update) {
  return bytesOf([&](ByteWriter& out) {
    quickswap::writeSnapshot(out, update.opponent);
    out.flag(update.own.has_value());
    if (update.own) writeOwnState(out, *update.own);
  });
}

std::optional<Commands> decodeCommands(const Bytes& bytes) {
  ByteReader in{bytes.data(), bytes.size()};
  Commands commands;
  if (!quickswap::readCommands(in, commands, readCommand) || !in.finished()) return std::nullopt;
  return commands;
}

std::optional<Update> decodeUpdate(const Bytes& bytes) {
  ByteReader in{bytes.data(), bytes.size()};
  Update update;
  if (!quickswap::readSnapshot(in, update.opponent)) return std::nullopt;
  if (in.flag()) update.own = readOwnState(in);
  if (!in.finished()) return std::nullopt;
  return update;
}

}  // namespace multiplayer
