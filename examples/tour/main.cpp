// Four short scenarios, each run on a real switcher and drawn.
#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <string>

#include "support/reader.hpp"
#include "timeline/text_drawing.hpp"

namespace {

struct Stop {
  const char* story;
  const char* scenario;
};

constexpr std::array<Stop, 4> stops{{
    {"A swap. On tick 5 the player asks for the rifle: the pistol goes down, then the rifle comes up.",
     R"(0 give 0 pistol
        0 give 1 rifle
        0 equip 0
        5 select 1
        end 60)"},
    {"An attack in the same tick as a swap. The shot comes first; a press during the swap is refused.",
     R"(0 give 0 pistol
        0 give 1 rifle
        0 equip 0
        5 attack
        5 select 1
        25 attack
        end 60)"},
    {"A wait outlasts a swap. Swapping away and back, trigger held, fires the railgun no sooner.",
     R"(0 give 0 railgun attack=2
        0 give 1 pistol
        0 equip 0
        0 attack
        4 select 1
        44 select 0
        60..159 hold
        end 160)"},
    {"A stolen weapon. The sword is taken on tick 20, with no lowering, and the dagger is drawn unasked.",
     R"(0 give 0 sword
        0 give 1 dagger
        0 equip 0
        20 take 0
        end 60)"},
}};

}  // namespace

int main() {
  fmt::print("quickswap: four runs of a real switcher at 60 Hz, a lane a weapon.\n\n{}", timeline::textLegend());
  int number = 0;
  for (const Stop& stop : stops) {
    const scenario::ReadResult result = scenario::parse(stop.scenario);
    if (!result) {
      fmt::print(stderr, "{}\n", result.error->describe("tour"));
      return 1;
    }
    fmt::print("\n{}. {}\n\n{}", ++number, stop.story, timeline::drawLanes(result.scenario));
  }
  fmt::print(
      "\nNext, draw a file, or write your own (docs/scenarios.md):\n"
      "  examples/run timeline examples/timeline/swap.txt\n");
}
