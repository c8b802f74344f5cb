// A switcher's update with a frame of animation: a tracker's observe and nextView, and a driver's update.
#include <quickswap/animation.hpp>

#include "hand_written.hpp"
#include "harness.hpp"
#include "input.hpp"

namespace {

using namespace bench;

struct Animated : TakesInput {
  struct Character {
    quickswap::WeaponSwitcher<int> hands{1, 2, 3};
    quickswap::WeaponTracker tracker;
    quickswap::AnimationDriver driver;
    quickswap::Stance stance;
    quickswap::Locomotion motion;
    int commands = 0;
  };

  static Character spawn() { return {}; }

  __attribute__((always_inline)) static void update(Character& each, const Input& input, std::uint64_t& attacks) {
    const auto idOf = [](int weapon) { return weapon; };
    const quickswap::Events events = each.hands.update(input);
    each.tracker.observe(each.hands, input, events, idOf, each.stance);
    each.commands += each.driver.update(each.tracker.nextView(0.5F), each.motion).size();
    for (const quickswap::Event& event : events) attacks += event.kind == quickswap::EventKind::attacked;
  }
};

}  // namespace

int main(int argc, char** argv) {
  return run(argc, argv, {entry<InArray<Animated>, InArray<Baseline<HandWritten<3>>>>("array")});
}
