#include "multiplayer/sockets.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <stdexcept>

#include "support/text.hpp"

namespace multiplayer {

Sockets::Sockets() {
  if (enet_initialize() != 0) throw std::runtime_error{"ENet could not start"};
}

ENetAddress parseAddress(const std::string& text, std::uint16_t port) {
  ENetAddress address{ENET_HOST_ANY, port};
  const bool parsed = enet_address_set_host_ip(&address, text == "localhost" ? "127.0.0.1" : text.c_str()) == 0;
  const enet_uint32 firstNumber = ENET_NET_TO_HOST_32(address.host) >> 24U;
  // The others name no single machine, so the clients could not connect to them.
  if (!parsed || firstNumber == 0 || firstNumber >= 224) {
    throw std::runtime_error{scenario::quote(text) + " is not one machine's IPv4 address, such as 127.0.0.1"};
  }
  return address;
}

std::string textOf(const ENetAddress& address) {
  char numbers[16] = {};
  enet_address_get_host_ip(&address, numbers, sizeof numbers);
  return fmt::format("{}:{}", numbers, address.port);
}

Host openHost(const ENetAddress& address, std::size_t peerCount) {
  Host host{enet_host_create(&address, peerCount, 1, 0, 0)};
  if (!host) throw std::runtime_error{fmt::format("cannot open UDP port {}: {}", address.port, std::strerror(errno))};
  host->maximumPacketSize = 1200;  // ENet's own limit would let a client claim 32 MB
  return host;
}

ENetEvent nextEvent(ENetHost* host) {
  ENetEvent event{};
  return enet_host_service(host, &event, 1) > 0 ? event : ENetEvent{};
}

Bytes takeBytes(const ENetEvent& event) {
  if (event.packet == nullptr) return {};
  Bytes bytes(event.packet->data, event.packet->data + event.packet->dataLength);
  enet_packet_destroy(event.packet);
  return bytes;
}

void send(ENetPeer* peer, const Bytes& bytes) {
  if (peer->state != ENET_PEER_STATE_CONNECTED) return;
  ENetPacket* const packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_UNSEQUENCED);
  if (packet == nullptr || enet_peer_send(peer, 0, packet) != 0) {
    enet_packet_destroy(packet);
    throw std::runtime_error{fmt::format("ENet refused to send a message of {} bytes", bytes.size())};
  }
  enet_host_flush(peer->host);
}

void dropOnlyAfter(ENetPeer* peer, std::uint32_t silentMilliseconds) {
  enet_peer_timeout(peer, 0, silentMilliseconds, silentMilliseconds);
  peer->packetThrottle = ENET_PEER_PACKET_THROTTLE_SCALE;
  peer->packetThrottleDeceleration = 0;
}

}  // namespace multiplayer
