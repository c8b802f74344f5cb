#include "weapon_kit/solid.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace kit {
namespace {

Box boxOf(const Triangle& triangle) {
  Box box;
  for (const vec3& corner : triangle) box.add(corner);
  return box;
}

// `slack` widens the triangle, so that an edge cannot slip through the seam between two.
bool pierces(vec3 from, vec3 to, const Triangle& triangle, double slack) {
  const glm::dvec3 along = to - from;
  const glm::dvec3 first = triangle[1] - triangle[0];
  const glm::dvec3 second = triangle[2] - triangle[0];
  const glm::dvec3 offset = from - triangle[0];
  const glm::dvec3 acrossSecond = glm::cross(along, second);
  const double scale = glm::dot(first, acrossSecond);
  if (std::abs(scale) < 1e-14) return false;
  const double u = glm::dot(offset, acrossSecond) / scale;
  if (u < -slack || u > 1 + slack) return false;
  const glm::dvec3 acrossFirst = glm::cross(offset, first);
  const double v = glm::dot(along, acrossFirst) / scale;
  const double share = glm::dot(second, acrossFirst) / scale;
  return v >= -slack && u + v <= 1 + slack && share >= -slack && share <= 1 + slack;
}

bool edgePierces(const Triangle& edges, const Triangle& face) {
  constexpr double slack = 1e-5;
  return pierces(edges[0], edges[1], face, slack) || pierces(edges[1], edges[2], face, slack) ||
         pierces(edges[2], edges[0], face, slack);
}

}  // namespace

void Box::add(vec3 point) {
  low = glm::min(low, point);
  high = glm::max(high, point);
}

bool Box::meets(const Box& other) const {
  return low.y <= other.high.y && other.low.y <= high.y && low.z <= other.high.z && other.low.z <= high.z &&
         low.x <= other.high.x && other.low.x <= high.x;
}

Solid::Solid(const Part& part) {
  for (const vec3& point : part.points) box_.add(point);
  for (const auto& [a, b, c] : part.faces) {
    triangles_.push_back({part.points[a], part.points[b], part.points[c]});
    boxes_.push_back(boxOf(triangles_.back()));
  }
}

bool Solid::contains(vec3 point) const {
  if (!box_.meets({point, point})) return false;
  // Askew, so that it runs along no edge of a symmetrical part.
  const vec3 outside = point + vec3{0.8731F, 0.3137F, 0.5419F} * glm::length(box_.size());
  bool inside = false;
  for (const Triangle& triangle : triangles_) inside = inside != pierces(point, outside, triangle, 0);
  return inside;
}

bool Solid::contains(const Triangle& triangle) const {
  return contains(triangle[0]) && contains(triangle[1]) && contains(triangle[2]) && !crosses(triangle, boxOf(triangle));
}

bool Solid::crosses(const Triangle& triangle, const Box& bounds) const {
  if (!box_.meets(bounds)) return false;
  for (std::size_t i = 0; i < triangles_.size(); ++i) {
    if (!boxes_[i].meets(bounds)) continue;
    if (edgePierces(triangle, triangles_[i]) || edgePierces(triangles_[i], triangle)) return true;
  }
  return false;
}

bool Solid::overlaps(const Solid& other) const {
  if (!box_.meets(other.box_)) return false;
  for (std::size_t i = 0; i < triangles_.size(); ++i) {
    if (other.crosses(triangles_[i], boxes_[i])) return true;
  }
  return contains(other.triangles_.front()[0]) || other.contains(triangles_.front()[0]);
}

}  // namespace kit
