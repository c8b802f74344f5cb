#include "proof/loadout/corruption.hpp"
#include "support/catch.hpp"

namespace proof::loadouts {

namespace {

EventCounts playSeeds(std::uint64_t first, std::uint64_t count, Times times) {
  EventCounts counts{};
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    CAPTURE(seed);
    Dice dice{seed};
    REQUIRE_NOTHROW(playAtRandom(dice, times, 120, counts));
  }
  return counts;
}

}  // namespace

TEST_CASE("In random play a loadout equals its model and its twin, and keeps its promises") {
  for (const Times times : {Times::brief, Times::realistic, Times::extreme}) {
    for (const long count : playSeeds(0, times == Times::brief ? 200 : 60, times)) CHECK(count > 0);
  }
}

TEST_CASE("A damaged state or dropped weapon is refused, or is safe to play on") {
  int accepted = 0;
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    CAPTURE(seed);
    Dice dice{seed};
    REQUIRE_NOTHROW(accepted += playCorrupted(dice, seed % 4 == 0 ? Times::extreme : Times::brief));
  }
  CHECK(accepted > 1000);
  CHECK(accepted < 4000);
}

TEST_CASE("Random play, for much longer", "[.long]") {
  for (const Times times : {Times::brief, Times::realistic, Times::extreme}) playSeeds(1000, 3000, times);
}

}  // namespace proof::loadouts
