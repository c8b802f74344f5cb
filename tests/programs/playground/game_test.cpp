// The arena: weapons, refusals, tuning, the slime and the ghost.
#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "programs/playground/playing.hpp"
#include "support/catch.hpp"

namespace playground {
namespace {

constexpr int firearm = 1;
constexpr int staff = 2;

void walkTo(Game& game, glm::vec2 place) {
  for (int tick = 0; tick < 600 && glm::distance(game.place(), place) > 0.5F; ++tick) {
    game.tick({}, towards(game, place));
  }
}

void runUntilSlime(Game& game, const std::string& label) {
  for (int tick = 0; tick < 600 && game.enemy().slime().label() != label; ++tick) game.tick({});
  REQUIRE(game.enemy().slime().label() == label);
}

// How many ticks after the player's own the ghost's hand starts to go down; -1 for never.
int ghostDelay(Game& game, int slot) {
  game.tick(play::select(slot));
  for (int delay = 0; delay < 200; ++delay) {
    if (game.ghost().snapshot().phase == quickswap::Phase::lowering) return delay;
    game.tick({});
  }
  return -1;
}

bool isInView(const Hand& hand) {
  const glm::mat4 transform = kit::transformOf(poseOf(hand));
  const std::vector<kit::Vertex>& vertices = arsenal()[*hand.model].made.mesh.textured;
  return std::any_of(vertices.begin(), vertices.end(), [&](const kit::Vertex& vertex) {
    const glm::vec4 seen = transform * glm::vec4{vertex.position, 1};
    return std::abs(seen.y) < -seen.z * std::tan(glm::radians(fieldOfView / 2));
  });
}

}  // namespace

TEST_CASE("Each weapon is in view when it is up, and out of it when it is down") {
  for (Model model = 0; model < arsenal().size(); ++model) {
    INFO(nameOf(model));
    CHECK(isInView({model, 1}));
    for (const float attack : {0.2F, 0.5F, 1.0F}) CHECK_FALSE(isInView({model, 0, attack}));
  }
}

TEST_CASE("A dropped weapon keeps its rounds, and takes the tuning that was set as it lay there") {
  Game game;
  draw(game, firearm);
  game.tick(play::press());
  const Model model = game.hands().held()->model;
  game.drop();
  REQUIRE(game.hands().weapon(firearm) == nullptr);

  Tuning tuning = game.tuning();
  tuning.specs[model].raiseTime = quickswap::milliseconds(123);
  REQUIRE(game.tune(tuning));
  walkTo(game, game.pickups().back().place);
  REQUIRE(game.hands().weapon(firearm) != nullptr);
  CHECK(game.hands().weapon(firearm)->magazine.rounds == 5);
  CHECK(*game.hands().spec(firearm) == tuning.specs[model]);
}

TEST_CASE("With no free slot, a weapon stays where it lies") {
  Game game;
  for (int picked = 0; picked < 3; ++picked) walkTo(game, game.pickups().front().place);
  CHECK(game.hands().firstEmptySlot() == quickswap::noSlot);
  CHECK(game.pickups().size() == arsenal().size() - slotCount);
  CHECK(game.news().text == "No slot is free for the bow: drop a weapon first");
}

TEST_CASE("A reload fills the magazine from the reserve, and the crate fills the reserve") {
  Game game;
  draw(game, firearm);
  const quickswap::Magazine& magazine = game.hands().held()->magazine;
  game.tick(play::press());
  game.reload();
  run(game, 120);
  CHECK(magazine.rounds == 6);
  CHECK(game.ammo().reserve(magazine.type).rounds == 23);
  walkTo(game, cratePlace);
  CHECK(game.ammo().reserve(magazine.type).rounds == 24);
}

TEST_CASE("A press that comes to nothing is explained") {
  Game game;
  draw(game, firearm);
  std::string expected;
  SECTION("too soon") {
    game.tick(play::press());
    game.tick(play::press());
    expected = "Attack refused (waiting): its wait is not over";
  }
  SECTION("during a reload") {
    game.tick(play::press());
    game.reload();
    run(game, 40);
    game.tick(play::press());
    expected = "Attack refused (waiting): a reload is running";
  }
  SECTION("stunned, until that ends") {
    game.stun();
    game.tick(play::select(staff));
    run(game, 90);
    CHECK(heldName(game) == "firearm");
    draw(game, staff);
    CHECK(heldName(game) == "staff");
    expected = "Swap refused (blocked): you are stunned";
  }
  SECTION("out of ammo") {
    while (game.hands().usable(firearm) && game.seconds() < 60) game.tick(play::press());
    draw(game, staff);
    draw(game, firearm);
    game.tick(play::press());
    expected = "Attack refused (unusable): it is out of ammo, and the crate has more";
  }
  SECTION("an empty slot") {
    game.tick(play::select(5));
    expected = "Swap refused (noWeapon): there is none to go to";
  }
  SECTION("no alternate attack") {
    quickswap::Input input;
    input.pressAlt();
    game.tick(input);
    expected = "No alternate attack: hasAlt is off for the firearm";
  }
  SECTION("nothing to reload") {
    game.reload();
    expected = "No reload: it is full";
  }
  CHECK(game.refusal().text == expected);
}

TEST_CASE("A tuning with one value past the limits changes nothing") {
  Game game;
  Tuning tuning = presetTuning(quickswap::presets::all[0]);
  tuning.swapSpeed = 200;
  SECTION("a weapon that is not carried") { tuning.specs.back().priority = 101; }
  SECTION("the rate") { tuning.config.tickRate = 0; }
  SECTION("a speed") { tuning.attackSpeed = 5; }
  const auto before = game.hands().state();
  CHECK_FALSE(game.tune(tuning));
  CHECK(game.tuning() == kitTuning());
  CHECK(game.hands().state() == before);
}

TEST_CASE("The slime patrols, chases and attacks, and only the flags slime strikes while it is hurt") {
  const slime::Kind kind = GENERATE(slime::Kind::machine, slime::Kind::flags);
  Game game;
  game.setSlimeKind(kind);
  runUntilSlime(game, "Patrol");
  walkTo(game, {0, 4.5F});
  runUntilSlime(game, "Chase");
  runUntilSlime(game, "Attack/WindUp");
  run(game, 10);
  game.tick(play::press());
  run(game, 20);
  CHECK(game.enemy().slime().body().health == slime::fullHealth - arsenal()[0].damage);
  if (kind == slime::Kind::flags) {
    CHECK(game.news().text == "The slime hit you while it was hurt: that is the flags' fault");
  } else {
    CHECK(game.news().text.empty());
    runUntilSlime(game, "Attack/Recovery");
    CHECK(game.news().text == "The slime hit you");
  }
}

TEST_CASE("A dead slime comes back") {
  Enemy enemy;
  enemy.hit(slime::fullHealth);
  for (int second = 1; second <= 5; ++second) {
    enemy.tick({0, 9}, 1, second);
    CHECK(enemy.alive() == (second == 5));
  }
}

TEST_CASE("The ghost is behind by the latency, at any tick rate") {
  Game game;
  const int milliseconds = GENERATE(0, 100, 500);
  game.link() = {quickswap::milliseconds(milliseconds), {}, 0, 0};
  int slot = 0;
  for (const int hertz : {50, 200, 20}) {
    Tuning tuning = game.tuning();
    tuning.config.tickRate = hertz;
    REQUIRE(game.tune(tuning));
    run(game, 3 * hertz);
    CHECK(ghostDelay(game, ++slot) == milliseconds * hertz / 1000);
  }
}

TEST_CASE("The ghost sees nothing through a total loss, and catches up after it") {
  Game game;
  run(game, 60);
  game.link().lossPercent = 100;
  draw(game, staff);
  game.showGhost(0);
  CHECK(nameOf(game.ghost().hand().model.value()) == "sword");

  game.link().lossPercent = 50;
  run(game, 60);
  game.showGhost(0);
  CHECK(nameOf(game.ghost().hand().model.value()) == "staff");
  CHECK(game.ghost().hand().attack == 1);

  game.tick(play::press());
  run(game, 30);
  game.showGhost(0);
  CHECK(game.ghost().hand().attack < 1);
}

}  // namespace playground
