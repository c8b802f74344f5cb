#include "playground/drawing/meshes.hpp"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <random>

#include "playground/simulation/game.hpp"
#include "weapon_kit/solid.hpp"

namespace playground {
namespace {

using kit::fraction;
using kit::fullTurn;

constexpr vec4 white{1};
constexpr int pillarCount = 10;
constexpr float pillarHeight = 2.7F;

// The same arena every time.
class Dice {
 public:
  float between(float low, float high) { return low + (high - low) * static_cast<float>(engine_() % 1000) / 1000; }
  vec4 near(vec4 colour, float spread = 0.06F) { return {vec3{colour} * between(1 - spread, 1 + spread), 1}; }

 private:
  std::minstd_rand engine_;
};

vec3 around(float turns, float radius, float height = 0) {
  return {radius * std::sin(turns * fullTurn), height, radius * std::cos(turns * fullTurn)};
}

mat4 onCircle(float turns, float radius, float height = 0) {
  return placed(around(turns, radius, height), turns * fullTurn);
}
mat4 pillarPlace(int pillar) { return onCircle(fraction(2 * pillar + 1, 2 * pillarCount), arenaRadius); }

// From the top down, so that it faces inward.
Triangles sky() {
  Triangles out;
  addTurned(out, placed({}, 0, vec3{150}), 16,
            {{0, 1, rgb(0x1f2c5c)},
             {0.8F, 0.6F, rgb(0x2c3f7c)},
             {0.93F, 0.34F, rgb(0x5b5f9f)},
             {0.98F, 0.19F, rgb(0xb9809f)},
             {1, 0.06F, hazeColour},
             {1, -0.1F, hazeColour}});
  return out;
}

void addPaving(Triangles& out, Dice& dice) {
  constexpr float gap = 0.025F;
  addTurned(out, mat4{1}, 48, {{arenaRadius, -0.02F, rgb(0x4d4458)}, {0, -0.02F, rgb(0x4d4458)}});
  addTurned(out, mat4{1}, 12, {{1 - gap, 0, rgb(0xb99a6a)}, {0, 0, rgb(0xb99a6a)}});
  for (int ring = 1; ring < static_cast<int>(arenaRadius); ++ring) {
    const int count = 6 * ring + 6;
    const auto inner = static_cast<float>(ring);
    const float shift = dice.between(0, 1);
    for (int tile = 0; tile < count; ++tile) {
      const vec4 colour = dice.near(rgb(ring == 3 || ring == 8 ? 0x6f7890 : 0x9a8f94));
      const auto corner = [&](int edge, float radius) {
        const float inset = (edge == tile ? gap : -gap) / radius / fullTurn;
        return Vertex{around(shift + fraction(edge, count) + inset, radius), {}, colour};
      };
      addQuad(out, corner(tile, inner + 1 - gap), corner(tile + 1, inner + 1 - gap), corner(tile + 1, inner + gap),
              corner(tile, inner + gap));
    }
  }
}

void addCountry(Triangles& out, Dice& dice) {
  addTurned(out, mat4{1}, 24, {{140, -0.02F, rgb(0x3f5a55)}, {arenaRadius - 0.2F, -0.02F, rgb(0x3f5a55)}});
  for (int peak = 0; peak < 34; ++peak) {
    const float height = dice.between(9, 21);
    const vec4 rock = dice.near(rgb(0x4f4a82), 0.15F);
    addTurned(out, onCircle(fraction(peak, 34), dice.between(75, 110)), 5,
              {{height * 1.5F, 0, rock}, {height * 0.55F, height * 0.55F, rock}, {0, height, rgb(0x9a8cba)}});
  }
  for (int tree = 0; tree < 90; ++tree) {
    const vec4 leaf = dice.near(rgb(0x2c5560), 0.2F);
    const mat4 place = onCircle(fraction(tree, 90), dice.between(19, 36));
    addTurned(out, glm::scale(place, vec3{dice.between(0.7F, 1.25F)}), 6,
              {{1.5F, 0.3F, leaf},
               {0.6F, 2, leaf},
               {1.1F, 1.9F, leaf},
               {0.35F, 3.3F, leaf},
               {0.7F, 3.2F, leaf},
               {0, 4.8F, leaf}});
  }
}

Triangles ground() {
  Triangles out;
  Dice dice;
  addPaving(out, dice);
  addCountry(out, dice);
  return out;
}

Triangles walls() {
  constexpr int blockCount = 60;
  Triangles out;
  Dice dice;
  for (int course = 0; course < 3; ++course) {
    for (int block = 0; block < blockCount; ++block) {
      const mat4 place =
          onCircle(fraction(2 * block + course, 2 * blockCount), arenaRadius, 0.42F * static_cast<float>(course));
      addBox(out, place, {course == 2 ? 0.66F : 1.1F, 0.4F, 0.5F}, dice.near(rgb(0x8d8296), 0.1F));
    }
  }
  const vec4 stone = rgb(0xaa9ea6);
  const vec4 iron = rgb(0x3b3446);
  for (int pillar = 0; pillar < pillarCount; ++pillar) {
    addTurned(out, pillarPlace(pillar), 4,
              {{0.8F, 0, stone},
               {0.8F, 0.3F, stone},
               {0.6F, 0.45F, stone},
               {0.55F, 2.2F, stone},
               {0.72F, 2.3F, stone},
               {0.72F, 2.45F, stone},
               {0.15F, 2.46F, iron},
               {0.45F, pillarHeight, iron},
               {0, pillarHeight, iron}});
    addBox(out, pillarPlace(pillar) * placed({0, 1, -0.44F}), {0.5F, 1.15F, 0.03F}, rgb(0xb5404a));
    addBox(out, pillarPlace(pillar) * placed({0, 1.1F, -0.45F}), {0.5F, 0.07F, 0.03F}, rgb(0xf0c060));
  }
  return out;
}

Triangles flames() {
  Triangles out;
  for (int pillar = 0; pillar < pillarCount; ++pillar) {
    addTurned(out, pillarPlace(pillar) * placed({0, pillarHeight, 0}), 5,
              {{0.16F, 0, rgb(0xfff2b0)}, {0.25F, 0.18F, rgb(0xffc84a)}, {0, 0.7F, rgb(0xff6a30)}});
  }
  return out;
}

Triangles crate() {
  Triangles out;
  addBox(out, mat4{1}, {1, 0.6F, 0.65F}, rgb(0x8a5a36));
  addBox(out, placed({0, 0.5F, 0}), {1.05F, 0.13F, 0.7F}, rgb(0xa06c40));
  for (const float x : {-0.32F, 0.32F}) addBox(out, placed({x, 0, 0}), {0.1F, 0.65F, 0.72F}, rgb(0xe0b050));
  return out;
}

Triangles turned(int sides, const std::vector<Hoop>& hoops) {
  Triangles out;
  addTurned(out, mat4{1}, sides, hoops);
  return out;
}

Triangles sphere() {
  constexpr int bands = 24;
  std::vector<Hoop> hoops;
  for (int band = 0; band <= bands; ++band) {
    const float height = -std::cos(fraction(band, 2 * bands) * fullTurn);
    hoops.push_back({std::sqrt(1 - height * height), height, white});
  }
  Triangles out = turned(36, hoops);
  for (Vertex& vertex : out) vertex.normal = vertex.position;
  return out;
}

Triangles halo() {
  const auto light = [](float alpha) { return vec4{1, 1, 1, alpha}; };
  return turned(32, {{1, 0, light(0)}, {0.9F, 0, light(0.9F)}, {0.8F, 0, light(0.3F)}, {0, 0, light(0.05F)}});
}

// Four fingers about the haft.
Triangles fist() {
  Triangles out;
  for (int finger = 0; finger < 4; ++finger) {
    addTurned(out, placed({0, 0.026F * static_cast<float>(finger - 2), 0}), 7,
              {{0, 0, white},
               {0.036F, 0, white},
               {0.044F, 0.007F, white},
               {0.044F, 0.019F, white},
               {0.036F, 0.026F, white},
               {0, 0.026F, white}});
  }
  return out;
}

Mesh fromKit(const std::vector<kit::Vertex>& vertices, vec3 colour, const kit::Image* texture) {
  Mesh mesh{{}, texture};
  for (const kit::Vertex& vertex : vertices)
    mesh.triangles.push_back({vertex.position, vertex.normal, {colour, 1}, vertex.uv});
  return mesh;
}

std::vector<Mesh> buildProps() {
  const Triangles limb = turned(8, {{0, 0, white}, {0.75F, 0, white}, {1, 1, white}, {0, 1, white}});
  const Triangles cloak = turned(12, {{0.42F, 0.1F, {1, 1, 1, 0}},
                                      {0.3F, 0.7F, white},
                                      {0.25F, 1.1F, white},
                                      {0.29F, 1.33F, white},
                                      {0.08F, 1.47F, white}});
  // In the order of Prop.
  return {{sky()}, {ground()}, {walls()}, {flames()}, {crate()}, {sphere()}, {halo()}, {limb}, {fist()}, {cloak}};
}

}  // namespace

Mesh buildMesh(MeshId id) {
  static const std::vector<Mesh> props = buildProps();
  if (id < props.size()) return props[id];
  const Model model = (id - surfaceOf(0)) / 2;
  const kit::Weapon& weapon = built(model);
  return id == surfaceOf(model) ? fromKit(weapon.mesh.textured, white, &weapon.texture)
                                : fromKit(weapon.mesh.glowing, weapon.glow, nullptr);
}

Display displayOf(Model model, float lean) {
  const kit::Weapon& weapon = built(model);
  const kit::Landmarks& marks = weapon.landmarks;
  const glm::mat3 axes{glm::cross(marks.upright, marks.face), marks.upright, marks.face};
  const mat4 turn = glm::rotate(mat4{1}, -lean, kit::axisZ) * mat4{glm::transpose(axes)};
  kit::Box box;
  for (const kit::Vertex& vertex : weapon.mesh.textured) box.add(turn * vec4{vertex.position, 1});
  return {placed(-box.low - box.size() / 2.0F) * turn, box.size()};
}

}  // namespace playground
