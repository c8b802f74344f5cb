// A hotbar whose numbers are the slots, so there is no second list to keep in step.
#include "recipe.hpp"

void recipes::hotbar() {
  Hands hands{Gun{"sword"}, Gun{"bow"}, Gun{"staff"}};
  Input input;
  const auto onNumberKey = [&](int number) { input.select(number - 1); };
  const auto onDrag = [&](int from, int to) { hands.exchangeSlots(from - 1, to - 1); };

  for (int tick = 0; tick < 90; ++tick) {
    if (tick == 1) onNumberKey(2);
    if (tick == 5) onDrag(2, 4);     // in mid-swap: the bow is still what gets drawn
    if (tick == 40) onNumberKey(2);  // empty now
    if (tick == 50) onNumberKey(3);
    show(tick, hands, hands.update(input.consume()));
    if (tick == 0 || tick == 5 || tick == 89) showSlots(tick, hands);
  }
}
