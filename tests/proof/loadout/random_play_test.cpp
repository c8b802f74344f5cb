#include "proof/loadout/trial.hpp"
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

TEST_CASE("The same, for much longer", "[.long]") {
  for (const Times times : {Times::brief, Times::realistic, Times::extreme}) playSeeds(1000, 10'000, times);
}

}  // namespace proof::loadouts
