// Where closed parts meet.
#pragma once

#include <limits>

#include "weapon_kit/part.hpp"

namespace kit {

using Triangle = std::array<vec3, 3>;

struct Box {
  vec3 low{std::numeric_limits<float>::max()};
  vec3 high{std::numeric_limits<float>::lowest()};

  void add(vec3 point);
  bool meets(const Box& other) const;
  vec3 size() const { return high - low; }
};

// A part made ready for many questions.
class Solid {
 public:
  explicit Solid(const Part& part);

  const Box& box() const { return box_; }
  const std::vector<Triangle>& triangles() const { return triangles_; }

  bool contains(vec3 point) const;
  bool contains(const Triangle& triangle) const;
  // They share some space: their surfaces cross, or one is inside the other.
  bool overlaps(const Solid& other) const;

 private:
  bool crosses(const Triangle& triangle, const Box& bounds) const;

  Box box_;
  std::vector<Triangle> triangles_;
  std::vector<Box> boxes_;  // of each triangle
};

inline std::vector<Solid> solidsOf(const std::vector<Part>& parts) { return {parts.begin(), parts.end()}; }

}  // namespace kit
