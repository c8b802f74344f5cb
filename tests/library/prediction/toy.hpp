// The smallest game that shows which commands ran, and in what order.
#pragma once
#include <quickswap/prediction.hpp>
#include <vector>

namespace toy {

using Numbers = std::vector<int>;
using Queue = quickswap::CommandQueue<int, 16>;
using Predictor = quickswap::Predictor<Numbers, int, 16>;

// The event is the command.
inline int append(Numbers& state, int command) {
  state.push_back(command);
  return command;
}

template <class List>
Numbers numbersIn(const List& list) {
  return {list.begin(), list.end()};
}

inline Queue::Packet packetOf(std::uint32_t first, const Numbers& commands) {
  Queue::Packet packet;
  packet.first = first;
  for (const int command : commands) packet.commands.add(command);
  return packet;
}

}  // namespace toy
