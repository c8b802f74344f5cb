// Each long play gives one hash and allocates nothing, on every compiler and processor. It needs nothing but a
// compiler. One program checks both, since the plays are slow to compile.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <quickswap/crowd.hpp>
#include <quickswap/tick_clock.hpp>

#include "plays.hpp"

namespace {

int allocations = 0;

// Made from its bits at run time, as it would reach a game that is built with -ffast-math.
double notANumber() {
  const volatile std::uint64_t hidden = 0x7FF8'0000'0000'0000ULL;
  const std::uint64_t bits = hidden;
  double value = 0;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

bool catchesNan() {
  quickswap::TickClock clock{60};
  return validate(quickswap::seconds(notANumber())).error == quickswap::Error::durationNotANumber &&
         clock.advance(notANumber()) == 0 && clock.advance(0.06) == 3;
}

// What the core's play leaves out: a copy, new weapons, and the fractions.
bool rewindsAndShows() {
  allocations = 0;
  portability::LongPlay play;
  play.run(1000);
  portability::LongPlay::Hands copy = play.hands();
  return copy.restore(portability::LongPlay{}.hands().state(), {1, 2, 3}) &&
         copy.height() + copy.progress() + copy.waitProgress(0) > 0 && allocations == 0;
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

bool counterCounts() {
  allocations = 0;
  void* volatile memory = operator new(1);
  operator delete(memory);
  return allocations == 1;
}

bool expect(bool holds, const char* otherwise) {
  if (!holds) std::puts(otherwise);
  return holds;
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
  bool passed = portability::everyPlay([](auto play) {
    allocations = 0;
    play.run(play.pinnedTicks);
    const int counted = allocations;
    const bool pinned = play.hash() == play.pinned;
    std::printf("%016llx %s, %d attacks, %d allocations%s\n", static_cast<unsigned long long>(play.hash()), play.name,
                play.attacks(), counted, pinned ? "" : ": NOT THE PINNED HASH");
    return pinned && counted == 0 && play.attacks() > 0;
  });
  passed = expect(catchesNan(), "NAN GOT THROUGH") && passed;
  passed = expect(rewindsAndShows(), "A REWIND FAILED OR ALLOCATED") && passed;
  passed = expect(crowdNeedsNoMoreRoom(), "A CROWD LOST EVENTS OR ALLOCATED") && passed;
  passed = expect(counterCounts(), "ALLOCATIONS ARE NOT COUNTED") && passed;
  return passed ? 0 : 1;
}
