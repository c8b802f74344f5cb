// The models pass every check, and every check fails a broken one.
#include <tiny_gltf.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <random>
#include <set>
#include <utility>

#include "support/catch.hpp"
#include "weapon_kit/checks.hpp"
#include "weapon_kit/fields.hpp"
#include "weapon_kit/glb.hpp"
#include "weapon_kit/render.hpp"

using namespace kit;

namespace {

const Table& builtIn() {
  static const Table table = readTable();
  return table;
}

Weapon stock(std::string_view kind, Options options = {}) {
  return buildWeapon(builtIn(), builtIn().kind(kind), builtIn().theme("fantasy"), options);
}

// A built-in kind in the fantasy theme, with these lines added to the rows of each.
Weapon edited(const std::string& kind, const std::string& kindLines, const std::string& themeLines = {}) {
  const Table table = readTable({{"edit.toml", "[kind.k]\nlike = '" + kind + "'\n" + kindLines +
                                                   "\n[theme.t]\nlike = 'fantasy'\n" + themeLines}});
  return buildWeapon(table, table.kinds[0], table.themes[0]);
}

Part& partOf(Weapon& weapon, std::string_view name) {
  const auto part =
      std::find_if(weapon.parts.begin(), weapon.parts.end(), [&](Part& each) { return each.name == name; });
  REQUIRE(part != weapon.parts.end());
  return *part;
}

Part bead(vec3 at, float size, Hold hold = Hold::neither) {
  return diamond({"bead", Material::inlay, hold}, at, axisX * size, axisY * size, axisZ * size);
}

Weapon withPart(Weapon weapon, const Part& part) {
  weapon.parts.push_back(part);
  return weapon;
}

tinygltf::Model modelOf(const Weapon& weapon) {
  const std::string bytes = toGlb(weapon);
  const std::vector<unsigned char> data{bytes.begin(), bytes.end()};
  tinygltf::Model model;
  std::string error;
  REQUIRE(tinygltf::TinyGLTF{}.LoadBinaryFromMemory(&model, &error, &error, data.data(),
                                                    static_cast<unsigned>(data.size())));
  return model;
}

void failsWith(const Fault& fault, const std::string& cause) {
  INFO("expected: " << cause << "\nfound: " << fault.value_or("no fault"));
  CHECK(fault.value_or("").find(cause) != std::string::npos);
}

}  // namespace

TEST_CASE("every kind passes every check, in every theme and at every level of ornament") {
  const Table& table = builtIn();
  REQUIRE(table.kinds.size() == 10);
  REQUIRE(table.themes.size() == 5);
  for (const Kind& kind : table.kinds) {
    for (const Theme& theme : table.themes) {
      std::size_t plainer = 0;
      for (int ornament = 0; ornament <= 2; ++ornament) {
        const Options options{ornament};
        const Weapon weapon = buildWeapon(table, kind, theme, options);
        CAPTURE(kind.name, theme.name, ornament);
        for (const Verdict& verdict : checkAll(weapon, table, kind, theme, options)) {
          CHECK(verdict.fault.value_or("passed") == "passed");
        }
        CHECK(trianglesIn(weapon.parts) <= (ornament < 2 ? 300U : 600U));
        CHECK(weapon.mesh.triangles() > std::exchange(plainer, weapon.mesh.triangles()));
        if (ornament > 0) CHECK(!weapon.mesh.glowing.empty());
      }
    }
  }
}

TEST_CASE("the other levels of detail and wear pass too") {
  const Table& table = builtIn();
  const Options options = GENERATE(Options{0, 0, 2}, Options{2, 2, 2});
  for (const Kind& kind : table.kinds) {
    for (const Theme& theme : table.themes) {
      const Weapon weapon = buildWeapon(table, kind, theme, options);
      CAPTURE(kind.name, theme.name, options.detail);
      for (const auto check : {checkBudget, checkClosed, checkGaps, checkFist, checkGrip}) {
        CHECK(check(weapon).value_or("passed") == "passed");
      }
      CHECK(checkReadable(weapon).value_or("passed") == "passed");
    }
  }
  CHECK_THROWS_AS(stock("sword", {3}), InputError);
}

TEST_CASE("a designer's first rows pass, with nothing else to set") {
  const Table table = readTable({{"first.toml", R"(
    kind.bare = {}
    kind.hatchet.builder = "wings"
    kind.wand.builder = "claw"
    kind.shortbow.builder = "limbs"
    kind.pistol.builder = "barrel"
    kind.knife = { like = "dagger", guard.span = 0 }
    kind.labrys = { like = "axe", wings.count = 2 }
  )"}});
  for (const Kind& kind : table.kinds) {
    for (const Theme& theme : table.themes) {
      CAPTURE(kind.name, theme.name);
      for (const Verdict& verdict : checkAll(buildWeapon(table, kind, theme), table, kind, theme, {})) {
        CHECK(verdict.fault.value_or("passed") == "passed");
      }
    }
  }
}

TEST_CASE("any numbers that the table accepts give a finite shape") {
  std::mt19937 random{6};
  for (std::size_t round = 0; round < 300; ++round) {
    Kind kind = builtIn().kinds[round % 10];
    for (const Field& field : fieldsOf(kind.shape)) {
      if (random() % 3 == 0) field.set(random() % 2 == 0 ? field.low : field.high);
    }
    const Weapon weapon = buildWeapon(builtIn(), kind, builtIn().themes[0], {2, static_cast<int>(round % 3)});
    float sum = 0;
    for (const Part& part : weapon.parts) sum += volumeOf(part);
    for (const Vertex& vertex : weapon.mesh.textured) sum += vertex.uv.x + vertex.uv.y + vertex.normal.x;
    CAPTURE(round);
    REQUIRE(std::isfinite(sum));
    CHECK(render(weapon, 12).image.height > 1);
  }
}

TEST_CASE("budget fails a weapon with too many triangles") {
  failsWith(checkBudget(edited("mace",
                               "vanes.count = 8\nthorns = { count = 12, curl = 1 }\ncog = 0.05\n"
                               "guard.span = 0.2\nhaft.crook = 0.02\nvanes.spike = 0.1\nclaw.prongs = 8\nbuilder = "
                               "'claw'\ngrip = { hands = 2, second = 0.2 }")),
            "the budget is 600");
}

TEST_CASE("closed fails a hole, a flipped face, a part inside out and a flat face") {
  Weapon weapon = stock("sword");
  Part& blade = partOf(weapon, "blade");
  SECTION("hole") {
    blade.faces.pop_back();
    failsWith(checkClosed(weapon), "the blade is not watertight");
  }
  SECTION("flipped") {
    std::swap(blade.faces[9][0], blade.faces[9][1]);
    failsWith(checkClosed(weapon), "the blade is not watertight");
  }
  SECTION("inside out") {
    for (auto& face : blade.faces) std::swap(face[0], face[1]);
    failsWith(checkClosed(weapon), "the blade faces inward");
  }
  SECTION("flat") {
    blade.points[0] = blade.points[1];
    failsWith(checkClosed(weapon), "the blade has a degenerate face");
  }
}

TEST_CASE("gaps fails a loose part, even within the bounds of another") {
  Weapon lifted = stock("sword");
  for (vec3& point : partOf(lifted, "blade").points) point.y += 0.06F;
  failsWith(checkGaps(lifted), "the blade is not joined");
  failsWith(checkGaps(withPart(stock("axe"), bead({0, 0.4F, 0.05F}, 0.005F))), "the bead is not joined");
  const Weapon island = withPart(withPart(stock("sword"), bead({1, 0, 0}, 0.02F)), bead({1, 0.01F, 0}, 0.02F));
  failsWith(checkGaps(island), "the bead is not joined");
}

TEST_CASE("fist fails what is in a hand") {
  failsWith(checkFist(edited("sword", "haft.above = 0.04")), "the guard is inside the fist");
  failsWith(checkFist(edited("sword", "haft.below = 0.04")), "the butt is inside the fist");
  failsWith(checkFist(withPart(stock("sword"), bead({0, 0, 0.03F}, 0.003F))), "the bead is inside the fist");
  failsWith(checkFist(withPart(stock("sword"), bead({-0.02F, 0, -0.07F}, 0.003F, Hold::either))),
            "the bead passes through the hand");
  failsWith(checkFist(edited("spear", "grip.second = 0.78")), "inside the second fist");
  failsWith(checkFist(edited("spear", "grip.second = -0.05")), "the second fist is inside the first");
}

TEST_CASE("fist tries each body's own proportions") {
  // Only the deepest fist reaches this far forward, and only the longest forearm this far back.
  failsWith(checkFist(withPart(stock("sword"), bead({0, 0, 0.051F}, 0.001F))), "a fist of 0.14 m");
  failsWith(checkFist(withPart(stock("sword"), bead({-0.025F, 0, -0.345F}, 0.002F))), "a fist of 0.073 m");
}

TEST_CASE("fist fails what a forearm meets only as the wrist bends") {
  failsWith(checkFist(edited("bow", "limbs.turn = 0")), "the string passes through the forearm");
  failsWith(checkFist(edited("bow", "limbs.turn = 25")), "the string passes through the forearm");
  // The same guard is harmless until the kind's own attack bends the wrist into it.
  CHECK(!checkFist(stock("sword")));
  failsWith(checkFist(edited("sword", "attack = [{ at = 0.5, sideways = 50 }]")), "of the attack motion");
  failsWith(checkFist(edited("sword", "hurt = []")), "must reach a bend of 45");
}

TEST_CASE("grip fails a haft too thick or too thin") {
  failsWith(checkGrip(edited("sword", "grip.radius = 0.025")), "is 50.0% of the fist's width");
  failsWith(checkGrip(edited("thrown", "grip.radius = 0.01")), "is 20.0% of the fist's width");
  failsWith(checkGrip(edited("thrown", "grip.length = 0.05")), "is 16.0% of the fist's width");
}

TEST_CASE("wear fails a moved vertex, and an unchanged texture") {
  Weapon worn = stock("axe", {1, 1, 1});
  CHECK(worn.glow.b < stock("axe").glow.b);
  worn.mesh.textured[5].position.x += 0.001F;
  failsWith(checkWear(stock("axe"), worn), "changes its vertices");
  failsWith(checkWear(stock("axe"), stock("axe")), "leaves its texture");
}

TEST_CASE("repeatable fails one changed texel") {
  Weapon other = stock("axe");
  other.texture.pixels[100] ^= 1U;
  failsWith(checkRepeatable(stock("axe"), other), "different bytes");
}

TEST_CASE("readable fails a dark blade, and a missing one") {
  failsWith(checkReadable(edited("sword", "", "head = { colour = '#50555c', accent = '#404448' }")), "needs 3:1");
  Weapon bladeless = stock("sword");
  partOf(bladeless, "blade").faces.clear();
  bladeless.mesh = meshOf(bladeless.parts);
  failsWith(checkReadable(bladeless), "cannot be seen");
}

TEST_CASE("removing buried faces changes no picture") {
  for (const Kind& kind : builtIn().kinds) {
    Weapon trimmed = stock(kind.name, {2});
    Weapon whole = trimmed;
    whole.mesh = meshOf(whole.parts, Buried::kept);
    CAPTURE(kind.name);
    CHECK(trimmed.mesh.triangles() < whole.mesh.triangles());
    for (const auto& [face, upright] : {std::pair{axisX, axisY}, {-axisZ, axisY}, {axisY, axisZ}, {-axisY, axisX}}) {
      trimmed.landmarks = whole.landmarks = {{}, {}, face, upright};
      CHECK((render(trimmed, 3).image.pixels == render(whole, 3).image.pixels));
    }
  }
}

TEST_CASE("each kind has its own pose and attack, which starts and ends as it is held") {
  const auto numbersOf = [](Pose pose) {
    std::vector<double> numbers;
    for (const Field& field : fieldsOf(pose)) numbers.push_back(field.get());
    return numbers;
  };
  std::set<std::vector<double>> poses;
  std::set<std::vector<double>> attacks;
  std::set<std::string> twoHanded;
  for (const Kind& kind : builtIn().kinds) {
    const std::vector<double> held = numbersOf(kind.motions.held);
    poses.insert(held);
    attacks.insert(numbersOf(kind.motions.keyframes[static_cast<std::size_t>(Motion::attack)].at(0).pose));
    for (const float time : {0.0F, 1.0F, -3.0F, 7.0F, std::nanf("")}) {
      CHECK(numbersOf(kind.motions.poseAt(Motion::attack, time)) == held);
    }
    CHECK(numbersOf(kind.motions.poseAt(Motion::draw, 1)) == held);
    CHECK(kind.motions.poseAt(Motion::draw, 0).up < kind.motions.held.up - 0.5F);
    if (stock(kind.name).landmarks.secondGrip) twoHanded.insert(kind.name);
  }
  CHECK(poses.size() == 10);
  CHECK(attacks.size() == 10);
  CHECK(twoHanded == std::set<std::string>{"bow", "crossbow", "spear", "staff"});
}

TEST_CASE("a pose tips the working end forward, with the knuckles leading") {
  Pose pose{0.25F, -0.5F, 1};
  const auto seen = [&](vec3 point) { return vec3{transformOf(pose) * glm::vec4{point, 1}}; };
  CHECK(glm::distance(seen(axisZ), {0.25F, -0.5F, -2}) < 1e-5F);
  pose.pitch = 90;
  CHECK(glm::distance(seen(axisY), {0.25F, -0.5F, -2}) < 1e-5F);
}

TEST_CASE("a glb holds the mesh, two materials, the texture, the named points and the motions") {
  const Weapon spear = stock("spear");
  const tinygltf::Model model = modelOf(spear);
  REQUIRE(model.meshes.at(0).primitives.size() == 2);
  CHECK(model.accessors.at(0).count == spear.mesh.textured.size());
  CHECK(model.accessors.at(0).maxValues.at(1) == Approx(spear.landmarks.tip.y));
  REQUIRE(model.materials.size() == 2);
  CHECK(model.materials[0].pbrMetallicRoughness.baseColorTexture.index == 0);
  CHECK(model.materials[1].emissiveFactor.at(2) == Approx(1));
  CHECK(model.materials[1].emissiveFactor.at(1) == Approx(0.26636).epsilon(1e-4));  // 0x8d, in linear light
  CHECK(model.materials[1].pbrMetallicRoughness.baseColorFactor.at(2) == Approx(1));
  CHECK(model.images.at(0).width == 128);
  CHECK(model.images.at(0).height == 128);
  REQUIRE(model.nodes.size() == 4);
  CHECK(model.nodes[3].name == "second_grip");
  CHECK(model.nodes[3].translation.at(1) == Approx(-0.3));
  CHECK(model.nodes[0].extras.Get("held").Get("pitch").GetNumberAsDouble() == 56);
  CHECK(model.nodes[0].extras.Get("motions").Get("attack").Get(1).Get("forward").GetNumberAsDouble() == 0.5);
  CHECK_THROWS_AS(specInGlb("not a model"), InputError);
}

TEST_CASE("a launcher's muzzle points along its shot, which is ahead and upright as it is held") {
  for (const Kind& kind : builtIn().kinds) {
    CAPTURE(kind.name);
    const Weapon weapon = stock(kind.name);
    const tinygltf::Node muzzle = modelOf(weapon).nodes.back();
    const bool shoots = kind.name == "bow" || kind.name == "crossbow" || kind.name == "firearm";
    REQUIRE((muzzle.name == "muzzle") == shoots);
    if (!shoots) continue;

    CHECK((vec3{glm::make_vec3(muzzle.translation.data())} == weapon.landmarks.tip));
    const glm::vec4 turn = glm::make_vec4(muzzle.rotation.data());
    const glm::mat3 inWeapon = glm::mat3_cast(glm::quat{turn.w, turn.x, turn.y, turn.z});
    const glm::mat3 inView = glm::mat3{transformOf(kind.motions.held)} * inWeapon;
    CHECK(glm::dot(inView * axisZ, -axisZ) > 0.9F);
    CHECK(glm::dot(inView * axisY, axisY) > 0.8F);
  }
}

TEST_CASE("a muzzle follows the angle of its barrel") {
  const Weapon pistol = edited("firearm", "barrel.angle = 30");
  CHECK(glm::distance(pistol.landmarks.aim.value() * axisZ, {0, std::sqrt(0.75F), 0.5F}) < 1e-5F);
}
