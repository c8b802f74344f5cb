// Every mesh that the playground draws.
#pragma once
#include "playground/drawing/shapes.hpp"
#include "playground/simulation/models.hpp"

namespace playground {

inline constexpr vec4 hazeColour = rgb(0xf2b48c);

// `ball` and `halo` have a radius of 1 about the origin, and `limb` is for `stretched`.
enum class Prop { sky, ground, walls, flames, crate, ball, halo, limb, fist, cloak };

// A prop, or a part of a model.
using MeshId = std::size_t;

constexpr MeshId meshOf(Prop prop) { return static_cast<MeshId>(prop); }
constexpr MeshId surfaceOf(Model model) { return meshOf(Prop::cloak) + 1 + 2 * model; }
constexpr MeshId gemsOf(Model model) { return surfaceOf(model) + 1; }

struct Mesh {
  Triangles triangles;
  const kit::Image* texture = nullptr;
};

Mesh buildMesh(MeshId id);

// The smallest upright box around a weapon that shows its best side to +Z.
struct Display {
  mat4 transform;  // puts the box's middle at the origin
  vec3 size;
};

// `lean` is in radians, clockwise.
Display displayOf(Model model, float lean);

}  // namespace playground
