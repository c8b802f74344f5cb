// ENet, as the scripted fight, the server and the client all use it. A failure throws std::runtime_error.
#pragma once
#include <enet/enet.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "multiplayer/messages.hpp"

namespace multiplayer {

// ENet works while one of these lives.
struct Sockets {
  Sockets();
  ~Sockets() { enet_deinitialize(); }
  Sockets(const Sockets&) = delete;
  Sockets& operator=(const Sockets&) = delete;
};

struct DestroyHost {
  void operator()(ENetHost* host) const { enet_host_destroy(host); }
};
using Host = std::unique_ptr<ENetHost, DestroyHost>;

// One machine's IPv4 address, in numbers, or `localhost`.
ENetAddress parseAddress(const std::string& text, std::uint16_t port);
// "127.0.0.1:24680"
std::string textOf(const ENetAddress& address);

// Port 0 is any free one.
Host openHost(const ENetAddress& address, std::size_t peerCount);

// Waits a millisecond at most. An error is no event: ENet reports one for a datagram that is too long.
ENetEvent nextEvent(ENetHost* host);
// Frees the event's packet, if it has one.
Bytes takeBytes(const ENetEvent& event);

// Neither reliable nor in order: the next message makes up for any that is lost. A peer that has gone gets nothing.
void send(ENetPeer* peer, const Bytes& bytes);

// ENet would drop packets when the round trip grows. Here only the options may. Call it after the handshake, which
// compares these settings.
void dropOnlyAfter(ENetPeer* peer, std::uint32_t silentMilliseconds);

}  // namespace multiplayer
