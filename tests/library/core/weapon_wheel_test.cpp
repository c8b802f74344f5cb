#include <climits>
#include <limits>
#include <quickswap/weapon_wheel.hpp>

#include "support/catch.hpp"

using namespace quickswap;

TEST_CASE("Each slot of a wheel owns an equal sector, clockwise from the top") {
  for (int count = 1; count <= 64; ++count) {
    for (int slot = 0; slot < count; ++slot) {
      for (const float offset : {-0.49F, 0.0F, 0.49F}) {
        CAPTURE(count, slot, offset);
        const float angle = (static_cast<float>(slot) + offset) * 6.2831853F / static_cast<float>(count);
        REQUIRE(wheelSlot(std::sin(angle), std::cos(angle), count, 0.3F) == slot);
      }
    }
  }
  CHECK(wheelSlot(0.0F, -1, 4, 0) == 2);
  CHECK(wheelSlot(-0.0F, -1, 4, 0) == 2);
  CHECK(wheelSlot(0, -1, 1, 0) == 0);
}

TEST_CASE("The dead zone is round, and no input gives a slot off the wheel") {
  using Limits = std::numeric_limits<float>;
  CHECK(wheelSlot(0.5F, 0, 8, 0.5F) == noSlot);
  CHECK(wheelSlot(0.4F, 0.4F, 8, 0.5F) == 1);
  CHECK(wheelSlot(0, 0, 8, -1) == noSlot);
  CHECK(wheelSlot(Limits::quiet_NaN(), 1, 8, 0) == noSlot);
  CHECK(wheelSlot(1, Limits::quiet_NaN(), 8, 0) == noSlot);
  CHECK(wheelSlot(Limits::infinity(), 1, 8, 0) == 2);
  CHECK(wheelSlot(1, 1, 0, 0) == noSlot);
  CHECK(wheelSlot(0, 1, INT_MAX, 0) == 0);
}

TEST_CASE("A wheel picks once, on release, what was last pointed at") {
  WeaponWheel wheel{4};
  CHECK(wheel.track(false, 1, 0) == noSlot);
  CHECK_FALSE(wheel.isOpen());
  CHECK(wheel.track(true, 1, 0) == noSlot);
  CHECK(wheel.track(true, -1, 0) == noSlot);
  CHECK(wheel.track(true, 0.1F, 0) == noSlot);
  CHECK(wheel.isOpen());
  CHECK(wheel.highlightedSlot() == 3);
  CHECK(wheel.track(false, 0, 1) == 3);
  CHECK(wheel.track(false, 0, 1) == noSlot);
  CHECK(wheel.track(true, 0, 0) == noSlot);
  CHECK(wheel.track(false, 0, 0) == noSlot);
}

TEST_CASE("A cancelled wheel picks nothing until it is opened anew") {
  WeaponWheel wheel{4};
  CHECK(wheel.track(true, 1, 0) == noSlot);
  wheel.cancel();
  CHECK(wheel.track(true, 1, 0) == noSlot);
  CHECK_FALSE(wheel.isOpen());
  CHECK(wheel.track(false, 1, 0) == noSlot);
  wheel.cancel();
  CHECK(wheel.track(true, 1, 0) == noSlot);
  CHECK(wheel.track(false, 1, 0) == 1);
}
