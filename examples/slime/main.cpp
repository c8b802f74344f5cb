// Plays one script on both slimes: the player walks up, and lands a hit during the wind-up.
#include <fmt/format.h>

#include <cstdio>
#include <string>
#include <string_view>

#include "slime/slime.hpp"

namespace {

constexpr int arrivalTick = 70;
constexpr int hitTick = 110;
constexpr int lastTick = 165;

void play(const char* title, slime::Kind kind) {
  fmt::print("{}\n", title);
  slime::Slime enemy{kind};
  std::string label;
  for (int tick = 0; tick <= lastTick; ++tick) {
    slime::Senses senses;
    senses.player.x = tick < arrivalTick ? 20.0F : 2.8F;
    if (tick == hitTick) {
      senses.damage = 10;
      fmt::print("{:5}  the player hits it\n", tick);
    }
    const slime::Report report = enemy.update(senses);
    if (enemy.label() != label) {
      label = enemy.label();
      fmt::print("{:5}  {}\n", tick, label);
    }
    const bool hurt = enemy.isIn(slime::Chart::id<slime::Hurt>());
    if (report.attacked) fmt::print("{:5}  {}\n", tick, hurt ? "IT ATTACKS WHILE HURT" : "it attacks");
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 1) {
    play("The slime made of flags, by tick:", slime::Kind::flags);
    play("\nThe slime with a state machine:", slime::Kind::machine);
    return 0;
  }
  if (argc == 2 && std::string_view{argv[1]} == "--diagram") {
    fmt::print("{}", slime::diagram());
    return 0;
  }
  const bool asked = std::string_view{argv[1]} == "--help" || std::string_view{argv[1]} == "-h";
  fmt::print(asked ? stdout : stderr,
             "usage: slime [--diagram]\nPlays one script on both slimes, or prints the table as a Mermaid diagram.\n");
  return asked ? 0 : 2;
}
