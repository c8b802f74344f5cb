// Coloured triangles, and the few solids that the arena is made of.
#pragma once
#include <cstdint>
#include <glm/mat4x4.hpp>
#include <vector>

namespace playground {

using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

struct Vertex {
  vec3 position;
  vec3 normal;
  vec4 colour;
  vec2 uv{};
};

// Three vertices each, anticlockwise from outside.
using Triangles = std::vector<Vertex>;

constexpr vec4 rgb(std::uint32_t hex, float alpha = 1) {
  return {static_cast<float>(hex >> 16) / 255, static_cast<float>(hex >> 8 & 255) / 255,
          static_cast<float>(hex & 255) / 255, alpha};
}

inline vec3 above(vec2 place, float height) { return {place.x, height, place.y}; }

// Scales, then turns about Y, then moves.
mat4 placed(vec3 at, float radians = 0, vec3 scale = vec3{1});
// Takes the Y axis from 0 to 1 onto that line, and a radius of 1 to `radius`.
mat4 stretched(vec3 from, vec3 to, float radius);

// One circle of a turned solid.
struct Hoop {
  float radius;
  float height;
  vec4 colour;
};

// Joins hoops about the Y axis with flat faces. They face outward while they rise, and upward while they narrow.
void addTurned(Triangles& out, const mat4& transform, int sides, const std::vector<Hoop>& hoops);
// It stands on the transform's origin.
void addBox(Triangles& out, const mat4& transform, vec3 size, vec4 colour);
void addQuad(Triangles& out, const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d);

}  // namespace playground
