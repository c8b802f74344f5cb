// An enemy with no window: a game feeds it Senses once a tick, and draws its body. It is a plain value.
// To draw its graph, walk Chart::states and Chart::table, and light each state that `isIn` names.
#pragma once
#include <cstdint>
#include <string>
#include <variant>

#include "slime/brains.hpp"

namespace slime {

enum class Kind : std::uint8_t { machine, flags };

struct Report {
  bool attacked = false;  // the blow lands on the player if body().playerInReach
  Changes changes;        // each exit and entry, in order; the flags slime has none
};

class Slime {
 public:
  explicit Slime(Kind brainKind = Kind::machine, Point home = {});

  Report update(const Senses& senses);

  // Gives this body a new brain, which starts idle, or dead if the body is.
  void setKind(Kind brainKind);
  Kind kind() const { return std::holds_alternative<MachineBrain>(brain_) ? Kind::machine : Kind::flags; }

  // 60 Hz at first. The ticks that the present state has had count at the new rate.
  quickswap::Result setTickRate(quickswap::TickRate rate);

  const Body& body() const { return body_; }
  quickswap::Blocks blocks() const;

  // `state` is a place in Chart::states: Chart::id<Hurt>(), say.
  bool isIn(int state) const;
  // "Chase" or "Attack/WindUp", and from the flags slime even "Attack/WindUp + Hurt".
  std::string label() const;

 private:
  Body body_;
  std::variant<MachineBrain, FlagsBrain> brain_;
};

// Chart's table as Mermaid text.
std::string diagram();

}  // namespace slime
