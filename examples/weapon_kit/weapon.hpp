// One weapon in memory: all that a game needs to draw it, swing it and swap to it.
//
//   const kit::Table table = kit::readTable();
//   const kit::Weapon sword = kit::buildWeapon(table, table.kind("sword"), table.theme("fantasy"));
//   const glm::mat4 inView = kit::transformOf(sword.motions.poseAt(kit::Motion::attack, 0.3F));
#pragma once

#include <cstdint>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <optional>

#include "weapon_kit/part.hpp"

namespace kit {

inline constexpr std::array<std::string_view, 3> detailNames{"low", "medium", "high"};
inline constexpr std::array<std::string_view, 3> wearNames{"new", "worn", "battered"};

inline constexpr vec3 darkGround{0.075F, 0.08F, 0.1F};

struct Options {
  int ornament = 1;  // each level runs from 0 to 2
  int detail = 1;
  int wear = 0;
  vec3 ground = darkGround;  // sRGB: what the checks see the weapon against. It changes no model
};

// sRGB, three bytes a pixel, the top row first.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;
};

struct Vertex {
  vec3 position;
  vec3 normal;
  glm::vec2 uv;  // v is 0 in the texture's first row
};

// Three vertices a triangle, anticlockwise from outside.
struct Mesh {
  std::vector<Vertex> textured;
  std::vector<Vertex> glowing;

  std::size_t triangles() const { return (textured.size() + glowing.size()) / 3; }
};

// The origin is the middle of the grip, +Y runs along the haft to the working end, and +Z points to the knuckles.
struct Landmarks {
  vec3 tip{};                      // the point, edge or muzzle
  std::optional<vec3> secondGrip;  // if it takes two hands
  vec3 face = -axisX;              // the side that shows its outline best
  vec3 upright = axisY;            // which way is up when it is shown
  std::optional<glm::mat3> aim{};  // if it shoots from `tip`: turns +Z along the shot, and +Y to the weapon's top
};

struct Weapon {
  std::string kind;
  std::string theme;
  Mesh mesh;  // the parts, without the faces that are buried
  Image texture;
  vec3 glow{};  // sRGB, 0 to 1
  quickswap::WeaponSpec spec;
  Motions motions;
  Landmarks landmarks;
  std::vector<Part> parts;  // whole, for the checks
};

// Throws InputError for an option out of range.
Weapon buildWeapon(const Table& table, const Kind& kind, const Theme& theme, const Options& options = {});

enum class Buried { removed, kept };
Mesh meshOf(const std::vector<Part>& parts, Buried buried = Buried::removed);

}  // namespace kit
