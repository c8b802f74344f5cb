#include "weapon_kit/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <map>

#include "weapon_kit/glb.hpp"
#include "weapon_kit/render.hpp"
#include "weapon_kit/solid.hpp"

namespace kit {
namespace {

Fault faultIn(const Part& part) {
  constexpr float leastArea = 1e-9F;
  std::map<std::pair<std::size_t, std::size_t>, int> edges;
  for (const auto& [a, b, c] : part.faces) {
    const float area = glm::length(glm::cross(part.points[b] - part.points[a], part.points[c] - part.points[a])) / 2;
    if (!(area > leastArea)) return "has a degenerate face";
    for (const auto& edge : {std::pair{a, b}, std::pair{b, c}, std::pair{c, a}}) ++edges[edge];
  }
  for (const auto& [edge, uses] : edges) {
    if (uses != 1 || edges.count({edge.second, edge.first}) == 0) return "is not watertight";
  }
  return volumeOf(part) > 0 ? Fault{} : "faces inward";
}

// The mean width of what the fist holds at a height, which is its girth over pi.
float diameterAt(const Weapon& weapon, float height) {
  std::vector<vec3> outline;
  for (const Part& part : weapon.parts) {
    if (part.hold != Hold::either) continue;
    for (const auto& face : part.faces) {
      for (std::size_t i = 0; i < 3; ++i) {
        const vec3 a = part.points[face[i]];
        const vec3 b = part.points[face[(i + 1) % 3]];
        if (a.y <= height && height < b.y) outline.push_back(a + (b - a) * ((height - a.y) / (b.y - a.y)));
      }
    }
  }
  if (outline.empty()) return 0;
  constexpr int directions = 18;
  float sum = 0;
  for (int i = 0; i < directions; ++i) {
    const float angle = fullTurn * fraction(i, 2 * directions);
    Box extent;
    for (const vec3& point : outline) extent.add(axisX * (point.x * std::cos(angle) + point.z * std::sin(angle)));
    sum += extent.size().x;
  }
  return sum / directions;
}

bool same(const std::vector<Vertex>& first, const std::vector<Vertex>& second) {
  return std::equal(first.begin(), first.end(), second.begin(), second.end(), [](const Vertex& a, const Vertex& b) {
    return a.position == b.position && a.normal == b.normal && a.uv == b.uv;
  });
}

}  // namespace

Fault checkBudget(const Weapon& weapon) {
  const std::size_t count = trianglesIn(weapon.parts);
  if (count <= triangleBudget) return {};
  return fmt::format("its parts have {} triangles, and the budget is {}", count, triangleBudget);
}

Fault checkClosed(const Weapon& weapon) {
  for (const Part& part : weapon.parts) {
    if (const Fault fault = faultIn(part)) return fmt::format("the {} {}", part.name, *fault);
  }
  return {};
}

Fault checkGaps(const Weapon& weapon) {
  const std::vector<Solid> solids = solidsOf(weapon.parts);
  std::vector<std::size_t> reached{0};
  const auto isReached = [&](std::size_t i) { return std::find(reached.begin(), reached.end(), i) != reached.end(); };
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (std::size_t i = 0; i < solids.size(); ++i) {
      if (!isReached(i) && solids[reached[next]].overlaps(solids[i])) reached.push_back(i);
    }
  }
  for (std::size_t i = 0; i < solids.size(); ++i) {
    if (!isReached(i)) return fmt::format("the {} is not joined to the {}", weapon.parts[i].name, weapon.parts[0].name);
  }
  return {};
}

Fault checkGrip(const Weapon& weapon) {
  for (const float across : {-0.45F, 0.0F, 0.45F}) {
    const float percent = 100 * diameterAt(weapon, across * standardFist) / standardFist;
    if (percent < 25 || percent > 45) {
      return fmt::format("the haft's diameter is {:.1f}% of the fist's width, and fingers close on 25% to 45%",
                         percent);
    }
  }
  return {};
}

Fault checkWear(const Weapon& fresh, const Weapon& worn) {
  if (!same(fresh.mesh.textured, worn.mesh.textured) || !same(fresh.mesh.glowing, worn.mesh.glowing)) {
    return "wear changes its vertices";
  }
  return fresh.texture.pixels == worn.texture.pixels ? "wear leaves its texture as it was" : Fault{};
}

Fault checkRepeatable(const Weapon& first, const Weapon& second) {
  return toGlb(first) == toGlb(second) ? Fault{} : "two builds gave different bytes";
}

Fault checkReadable(const Weapon& weapon, vec3 ground) {
  for (const float distance : sheetDistances) {
    const Picture picture = render(weapon, distance, ground);
    if (picture.headPixels == 0) return fmt::format("its working end cannot be seen at {} m", distance);
    if (picture.headContrast < leastContrast) {
      return fmt::format(
          "at {} m its working end has a contrast of {:.2f}:1 with the ground, and needs {}:1. "
          "--ground chooses another",
          distance, picture.headContrast, leastContrast);
    }
  }
  return {};
}

std::vector<Verdict> checkAll(const Weapon& weapon, const Table& table, const Kind& kind, const Theme& theme,
                              const Options& options) {
  Options otherWear = options;
  otherWear.wear = options.wear == 0 ? 1 : 0;
  return {{"budget", checkBudget(weapon)},
          {"closed", checkClosed(weapon)},
          {"gaps", checkGaps(weapon)},
          {"fist", checkFist(weapon)},
          {"grip", checkGrip(weapon)},
          {"wear", checkWear(weapon, buildWeapon(table, kind, theme, otherWear))},
          {"repeatable", checkRepeatable(weapon, buildWeapon(table, kind, theme, options))},
          {"readable", checkReadable(weapon, options.ground)}};
}

}  // namespace kit
