#include "weapon_kit/part.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace kit {
namespace {

// A strip from side to side, which unlike a fan also covers a grooved section.
void cap(Part& part, std::size_t first, std::size_t count, bool reversed) {
  std::size_t low = first;
  std::size_t high = first + count - 1;
  for (bool fromLow = true; high - low > 1; fromLow = !fromLow) {
    const std::size_t next = fromLow ? low + 1 : high - 1;
    part.faces.push_back(reversed ? std::array{low, high, next} : std::array{low, next, high});
    (fromLow ? low : high) = next;
  }
}

// Joins the ring that starts at `a` to the one that follows it.
void join(Part& part, std::size_t a, std::size_t countA, std::size_t countB) {
  const std::size_t b = a + countA;
  for (std::size_t i = 0; i < std::max(countA, countB); ++i) {
    if (countA > 1) part.faces.push_back({a + i, a + (i + 1) % countA, b + (i + 1) % countB});
    if (countB > 1) part.faces.push_back({a + i % countA, b + (i + 1) % countB, b + i});
  }
}

}  // namespace

Part loft(const Label& label, const std::vector<Ring>& rings) {
  Part part{label, {}, {}};
  cap(part, 0, rings.front().size(), true);
  for (std::size_t i = 0; i < rings.size(); ++i) {
    if (i + 1 < rings.size()) {
      join(part, part.points.size(), rings[i].size(), rings[i + 1].size());
    } else {
      cap(part, part.points.size(), rings[i].size(), false);
    }
    part.points.insert(part.points.end(), rings[i].begin(), rings[i].end());
  }
  if (volumeOf(part) < 0) {
    for (auto& face : part.faces) std::swap(face[1], face[2]);
  }
  return part;
}

Part sweep(const Label& label, const std::vector<Station>& path, vec3 side, int sides) {
  // The half-widths are to the middle of a side, so that a part keeps its bulk at any detail.
  const float toCorner = 1 / std::cos(fullTurn * fraction(1, 2 * sides));
  std::vector<Ring> rings;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Station& station = path[i];
    Ring& ring = rings.emplace_back();
    if (station.wide == 0) {
      ring.push_back(station.at);
      continue;
    }
    const vec3 along = glm::normalize(path[std::min(i + 1, path.size() - 1)].at - path[i > 0 ? i - 1 : 0].at);
    const vec3 deep = glm::normalize(glm::cross(along, side));
    const vec3 wide = glm::cross(deep, along);
    for (int corner = 0; corner < sides; ++corner) {
      const float angle = fullTurn * fraction(2 * corner + 1, 2 * sides);
      ring.push_back(station.at +
                     toCorner * (wide * station.wide * std::cos(angle) + deep * station.deep * std::sin(angle)));
    }
  }
  return loft(label, rings);
}

Part diamond(const Label& label, vec3 centre, vec3 a, vec3 b, vec3 c) {
  return loft(label, {{centre - a}, {centre + b, centre + c, centre - b, centre - c}, {centre + a}});
}

float volumeOf(const Part& part) {
  float volume = 0;
  for (const auto& [a, b, c] : part.faces) {
    const vec3 origin = part.points.front();
    volume += glm::dot(part.points[a] - origin, glm::cross(part.points[b] - origin, part.points[c] - origin));
  }
  return volume / 6;
}

std::size_t trianglesIn(const std::vector<Part>& parts) {
  std::size_t count = 0;
  for (const Part& part : parts) count += part.faces.size();
  return count;
}

}  // namespace kit
