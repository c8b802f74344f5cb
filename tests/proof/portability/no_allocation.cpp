// No switcher call allocates. A program of its own, since it replaces operator new.
#include <cstdio>
#include <cstdlib>
#include <new>

#include "long_play.hpp"

namespace {
int allocations = 0;
}

// The array and nothrow forms call this one.
void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size + 1);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main() {
  allocations = 0;
  portability::LongPlay play;
  play.run(100'000);
  portability::LongPlay::Hands copy = play.hands();
  const bool restored = static_cast<bool>(copy.restore(portability::LongPlay{}.hands().state(), {1, 2, 3}));
  const float shown = copy.height() + copy.progress() + copy.waitProgress(0);
  const int inPlay = allocations;

  // Shows that the counter counts.
  void* volatile memory = operator new(1);
  operator delete(memory);
  std::printf("%d allocations in a play with %d attacks\n", inPlay, play.attacks());
  return inPlay == 0 && allocations == 1 && restored && shown > 0 ? 0 : 1;
}
