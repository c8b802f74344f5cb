// `animation_instructions WORKLOAD` plays a million character-ticks inside `measured`, for callgrind to count.
// Each is a switcher's update, a tracker's observe and nextView, and a driver's update.
#include <cstdint>
#include <quickswap/animation.hpp>
#include <string_view>

#include "contenders.hpp"

namespace {

struct Animated : bench::Quickswap<3> {
  struct Character {
    quickswap::WeaponSwitcher<int> hands{1, 2, 3};
    quickswap::WeaponTracker tracker;
    quickswap::AnimationDriver driver;
    quickswap::Stance stance;
    quickswap::Locomotion motion;
  };

  static Character spawn() { return {}; }

  // In the loop, as the other contenders are.
  __attribute__((always_inline)) static void update(Character& each, const Input& input, std::uint64_t& commands) {
    const auto idOf = [](int weapon) { return weapon; };
    each.tracker.observe(each.hands, input, each.hands.update(input), idOf, each.stance);
    commands += static_cast<std::uint64_t>(each.driver.update(each.tracker.nextView(0.5F), each.motion).size());
  }
};

__attribute__((noinline)) std::uint64_t measured(bench::Crowd<Animated>& crowd) { return crowd.play(1000); }

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const bool idle = argv[1] == std::string_view{"idle"};
  bench::Crowd<Animated> crowd{idle ? bench::Workload::idle : bench::Workload::combat, 1000};
  crowd.play(100);
  return (measured(crowd) == 0) == idle ? 0 : 1;
}
