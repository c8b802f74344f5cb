#include "slime/slime.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <random>
#include <set>

#include "support/catch.hpp"
#include "support/files.hpp"

namespace slime {
namespace {

static_assert(std::is_trivially_copyable_v<Slime>);

// The player stays this far from the slime, wherever it goes.
Senses at(const Slime& enemy, float distance, int damage = 0) {
  return {{enemy.body().position.x, enemy.body().position.y + distance}, true, damage};
}

struct Play {
  Slime enemy;
  std::set<int> rowsTaken;

  // Runs until the label changes or 10 s have passed, and says "TICKS LABEL".
  std::string next(float distance, int damage = 0, int most = 600) {
    const std::string before = enemy.label();
    int ticks = 0;
    for (; ticks < most && enemy.label() == before; ++ticks) {
      for (const fsm::Change& change : enemy.update(at(enemy, distance, damage)).changes) rowsTaken.insert(change.row);
    }
    return fmt::format("{} {}", ticks, enemy.label());
  }
};

Slime windingUp(Kind kind) {
  Slime enemy{kind};
  enemy.update(at(enemy, 1));
  enemy.update(at(enemy, 1));
  REQUIRE(enemy.label() == "Attack/WindUp");
  return enemy;
}

// A player who stays somewhere for a while, sometimes out of sight, and hits now and then.
struct RandomPlayer {
  std::mt19937 random;
  Senses senses{{20, 0}};

  Senses next(unsigned hitOneIn) {
    if (random() % 90 == 0) {
      senses.player = {static_cast<float>(random() % 9), static_cast<float>(random() % 3)};
      senses.lineOfSight = random() % 3 != 0;
    }
    senses.damage = hitOneIn != 0 && random() % hitOneIn == 0 ? 7 : 0;
    return senses;
  }
};

bool isDisabled(const Slime& enemy) { return enemy.isIn(Chart::id<Hurt>()) || enemy.isIn(Chart::id<Dead>()); }

}  // namespace

TEST_CASE_METHOD(Play, "Each row of the table is taken at its time and its distance") {
  CHECK(next(6.01F) == "60 Patrol");
  CHECK(next(6.01F) == "600 Patrol");
  CHECK(next(6) == "1 Chase");
  CHECK(next(7, 0, 179) == "179 Chase");
  CHECK(next(5, 0, 1) == "1 Chase");
  CHECK(next(7) == "180 Patrol");

  enemy = Slime{};
  CHECK(next(6) == "1 Chase");
  CHECK(next(1.51F) == "600 Chase");
  CHECK(next(1.5F) == "1 Attack/WindUp");
  CHECK(next(9) == "24 Attack/Active");
  CHECK(next(9) == "6 Attack/Recovery");
  CHECK(next(9) == "30 Chase");

  CHECK(next(5, 10) == "1 Hurt");
  CHECK(next(5) == "24 Chase");
  CHECK(next(5, 10) == "1 Hurt");
  CHECK(next(5, 0, 23) == "23 Hurt");
  CHECK(next(5, 10, 1) == "1 Hurt");
  CHECK(next(7) == "24 Patrol");
  CHECK(next(7, 70) == "1 Dead");

  rowsTaken.erase(fsm::noRow);
  CHECK(rowsTaken.size() == std::size(Chart::table));
}

TEST_CASE("Every living state is hurt by a hit and dies of a fatal one, and nothing leaves Dead") {
  Slime enemy;
  std::set<std::string> tried;
  for (int tick = 0; tick < 200; ++tick) {
    tried.insert(enemy.label());
    Slime hurt = enemy;
    hurt.update(at(hurt, 1, enemy.body().health - 1));
    CHECK(hurt.label() == "Hurt");
    Slime dead = enemy;
    dead.update(at(dead, 1, INT_MAX));
    CHECK(dead.label() == "Dead");
    CHECK(dead.body().health == 0);
    CHECK(dead.update(at(dead, 1, tick % 2)).changes.empty());
    enemy.update(at(enemy, tick < 70 ? 9 : 1, tick == 150 ? 1 : 0));
  }
  CHECK(tried.size() == 7);
}

TEST_CASE("A hit at any tick of an attack ends it, where the flags slime strikes on") {
  const int damage = GENERATE(1, fullHealth);
  for (const Kind kind : {Kind::machine, Kind::flags}) {
    for (int hitTick = 1; hitTick <= 60; ++hitTick) {
      CAPTURE(damage, kind, hitTick);
      Slime enemy = windingUp(kind);
      int before = 0;
      int after = 0;
      for (int tick = 1; tick < hitTick + 24; ++tick) {
        if (enemy.update(at(enemy, 1, tick == hitTick ? damage : 0)).attacked) ++(tick < hitTick ? before : after);
      }
      CHECK(isDisabled(enemy));
      CHECK(before == (hitTick > 24 ? 1 : 0));
      CHECK(after == (kind == Kind::flags && damage == 1 && hitTick <= 24 ? 1 : 0));
    }
  }
}

TEST_CASE("On random play: no attack while hurt or dead, entries pair with exits, and the animation follows") {
  const std::map<std::string, Animation> clips{{"Idle", Animation::idle},
                                               {"Patrol", Animation::walk},
                                               {"Chase", Animation::run},
                                               {"Attack/WindUp", Animation::windUp},
                                               {"Attack/Active", Animation::strike},
                                               {"Attack/Recovery", Animation::recover},
                                               {"Hurt", Animation::flinch},
                                               {"Dead", Animation::melt}};
  std::set<std::string> seen;
  for (unsigned seed = 0; seed < 30; ++seed) {
    RandomPlayer player{std::mt19937{seed}};
    Slime enemy;
    std::vector<int> entered;
    for (int tick = 0; tick < 1500; ++tick) {
      CAPTURE(seed, tick);
      const Report report = enemy.update(player.next(80));
      bool struck = false;
      for (const fsm::Change& change : report.changes) {
        const int innermost = entered.empty() ? fsm::noState : entered.back();
        REQUIRE(innermost == (change.entered ? Chart::states[change.state].parent : change.state));
        change.entered ? entered.push_back(change.state) : entered.pop_back();
        struck = struck || (change.entered && change.state == Chart::id<Active>());
      }
      REQUIRE(enemy.isIn(entered.back()));
      REQUIRE(report.attacked == struck);
      REQUIRE_FALSE((report.attacked && isDisabled(enemy)));
      REQUIRE(enemy.blocks() == quickswap::Blocks{isDisabled(enemy), isDisabled(enemy)});
      REQUIRE(enemy.body().animation == clips.at(enemy.label()));
      seen.insert(enemy.label());
    }
  }
  CHECK(seen.size() == clips.size());
}

TEST_CASE("The two slimes do the same until one is hit in an attack") {
  RandomPlayer player{std::mt19937{1}};
  Slime machine;
  Slime flags{Kind::flags};
  for (int tick = 0; tick < 20'000; ++tick) {
    CAPTURE(tick);
    const Senses senses = player.next(machine.isIn(Chart::id<Attack>()) ? 0 : 700);
    REQUIRE(machine.update(senses).attacked == flags.update(senses).attacked);
    REQUIRE(machine.label() == flags.label());
    REQUIRE(machine.body().position.x == flags.body().position.x);
    REQUIRE(machine.body().animation == flags.body().animation);
  }
}

TEST_CASE_METHOD(Play, "It walks its beat, and does not see through walls") {
  float left = 0;
  float right = 0;
  for (int tick = 0; tick < 600; ++tick) {
    enemy.update({{0, 1}, false, -5});
    left = std::min(left, enemy.body().position.x);
    right = std::max(right, enemy.body().position.x);
  }
  CHECK(enemy.label() == "Patrol");
  CHECK(enemy.body().health == fullHealth);
  CHECK(left == -patrolRange);
  CHECK(right == patrolRange);
}

TEST_CASE_METHOD(Play, "Its times are seconds at any tick rate") {
  CHECK(enemy.setTickRate(0).error == quickswap::Error::rateOutOfRange);
  CHECK(enemy.setTickRate(144));
  CHECK(next(9) == "144 Patrol");
  CHECK(next(9, 1) == "1 Hurt");
  CHECK(next(9) == "58 Patrol");
}

TEST_CASE("A new brain keeps the body, and does not raise the dead") {
  Slime enemy = windingUp(Kind::machine);
  enemy.update(at(enemy, 1, 30));
  enemy.setKind(Kind::flags);
  CHECK(enemy.kind() == Kind::flags);
  CHECK(enemy.label() == "Idle");
  CHECK(enemy.body().health == 70);
  enemy.update(at(enemy, 1, 70));
  for (const Kind kind : {Kind::machine, Kind::flags}) {
    enemy.setKind(kind);
    CHECK(enemy.label() == "Dead");
    CHECK(enemy.body().animation == Animation::melt);
  }
}

TEST_CASE("The diagram in the docs is the generated one") {
  const std::string page = files::contentOf(QUICKSWAP_SOURCE_DIR "/docs/state-machine.md");
  INFO("docs/state-machine.md should hold:\n" << diagram());
  CHECK(page.find("```mermaid\n" + diagram() + "```") != std::string::npos);
}

}  // namespace slime
