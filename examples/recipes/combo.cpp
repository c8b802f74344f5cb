// A chain of three blows, both ways: swaps are refused during it, or a swap ends it.
#include "recipe.hpp"

namespace recipes {
namespace {

struct Chain {
  int blow = 0;       // 1 to 3
  int ticksLeft = 0;  // in which the next blow carries it on

  void follow(const Events& events) {
    if (ticksLeft > 0) --ticksLeft;
    for (const Event& event : events) {
      if (event.kind == EventKind::attacked) {
        blow = ticksLeft > 0 ? blow + 1 : 1;
        ticksLeft = blow < 3 ? 90 : 0;
      }
      if (event.kind == EventKind::lowering || event.kind == EventKind::unequipped) ticksLeft = 0;
    }
  }
};

void play(bool refuseSwaps) {
  Hands hands{Gun{"sword"}, Gun{"axe"}};
  Chain chain;
  for (int tick = 0; tick < 125; ++tick) {
    Input input;
    if (tick == 0 || tick == 30 || tick == 80) input.pressAttack();
    if (tick == 40 || tick == 90) input.select(1);

    Blocks blocks;
    blocks.swap = refuseSwaps && chain.ticksLeft > 0;
    const Events events = hands.update(input, blocks);
    chain.follow(events);

    for (const Event& event : show(tick, hands, events)) {
      if (event.kind == EventKind::attacked) say(tick, "blow {}", chain.blow);
    }
  }
}

}  // namespace

void combo() {
  fmt::print("Swaps are refused during a chain:\n");
  play(true);
  fmt::print("A swap ends the chain:\n");
  play(false);
}

}  // namespace recipes
