// A million ticks of play give one hash, on every compiler and processor. It needs nothing but a compiler.
#include <cstdio>
#include <cstring>
#include <quickswap/tick_clock.hpp>

#include "long_play.hpp"

namespace {

constexpr unsigned long long pinned = 0x6d98901d0e1b362aULL;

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
  portability::LongPlay play;
  play.run(1'000'000);
  const unsigned long long hash = play.hash();
  const bool nanCaught = catchesNan();
  std::printf("%016llx, %d attacks%s%s\n", hash, play.attacks(), hash == pinned ? "" : ": NOT THE PINNED HASH",
              nanCaught ? "" : ": NAN GOT THROUGH");
  return hash == pinned && nanCaught ? 0 : 1;
}
