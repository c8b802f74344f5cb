// A closed solid, and the ways to loft one.
#pragma once

#include <array>
#include <cstddef>
#include <glm/vec3.hpp>
#include <string>
#include <vector>

#include "weapon_kit/table.hpp"

namespace kit {

using glm::vec3;
inline constexpr vec3 axisX{1, 0, 0}, axisY{0, 1, 0}, axisZ{0, 0, 1};
inline constexpr float fullTurn = 6.2831853F;

// Which fist may close on a part.
enum class Hold { neither, either, second };

struct Label {
  std::string name;
  Material material;
  Hold hold = Hold::neither;
};

struct Part : Label {
  std::vector<vec3> points;
  std::vector<std::array<std::size_t, 3>> faces;  // anticlockwise from outside
};

using Ring = std::vector<vec3>;

// Joins rings of one size, and caps both ends. The first and the last may be a single point.
Part loft(const Label& label, const std::vector<Ring>& rings);

// A place on a path, with the half-widths of the section there. With none, the path ends in a point.
struct Station {
  vec3 at;
  float wide = 0;
  float deep = wide;
};

// Carries a polygon along a path. It is `wide` towards `side`, which the path must never run along.
Part sweep(const Label& label, const std::vector<Station>& path, vec3 side, int sides);

// Eight faces about three half-axes.
Part diamond(const Label& label, vec3 centre, vec3 a, vec3 b, vec3 c);

// Negative if the faces look inward.
float volumeOf(const Part& part);

std::size_t trianglesIn(const std::vector<Part>& parts);

inline float fraction(int step, int steps) { return static_cast<float>(step) / static_cast<float>(steps); }

}  // namespace kit
