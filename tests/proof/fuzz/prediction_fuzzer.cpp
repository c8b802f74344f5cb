// Any bytes, as a client's packets and as a server's updates: what is accepted survives writing, and can be played.
// Links: multiplayer_game
#include <algorithm>

#include "multiplayer/client.hpp"
#include "multiplayer/referee.hpp"
#include "proof/fuzz/fuzzer.hpp"

namespace {

using namespace multiplayer;
using fuzz::require;
using quickswap::ByteReader;

Bytes nextMessage(ByteReader& in) {
  Bytes bytes(std::min<std::size_t>(in.u8(), in.remaining()));
  in.bytes(bytes.data(), bytes.size());
  return bytes;
}

void asCommands(const Bytes& bytes, Server& server) {
  const std::optional<Commands> commands = decodeCommands(bytes);
  if (!commands) return;
  const std::optional<Commands> again = decodeCommands(encode(*commands));
  require(again && again->first == commands->first && again->commands == commands->commands,
          "commands that were read, and written, read back equal");
  const int waiting = server.queue(ann).waiting();
  require(server.receive(ann, *commands) || server.queue(ann).waiting() == waiting, "a refused packet changes nothing");
}

// Few mutations would make a whole update by themselves, so the bytes are laid over a true one.
void asUpdate(const Bytes& damage, const Server& server, Client& client) {
  const quickswap::WeaponTable& table = client.fighter().table();
  Bytes bytes = encode(server.updateFor(ann));
  for (std::size_t index = 0; index < std::min(bytes.size(), damage.size()); ++index) bytes[index] ^= damage[index];
  for (const Bytes& message : {damage, bytes}) {
    const std::optional<Update> update = decodeUpdate(message, table);
    if (!update) continue;
    require(decodeUpdate(encode(*update), table).has_value(), "an update that was read, and written, can be read");
    const Fighter before = client.fighter();
    const std::optional<Fighter> wrong = client.receive(*update);
    require(wrong.has_value() != (client.fighter() == before), "a correction is reported, and nothing else is");
    require(!wrong || *wrong == before, "a correction names the state that was shown");
  }
}

void asBarePacket(ByteReader in) {
  const std::size_t size = in.remaining();
  quickswap::CommandPacket<quickswap::Input, 300> packet;
  if (quickswap::readCommands(in, packet, quickswap::readInput)) return;
  require(in.remaining() == size && packet.first == 0 && packet.commands.empty(), "refused bytes change nothing");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  ByteReader in{data, size};
  asBarePacket(in);

  Server server{{spawn(ann), spawn(bob)}};
  Client client{spawn(ann)};
  Referee referee;
  for (std::size_t tick = 1; tick <= 32 && in.remaining() > 0; ++tick) {
    const Bytes message = nextMessage(in);
    ByteReader keys{message.data(), message.size()};
    quickswap::Controls controls = quickswap::readControls(keys);
    static_cast<void>(client.tick(controls));

    asCommands(message, server);
    referee.watch(server.tick());
    if (referee.broken() != nullptr) require(false, referee.broken());
    asUpdate(message, server, client);
    static_cast<void>(client.nextOwnView());
    static_cast<void>(client.nextOpponentView());
  }
  return 0;
}
