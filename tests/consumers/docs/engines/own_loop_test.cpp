// The loop of docs/engines.md, run on a platform whose frames all take one time.
#include <chrono>
#include <quickswap/tick_clock.hpp>
#include <quickswap/weapon_switcher.hpp>

#include "support/catch.hpp"

namespace {

struct Platform {
  std::chrono::milliseconds frameTime;
  std::chrono::milliseconds timeLeft;
  int attacks = 0;
  int framesInMotion = 0;

  bool isOpen() const { return timeLeft.count() > 0; }
  std::chrono::milliseconds nextFrame() {
    timeLeft -= frameTime;
    return frameTime;
  }
  static void readInput(quickswap::Input& input) {
    if (!input.attackHeld) input.select(1);
    input.trackAttack(true);
  }
  void handle(const quickswap::Event& event) { attacks += event.kind == quickswap::EventKind::attacked ? 1 : 0; }
  void draw(const int* weapon, float height) { framesInMotion += weapon && height < 1 ? 1 : 0; }
};

void run(Platform& platform, quickswap::WeaponSwitcher<int>& hands) {
  quickswap::TickClock clock{hands.config().tickRate};
  quickswap::Input input;

  while (platform.isOpen()) {
    const auto frameTime = platform.nextFrame();  // any std::chrono duration, or seconds as a float
    Platform::readInput(input);
    for (int due = clock.advance(frameTime); due > 0; --due) {
      for (const quickswap::Event& event : hands.update(input.consume())) platform.handle(event);
    }
    platform.draw(hands.held(), hands.height(clock.fraction()));
  }
}

}  // namespace

TEST_CASE("A loop of one's own makes the same attacks at any frame rate") {
  const int frameTime = GENERATE(1, 4, 25, 100);
  Platform platform{std::chrono::milliseconds{frameTime}, std::chrono::seconds{10}};
  quickswap::WeaponSwitcher<int> hands{1, 2};
  run(platform, hands);
  // One before the swap, then one every 30 ticks from tick 33 to tick 599.
  CHECK(platform.attacks == 1 + 19);
  CHECK(platform.framesInMotion * frameTime == Approx(550).margin(frameTime + 17));
}
