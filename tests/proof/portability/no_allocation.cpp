// No call of the core or of a module allocates. A program of its own, since it replaces operator new.
#include <cstdio>
#include <cstdlib>
#include <new>
#include <quickswap/crowd.hpp>

#include "plays.hpp"

namespace {

int allocations = 0;

// What the core's play leaves out: a copy, new weapons, and the fractions.
bool rewindsAndShows() {
  portability::LongPlay play;
  play.run(1000);
  portability::LongPlay::Hands copy = play.hands();
  return copy.restore(portability::LongPlay{}.hands().state(), {1, 2, 3}) &&
         copy.height() + copy.progress() + copy.waitProgress(0) > 0;
}

// With every character busy in every tick, and one coming and going.
bool crowdNeedsNoMoreRoom() {
  constexpr std::size_t count = 70;
  quickswap::Crowd<quickswap::WeaponSwitcher<int>> crowd;
  while (crowd.size() < count) crowd.add(quickswap::WeaponSwitcher<int>{1, 2, 3});
  quickswap::Input inputs[count];
  for (quickswap::Input& input : inputs) {
    input.pressAttack();
    input.step(1);
  }
  allocations = 0;
  for (int tick = 0; tick < 100; ++tick) {
    crowd.add(*crowd.remove(3));
    if (crowd.update(inputs, count).size() < count) return false;
  }
  return allocations == 0;
}

}  // namespace

// The array and nothrow forms call these. Were only some inlined, g++ would take `new` and `free` for a mismatch.
QUICKSWAP_DETAIL_OUT_OF_LINE void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size + 1);
}
QUICKSWAP_DETAIL_OUT_OF_LINE void operator delete(void* memory) noexcept { std::free(memory); }
QUICKSWAP_DETAIL_OUT_OF_LINE void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main() {
  const bool noneInPlay = portability::everyPlay([](auto play) {
    allocations = 0;
    play.run(play.pinnedTicks / 5);
    const int counted = allocations;
    std::printf("%d allocations in %s, %d attacks\n", counted, play.name, play.attacks());
    return counted == 0 && play.attacks() > 0;
  });

  const bool noneInCrowd = crowdNeedsNoMoreRoom();
  allocations = 0;
  const bool shown = rewindsAndShows();
  // Shows that the counter counts.
  void* volatile memory = operator new(1);
  operator delete(memory);
  return noneInPlay && noneInCrowd && shown && allocations == 1 ? 0 : 1;
}
