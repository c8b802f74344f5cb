// The scripted fight's three ENet hosts, each with a UDP socket of its own. A failure throws std::runtime_error.
//
// All three are in one process, so each `receive` can wait for exactly what has been sent to it. That makes a run
// depend on its seed alone, however busy the machine is. serve.cpp and connect.cpp take what has come, as a game does.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "multiplayer/sockets.hpp"

namespace multiplayer {

struct Arrival {
  Player from = ann;
  Bytes bytes;
  bool disconnected = false;  // in place of bytes
};

class Network {
 public:
  // Connects both clients. `address` is one of this machine's, in numbers. Port 0 is any free one.
  Network(const std::string& address, std::uint16_t port);

  std::uint16_t port() const { return server_->address.port; }

  void sendToServer(Player from, const Bytes& bytes);
  void sendToClient(Player to, const Bytes& bytes);
  std::vector<Arrival> receiveAtServer();
  std::vector<Bytes> receiveAtClient(Player player);

  // That client sends nothing after this.
  void disconnect(Player player);
  // A bare datagram from that client's socket, without ENet's header.
  void sendDatagram(Player from, Bytes bytes);

 private:
  struct Connection {
    Host client;
    ENetPeer* toServer = nullptr;
    ENetPeer* toClient = nullptr;
    std::size_t dueAtClient = 0;
  };

  void connect(Connection& connection);

  Sockets sockets_;
  Host server_;
  PerPlayer<Connection> connections_;
  std::size_t dueAtServer_ = 0;
};

}  // namespace multiplayer
