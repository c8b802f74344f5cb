#include <chrono>
#include <cstdint>
#include <limits>
#include <quickswap/tick_clock.hpp>

#include "support/catch.hpp"

using namespace quickswap;
using namespace std::chrono_literals;

namespace {

template <class Time>
std::int64_t ticksIn(TickClock& clock, int frameCount, Time frame) {
  std::int64_t total = 0;
  for (int count = 0; count < frameCount; ++count) total += clock.advance(frame);
  return total;
}

}  // namespace

TEST_CASE("Frames add up to ticks, and the rest is the fraction") {
  TickClock clock{100};
  CHECK(clock.advance(4ms) == 0);
  CHECK(clock.fraction() == Approx(0.4));
  CHECK(clock.advance(0.0285F) == 3);
  CHECK(clock.fraction() == Approx(0.25));
  CHECK(clock.advance(milliseconds(7.5)) == 1);
  CHECK(clock.droppedTicks() == 0);
}

TEST_CASE("A day of frames has a day of ticks") {
  SECTION("chrono, exactly") {
    TickClock clock{{60000, 1001}};
    CHECK(ticksIn(clock, 5'400'000, 16ms) == 5'178'821);  // 86,400 x 60,000 / 1,001
    CHECK(clock.fraction() == Approx(179.0 / 1001));
  }
  SECTION("seconds that are no whole number of nanoseconds") {
    TickClock clock{60};
    CHECK(ticksIn(clock, 5'184'000, 1.0 / 60) == 5'184'000);
    CHECK(clock.fraction() == 0);
  }
}

TEST_CASE("After a hitch a bounded number of ticks run, and the rest are counted") {
  TickClock clock{60};
  CHECK(clock.advance(2005ms) == 16);
  CHECK(clock.droppedTicks() == 104);
  CHECK(clock.fraction() == Approx(0.3));
  CHECK(clock.advance(12ms) == 1);
  CHECK(clock.droppedTicks() == 0);

  TickClock strict{60, 4};
  CHECK(strict.advance(24h) == 4);
  CHECK(strict.droppedTicks() == 5'183'996);
  CHECK(strict.advance(std::numeric_limits<double>::infinity()) == 4);
}

TEST_CASE("A negative or NaN frame counts as 0") {
  TickClock clock{100};
  CHECK(clock.advance(5ms) == 0);
  CHECK(clock.advance(-1s) == 0);
  CHECK(clock.advance(std::numeric_limits<float>::quiet_NaN()) == 0);
  CHECK(clock.advance(-std::numeric_limits<double>::infinity()) == 0);
  CHECK(clock.fraction() == 0.5F);
}

TEST_CASE("The fraction stays below 1") {
  TickClock clock{1};
  CHECK(clock.advance(999'999'999ns) == 0);
  CHECK(clock.fraction() < 1);
}

TEST_CASE("A clock with a bad rate says so, and can be given a good one") {
  TickClock clock{{60, 0}};
  CHECK(clock.status().error == Error::rateOutOfRange);
  CHECK(clock.advance(1s) == 0);
  CHECK(clock.fraction() == 0);
  REQUIRE(clock.setRate(100));
  CHECK(clock.advance(15ms) == 1);
  CHECK(clock.setRate(0).error == Error::rateOutOfRange);
  REQUIRE(clock.setRate({200, 3}));
  CHECK(clock.fraction() == 0.5F);
}
