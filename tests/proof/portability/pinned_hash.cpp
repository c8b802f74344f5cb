// Each long play gives one hash, on every compiler and processor. It needs nothing but a compiler.
#include <cstdio>
#include <cstring>
#include <quickswap/tick_clock.hpp>

#include "plays.hpp"

namespace {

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

}  // namespace

int main() {
  const bool allPinned = portability::everyPlay([](auto play) {
    play.run(play.pinnedTicks);
    const bool pinned = play.hash() == play.pinned;
    std::printf("%016llx %s, %d attacks%s\n", static_cast<unsigned long long>(play.hash()), play.name, play.attacks(),
                pinned ? "" : ": NOT THE PINNED HASH");
    return pinned;
  });
  const bool nanCaught = catchesNan();
  if (!nanCaught) std::puts("NAN GOT THROUGH");
  return allPinned && nanCaught ? 0 : 1;
}
