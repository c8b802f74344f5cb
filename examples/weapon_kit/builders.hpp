// The steps that turn a shape into parts.
#pragma once

#include "weapon_kit/weapon.hpp"

namespace kit {

// Where the fist ends, with a little to spare.
inline constexpr float fistEnd = standardFist / 2 + 0.006F;

struct Draft {
  Shape shape;
  Ornament ornament;
  int detail;
  std::vector<Part> parts{};
  Landmarks landmarks{};
  std::vector<Station> haft{};

  // The working end says where ornament goes: the gem and the half-depth that it must stand out of, and the line
  // that thorns grow from.
  Station setting{};
  std::array<vec3, 2> spine{};

  int sides() const { return 4 + 2 * detail; }
  vec3 top() const { return axisY * shape.haft.above; }
  void add(Part part) { parts.push_back(std::move(part)); }
  // A round part on the line of the haft: each pair is a height and a radius.
  void addTurned(const Label& label, const std::vector<glm::vec2>& profile);
  // These add nothing unless the level of ornament has them.
  void addCollar(float height, float radius);
  void addFinial(vec3 at, vec3 direction);

  // The middle of the haft, which may be crooked, and its radius there.
  Station haftAt(float height) const;
  // Puts the gem and the thorns on the haft, under a head that starts at `height`.
  void decorateHaftUnder(float height);
};

// Butt, haft, grips and guard: the same for every kind.
void buildHandle(Draft& draft);

void buildBlade(Draft& draft);
void buildWings(Draft& draft);
void buildClaw(Draft& draft);
void buildLimbs(Draft& draft);
void buildBarrel(Draft& draft);

// Wings at the butt.
void buildVanes(Draft& draft);

// Gems, and a theme's cog and thorns.
void decorate(Draft& draft);

}  // namespace kit
