#include <memory>
#include <quickswap/crowd.hpp>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/play.hpp"

namespace crowd_calls {

using namespace quickswap;
using Hands = WeaponSwitcher<int>;

void runIdle(Crowd<Hands>& crowd, int tickCount) {
  const std::vector<Input> inputs(crowd.size());
  for (int tick = 0; tick < tickCount; ++tick) REQUIRE(crowd.update(inputs.data(), inputs.size()));
}

TEST_CASE("a crowd reports each event with its character's number") {
  Crowd<WeaponSwitcher<int>> crowd;
  for (int soldier = 0; soldier < 1000; ++soldier) crowd.add(WeaponSwitcher<int>{1, 2, 3});

  std::vector<Input> inputs(crowd.size());  // one for each character, filled before each tick
  inputs[7].pressAttack();

  std::vector<std::size_t> attackers;
  for (const auto& each : crowd.update(inputs.data(), inputs.size())) {
    if (each.event.kind == EventKind::attacked) attackers.push_back(each.character);
  }

  crowd.change(8)->requestHolster();
  const int wait = crowd.read(7)->waitTicks(0);

  CHECK(attackers == std::vector<std::size_t>{7});
  CHECK(wait == 29);
  runIdle(crowd, 10);
  CHECK(crowd.read(7)->waitTicks(0) == 19);
  CHECK(crowd.read(8)->ticksLeft() == 2);
}

TEST_CASE("a crowd refuses the wrong number of inputs, and no time passes") {
  Crowd<Hands> crowd;
  CHECK(crowd.update(nullptr, 0));
  crowd.add(play::threeWeapons());
  const Input inputs[] = {play::press(), play::press()};
  CHECK(crowd.update(inputs, 1).size() == 1);

  for (const auto& refused : {crowd.update(inputs, 0), crowd.update(inputs, 2), crowd.update(nullptr, 1)}) {
    CHECK_FALSE(refused);
    CHECK(refused.empty());
    CHECK(refused.message() == std::string{"a crowd's update needs one input for each character"});
  }
  CHECK(crowd.read(0)->waitTicks(0) == 29);
  CHECK(crowd.read(1) == nullptr);
  CHECK(crowd.change(1) == nullptr);
  CHECK_FALSE(crowd.remove(1));
}

TEST_CASE("a handler may add to a crowd while it reads the events") {
  Crowd<Hands> crowd;
  crowd.add(Hands{1});
  const Input input = play::press();
  std::vector<EventKind> kinds;
  for (const auto& each : crowd.update(&input, 1)) {
    for (int count = 0; count < 20; ++count) crowd.add(Hands{2});
    kinds.push_back(each.event.kind);
  }
  CHECK(kinds == std::vector{EventKind::equipped, EventKind::ready, EventKind::attacked});
  CHECK(crowd.size() == 61);
}

TEST_CASE("a crowd carries weapons that can only be moved") {
  using Owner = WeaponSwitcher<std::unique_ptr<int>, 1>;
  Crowd<Owner> crowd;
  for (const int weapon : {10, 20, 30}) crowd.add(Owner{std::make_unique<int>(weapon)});
  CHECK(**crowd.remove(0)->held() == 10);
  CHECK(**crowd.read(0)->held() == 30);
  CHECK(**crowd.read(1)->held() == 20);
}

TEST_CASE("a character sleeps through a cooldown that is longer than the switcher's clock runs") {
  Config config;
  config.tickRate = 1000;
  Hands hands = play::threeWeapons(config);
  REQUIRE(hands.setCooldown(0, seconds(70)));
  Crowd<Hands> crowd;
  crowd.add(hands);
  const Input input = play::hold();
  int tick = 0;
  while (tick < 80'000 && crowd.update(&input, 1).empty()) ++tick;
  CHECK(tick == 70'000);
}

}  // namespace crowd_calls
