// The two messages of the game, and their bytes.
#pragma once
#include <cstdint>
#include <optional>
#include <quickswap/prediction.hpp>
#include <quickswap/replication.hpp>
#include <vector>

#include "multiplayer/fighter.hpp"

namespace multiplayer {

using Bytes = std::vector<std::uint8_t>;

// From a client, every tick.
using Commands = quickswap::CommandPacket<Command>;

struct OwnState {
  quickswap::Acknowledgement acknowledgement;
  Fighter fighter;
};

// From the server, every tick.
struct Update {
  quickswap::WeaponSnapshot opponent;
  std::optional<OwnState> own;
};

Bytes encode(const Commands& commands);
Bytes encode(const Update& update);

// These take any bytes, and return nothing unless they are exactly one message.
std::optional<Commands> decodeCommands(const Bytes& bytes);
std::optional<Update> decodeUpdate(const Bytes& bytes);

}  // namespace multiplayer
