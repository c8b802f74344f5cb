#include "multiplayer/network.hpp"

#include <iterator>
#include <stdexcept>

namespace multiplayer {
namespace {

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

}  // namespace

Network::Network(const std::string& address, std::uint16_t port)
    : server_(openHost(parseAddress(address, port), std::size(players))) {
  for (Connection& connection : connections_) connect(connection);
}

void Network::connect(Connection& connection) {
  connection.client = openHost({server_->address.host, 0}, 1);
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
  dropOnlyAfter(connection.toServer, anHour);
  dropOnlyAfter(connection.toClient, anHour);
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
