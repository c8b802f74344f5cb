#include "multiplayer/network.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <iterator>
#include <stdexcept>

#include "support/text.hpp"

namespace multiplayer {
namespace {

constexpr std::size_t largestMessage = 1200;  // ENet's own limit would let a client claim 32 MB
constexpr enet_uint32 anHour = 3'600'000;

// Ends a wait that cannot succeed. It counts tries, not time, so a process that was paused does not give up.
class Patience {
 public:
  void spend() {
    if (++tries_ > 20'000) throw std::runtime_error{"a packet never arrived: does a firewall drop UDP here?"};
  }

 private:
  int tries_ = 0;
};

// Waits a millisecond at most. An error is no event: ENet reports one for a datagram that is too long.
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

// Neither reliable nor in order: the next message makes up for any that is lost.
void send(ENetPeer* peer, const Bytes& bytes) {
  ENetPacket* const packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_UNSEQUENCED);
  if (packet == nullptr || enet_peer_send(peer, 0, packet) != 0) {
    enet_packet_destroy(packet);
    throw std::runtime_error{fmt::format("ENet refused to send a message of {} bytes", bytes.size())};
  }
  enet_host_flush(peer->host);
}

// By the wall clock, ENet drops packets when the round trip grows, and then the peer. Here only the options may.
void ignoreWallClock(ENetPeer* peer) {
  enet_peer_timeout(peer, 0, anHour, anHour);
  peer->packetThrottle = ENET_PEER_PACKET_THROTTLE_SCALE;
  peer->packetThrottleDeceleration = 0;
}

ENetAddress parseAddress(const std::string& text, std::uint16_t port) {
  ENetAddress address{ENET_HOST_ANY, port};
  const bool parsed = enet_address_set_host_ip(&address, text.c_str()) == 0;
  const enet_uint32 firstNumber = ENET_NET_TO_HOST_32(address.host) >> 24U;
  // The others name no single machine, so the clients could not connect to them.
  if (!parsed || firstNumber == 0 || firstNumber >= 224) {
    throw std::runtime_error{scenario::quote(text) + " is not one machine's IPv4 address, such as 127.0.0.1"};
  }
  return address;
}

}  // namespace

Network::Library::Library() {
  if (enet_initialize() != 0) throw std::runtime_error{"ENet could not start"};
}

Network::Network(const std::string& address, std::uint16_t port)
    : server_(open(parseAddress(address, port), std::size(players))) {
  for (Connection& connection : connections_) connect(connection);
}

Network::Host Network::open(const ENetAddress& address, std::size_t peerCount) {
  Host host{enet_host_create(&address, peerCount, 1, 0, 0)};
  if (!host) throw std::runtime_error{fmt::format("cannot open UDP port {}: {}", address.port, std::strerror(errno))};
  host->maximumPacketSize = largestMessage;
  return host;
}

void Network::connect(Connection& connection) {
  connection.client = open({server_->address.host, 0}, 1);
  connection.toServer = enet_host_connect(connection.client.get(), &server_->address, 1, 0);
  if (connection.toServer == nullptr) throw std::runtime_error{"ENet could not begin a connection"};
  for (Patience patience; connection.toClient == nullptr; patience.spend()) {
    takeBytes(nextEvent(connection.client.get()));
    const ENetEvent event = nextEvent(server_.get());
    takeBytes(event);
    if (event.type == ENET_EVENT_TYPE_CONNECT && event.peer->address.port == connection.client->address.port) {
      connection.toClient = event.peer;
    }
  }
  // Not sooner: the handshake compares these settings.
  ignoreWallClock(connection.toServer);
  ignoreWallClock(connection.toClient);
}

void Network::sendToServer(Player from, const Bytes& bytes) {
  send(connections_[from].toServer, bytes);
  ++dueAtServer_;
}

void Network::sendToClient(Player to, const Bytes& bytes) {
  Connection& connection = connections_[to];
  if (connection.toClient == nullptr) return;
  send(connection.toClient, bytes);
  ++connection.dueAtClient;
}

std::vector<Arrival> Network::receiveAtServer() {
  std::vector<Arrival> arrivals;
  for (Patience patience; arrivals.size() < dueAtServer_; patience.spend()) {
    const ENetEvent event = nextEvent(server_.get());
    const Bytes bytes = takeBytes(event);
    if (event.type == ENET_EVENT_TYPE_NONE) continue;
    // The connection says who sent it. Anyone else is ignored.
    for (const Player player : players) {
      if (event.peer != connections_[player].toClient) continue;
      arrivals.push_back({player, bytes, event.type == ENET_EVENT_TYPE_DISCONNECT});
      if (arrivals.back().disconnected) connections_[player].toClient = nullptr;
    }
  }
  dueAtServer_ = 0;
  return arrivals;
}

std::vector<Bytes> Network::receiveAtClient(Player player) {
  Connection& connection = connections_[player];
  std::vector<Bytes> messages;
  for (Patience patience; messages.size() < connection.dueAtClient; patience.spend()) {
    const ENetEvent event = nextEvent(connection.client.get());
    if (event.type == ENET_EVENT_TYPE_RECEIVE) messages.push_back(takeBytes(event));
  }
  connection.dueAtClient = 0;
  return messages;
}

void Network::disconnect(Player player) {
  enet_peer_disconnect_now(connections_[player].toServer, 0);
  ++dueAtServer_;
}

void Network::sendDatagram(Player from, Bytes bytes) {
  ENetBuffer buffer{};
  buffer.data = bytes.data();
  buffer.dataLength = bytes.size();
  enet_socket_send(connections_[from].client->socket, &server_->address, &buffer, 1);
}

}  // namespace multiplayer
