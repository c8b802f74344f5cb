#include "playground/drawing/shapes.hpp"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>

#include "weapon_kit/part.hpp"

namespace playground {

mat4 placed(vec3 at, float radians, vec3 scale) {
  return glm::scale(glm::rotate(glm::translate(mat4{1}, at), radians, kit::axisY), scale);
}

mat4 stretched(vec3 from, vec3 to, float radius) {
  const vec3 along = glm::normalize(to - from);
  const vec3 side = glm::normalize(glm::cross(along, std::abs(along.y) < 0.9F ? kit::axisY : kit::axisX));
  return {vec4{side * radius, 0}, vec4{to - from, 0}, vec4{glm::cross(side, along) * radius, 0}, vec4{from, 1}};
}

void addTurned(Triangles& out, const mat4& transform, int sides, const std::vector<Hoop>& hoops) {
  const auto corner = [&](const Hoop& hoop, int side) {
    const float angle = (static_cast<float>(side) + 0.5F) / static_cast<float>(sides) * kit::fullTurn;
    const vec4 point{hoop.radius * std::sin(angle), hoop.height, hoop.radius * std::cos(angle), 1};
    return Vertex{transform * point, {}, hoop.colour};
  };
  for (std::size_t i = 1; i < hoops.size(); ++i) {
    for (int side = 0; side < sides; ++side) {
      addQuad(out, corner(hoops[i - 1], side), corner(hoops[i - 1], side + 1), corner(hoops[i], side + 1),
              corner(hoops[i], side));
    }
  }
}

void addBox(Triangles& out, const mat4& transform, vec3 size, vec4 colour) {
  const float corner = std::sqrt(0.5F);
  addTurned(out, glm::scale(transform, size), 4,
            {{0, 0, colour}, {corner, 0, colour}, {corner, 1, colour}, {0, 1, colour}});
}

void addQuad(Triangles& out, const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
  const vec3 normal = glm::normalize(glm::cross(c.position - a.position, d.position - b.position));
  const auto add = [&](const Vertex& first, const Vertex& second, const Vertex& third) {
    if (first.position == second.position || second.position == third.position) return;
    for (const Vertex* vertex : {&first, &second, &third}) out.push_back({vertex->position, normal, vertex->colour});
  };
  add(a, b, c);
  add(a, c, d);
}

}  // namespace playground
