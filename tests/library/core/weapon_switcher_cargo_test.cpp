// Any movable type can be a weapon, and none is leaked, copied or destroyed twice.
#include <any>
#include <cstdint>
#include <memory>
#include <quickswap/weapon_switcher.hpp>
#include <set>
#include <string>
#include <type_traits>

#include "support/catch.hpp"
#include "support/play.hpp"

using namespace quickswap;

namespace {

struct Census {
  std::set<const void*> alive;
  int copies = 0;
  int moves = 0;
  int faults = 0;
};

// No default constructor, no assignment, over-aligned, and hostile to `&`.
struct alignas(128) Counted {
  Counted(Census& where, int number) : census(where), value(number) { arrive(); }
  Counted(const Counted& other) : census(other.census), value(other.value) {
    ++census.copies;
    arrive();
  }
  Counted(Counted&& other) noexcept : census(other.census), value(other.value) {
    ++census.moves;
    arrive();
  }
  ~Counted() { census.faults += census.alive.erase(this) == 1 ? 0 : 1; }
  void operator&() const = delete;

  void arrive() {
    const bool aligned = reinterpret_cast<std::uintptr_t>(this) % 128 == 0;
    census.faults += census.alive.insert(this).second && aligned ? 0 : 1;
  }

  Census& census;
  const int value;
};

enum class Tool { axe, saw };

}  // namespace

static_assert(std::is_trivially_copyable_v<WeaponSwitcher<int>>);
static_assert(std::is_trivially_copyable_v<WeaponSwitcher<Tool, 64>>);
static_assert(std::is_trivially_copyable_v<SwitcherState<3>>);
static_assert(std::is_nothrow_move_constructible_v<WeaponSwitcher<std::unique_ptr<int>>>);
static_assert(!std::is_copy_constructible_v<WeaponSwitcher<std::unique_ptr<int>>>);

TEST_CASE("Weapons are only moved, and each is destroyed once") {
  Census census;
  {
    WeaponSwitcher<Counted> hands{Counted{census, 1}, Counted{census, 2}};
    const auto saved = hands.state();
    REQUIRE(hands.exchangeSlots(0, 2));
    REQUIRE(hands.exchangeSlots(1, 1));
    REQUIRE(hands.exchangeSlots(1, 2));
    CHECK(hands.weapon(1)->value == 1);
    REQUIRE(hands.restore(saved));
    CHECK(hands.weapon(1)->value == 2);
    CHECK(census.alive.size() == 2);

    const int movesBefore = census.moves;
    play::run(hands, 50, play::select(1));
    CHECK(census.moves == movesBefore);

    auto dropped = hands.take(1);
    REQUIRE(hands.give(2, std::move(*dropped)));
    dropped.reset();
    CHECK(census.alive.size() == 2);

    REQUIRE(hands.restore(saved, {Counted{census, 3}, Counted{census, 4}, std::nullopt}));
    CHECK(hands.held()->value == 3);
    CHECK(census.alive.size() == 2);
  }
  CHECK(census.alive.empty());
  CHECK(census.copies == 0);
  CHECK(census.faults == 0);
}

TEST_CASE("A refused weapon is not moved from") {
  WeaponSwitcher<std::unique_ptr<int>> hands{std::make_unique<int>(1)};
  Dropped<std::unique_ptr<int>> dropped{std::make_unique<int>(2)};
  // NOLINTBEGIN(bugprone-use-after-move): that is the promise under test
  CHECK_FALSE(hands.give(0, std::move(dropped.weapon)));
  CHECK_FALSE(hands.give(0, std::move(dropped)));
  REQUIRE(dropped.weapon);
  REQUIRE(hands.give(1, std::move(dropped)));
  // NOLINTEND(bugprone-use-after-move)
  CHECK(**hands.weapon(1) == 2);
}

TEST_CASE("Enums, strings and catch-all types are weapons") {
  const WeaponSwitcher<Tool> tools{Tool::saw, Tool::axe};
  CHECK(*tools.held() == Tool::saw);

  const WeaponSwitcher<std::string> names{"sword"};
  CHECK(*names.held() == "sword");

  WeaponSwitcher<std::any> anything{5};
  WeaponSwitcher<std::any> copy{anything};  // a copy, not a switcher that holds a switcher
  REQUIRE(anything.take(0));
  CHECK(std::any_cast<int>(*copy.held()) == 5);
}

TEST_CASE("A weapon can be given in bare braces") {
  struct Sword {
    int damage;
    WeaponSpec tuning;
  };
  WeaponSwitcher<Sword> hands;
  REQUIRE(hands.give(0, {11, {}}));
  CHECK(hands.weapon(0)->damage == 11);
}

TEST_CASE("A weapon that throws as it is given leaves the switcher as it was") {
  struct Brittle {
    Brittle() = default;
    Brittle(const Brittle& /*other*/) { throw 1; }
  };
  WeaponSwitcher<Brittle> hands;
  CHECK_THROWS(hands.give(0, Brittle{}));
  CHECK(hands.state() == WeaponSwitcher<Brittle>{}.state());
}
