#include "weapon_kit/weapon.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "weapon_kit/builders.hpp"
#include "weapon_kit/fields.hpp"
#include "weapon_kit/solid.hpp"
#include "weapon_kit/texture.hpp"

namespace kit {
namespace {

// Lays the material's strip along the part's longest axis. A short part takes a short piece, and keeps the grain.
glm::vec2 uvOf(vec3 point, const Box& box, Material material) {
  constexpr float stripMetres = 0.45F;
  const vec3 size = box.size();
  std::array axes{1, 2, 0};
  // By insertion, with a margin: rounding must not turn the pattern of a part that is as wide as it is deep.
  for (const std::size_t i : {1U, 2U, 1U}) {
    if (size[axes[i]] > size[axes[i - 1]] * 1.05F) std::swap(axes[i], axes[i - 1]);
  }
  const vec3 offset = point - box.low;
  return uvIn(material, {offset[axes[1]] / size[axes[1]], offset[axes[0]] / std::max(size[axes[0]], stripMetres)});
}

void buildWorkingEnd(Draft& draft) {
  switch (draft.shape.builder) {
    case Builder::blade:
      return buildBlade(draft);
    case Builder::wings:
      return buildWings(draft);
    case Builder::claw:
      return buildClaw(draft);
    case Builder::limbs:
      return buildLimbs(draft);
    case Builder::barrel:
      return buildBarrel(draft);
  }
}

}  // namespace

Mesh meshOf(const std::vector<Part>& parts, Buried buried) {
  const std::vector<Solid> solids = solidsOf(parts);
  Mesh mesh;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    std::vector<Vertex>& vertices = parts[i].material == Material::glow ? mesh.glowing : mesh.textured;
    for (const Triangle& triangle : solids[i].triangles()) {
      const auto buries = [&](const Solid& other) { return &other != &solids[i] && other.contains(triangle); };
      if (buried == Buried::removed && std::any_of(solids.begin(), solids.end(), buries)) continue;
      const vec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
      if (!(glm::length(normal) > 0)) continue;  // it has no direction to store; the closed check reports it
      for (const vec3& corner : triangle) {
        vertices.push_back({corner, glm::normalize(normal), uvOf(corner, solids[i].box(), parts[i].material)});
      }
    }
  }
  return mesh;
}

Weapon buildWeapon(const Table& table, const Kind& kind, const Theme& theme, const Options& options) {
  for (const int level : {options.ornament, options.detail, options.wear}) {
    if (level < 0 || level > 2) throw InputError{"ornament, detail and wear run from 0 to 2"};
  }
  Draft draft{themed(kind.shape, theme), table.ornaments[static_cast<std::size_t>(options.ornament)], options.detail};
  buildHandle(draft);
  buildWorkingEnd(draft);
  buildVanes(draft);
  decorate(draft);
  Mesh mesh = meshOf(draft.parts);
  return {kind.name,
          theme.name,
          std::move(mesh),
          paintTexture(theme, options.wear),
          glowOf(theme, options.wear),
          kind.spec,
          kind.motions,
          draft.landmarks,
          std::move(draft.parts)};
}

}  // namespace kit
