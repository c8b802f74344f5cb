// Working ends that stand about the haft: wings, and a claw with its orb.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "weapon_kit/builders.hpp"

namespace kit {
namespace {

vec3 outwardAt(float angle) { return {std::sin(angle), 0, std::cos(angle)}; }

// Outward and upward from the middle of the root. One or two wings are bits, and get a neck and a curved edge.
std::vector<glm::vec2> outlineOf(const Wings& wings, const Draft& draft) {
  const bool bit = wings.count <= 2;
  const int steps = bit ? 2 + 2 * draft.detail + (draft.shape.ragged > 0 ? 2 : 0) : 2;
  const float corner = wings.reach * (1 - wings.round);
  const auto neck = [&](float side) {
    return glm::vec2{corner * 0.55F, glm::mix(side * wings.root, side * wings.edge - 2 * wings.drop, 0.16F) / 2};
  };
  std::vector<glm::vec2> outline{{0, -wings.root / 2}};
  if (bit) outline.push_back(neck(-1));
  for (int i = 0; i <= steps; ++i) {
    const float along = 2 * fraction(i, steps) - 1;
    const float notch = i % 2 == 0 ? 1 : 1 + (bit ? -0.25F : 0.5F) * draft.shape.ragged;
    outline.emplace_back(glm::mix(wings.reach, corner, along * along) * notch, along * wings.edge / 2 - wings.drop);
  }
  if (bit) outline.push_back(neck(1));
  outline.emplace_back(0, wings.root / 2);
  return outline;
}

void addWings(Draft& draft, const Label& label, const Wings& wings, float height) {
  const std::vector<glm::vec2> outline = outlineOf(wings, draft);
  const bool bit = wings.count <= 2;
  const glm::vec2 thickest{wings.reach * (bit ? 0.6F : 0.4F), -wings.drop / 2};
  const float thickness = wings.thickness * (1 + draft.shape.swell) / 2;
  for (int i = 0; i < wings.count; ++i) {
    // `inset` draws the outline in towards its thickest place, and `side` moves it out of its plane.
    const auto place = [&](glm::vec2 point, float inset, float side) {
      point = glm::mix(point, thickest, inset);
      const float twist = glm::radians(draft.shape.twist) * point.y / std::max(wings.edge, wings.root) * 0.4F;
      const vec3 out = outwardAt(fullTurn * fraction(i, wings.count) + twist);
      return axisY * (height + point.y) + out * point.x + glm::cross(axisY, out) * side * thickness;
    };
    const auto ring = [&](float inset, float side) {
      Ring points;
      for (const glm::vec2& point : outline) points.push_back(place(point, inset, side));
      return points;
    };
    std::vector<Ring> rings{{place(thickest, 0, -1)}, ring(0, 0), {place(thickest, 0, 1)}};
    if (bit) rings = {rings[0], ring(0.25F, -0.8F), rings[1], ring(0.25F, 0.8F), rings[2]};
    draft.add(loft(label, rings));

    if (!draft.ornament.inlay || label.material != Material::head) continue;
    const vec3 centre = place(thickest, 0, 0);
    draft.add(diamond({"inlay", Material::inlay}, centre, place(thickest, 0, 2.4F) - centre,
                      place(thickest + glm::vec2{wings.reach * 0.3F, 0}, 0, 0) - centre, axisY * wings.root * 0.45F));
  }
  if (wings.spike == 0) return;
  // A lone bit is balanced by a spike behind it. Any others carry theirs on top.
  const vec3 root = axisY * (wings.count == 1 ? height : height + wings.root * 0.4F);
  const vec3 point = root + (wings.count == 1 ? -axisZ : axisY) * (wings.spike + 0.02F);
  draft.add(sweep({"spike", label.material}, {{root, 0.013F, 0.018F}, {point}}, axisX, 4));
}

}  // namespace

void buildWings(Draft& draft) {
  const Shape& shape = draft.shape;
  const Wings& wings = shape.wings;
  const float top = shape.haft.above + 0.006F;
  const float bottom = top - wings.root - 0.02F;
  const float middle = (top + bottom) / 2;
  const float radius = shape.haft.radius * (1 + 0.3F * shape.swell) + 0.008F;
  const Label core{"core", wings.count == 1 || wings.count == 2 ? Material::fittings : Material::head};
  if (wings.count == 1 || wings.count == 2) {
    draft.addTurned(core, {{bottom, radius}, {top, radius}});
  } else {
    draft.addTurned(core, {{bottom, radius}, {middle, std::max(radius, wings.reach * 0.36F)}, {top, radius}});
  }
  addWings(draft, {"wing", Material::head}, wings, middle);
  draft.addFinial(axisY * top, axisY);
  draft.decorateHaftUnder(bottom);
  draft.landmarks.tip = {0, middle - wings.drop, wings.reach};
}

void buildVanes(Draft& draft) {
  const Wings& vanes = draft.shape.vanes;
  if (vanes.count > 0) addWings(draft, {"vane", Material::inlay}, vanes, vanes.root / 2 - draft.shape.haft.below);
}

void buildClaw(Draft& draft) {
  const Shape& shape = draft.shape;
  const float orb = shape.claw.orb;
  const float top = shape.haft.above;
  const float centre = top + orb * 0.9F;
  draft.addTurned({"orb", Material::glow}, {{centre - orb * 1.05F, 0},
                                            {centre - orb * 0.62F, orb * 0.72F},
                                            {centre, orb * 0.95F},
                                            {centre + orb * 0.62F, orb * 0.72F},
                                            {centre + orb * 1.02F, 0}});
  const float reach = orb * shape.claw.reach;
  const float girth = 0.008F * (1 + 0.4F * shape.swell);
  for (int i = 0; i < shape.claw.prongs; ++i) {
    const float start = fullTurn * (fraction(i, shape.claw.prongs) + 0.25F);
    const float twist = glm::radians(shape.twist);
    const auto at = [&](float share, float out, float up) {
      return outwardAt(start + twist * share) * reach * out + axisY * (centre + orb * up);
    };
    const std::vector<Station> path{{draft.haftAt(top - 0.05F).at, girth},
                                    {at(0.3F, 0.92F, -0.6F), girth * 1.1F},
                                    {at(0.6F, 1 + 0.4F * shape.ragged, 0.6F), girth * 0.85F},
                                    {at(1, 0.65F, 1.9F)}};
    draft.add(sweep({"prong", Material::head}, path, glm::cross(axisY, outwardAt(start + twist * 0.3F)), 3));
    draft.addFinial(path.back().at, path.back().at - path[2].at);
  }
  if (draft.ornament.inlay) {
    draft.addTurned({"inlay", Material::inlay},
                    {{centre - orb * 0.1F, orb * 1.04F}, {centre + orb * 0.1F, orb * 1.04F}});
  }
  draft.decorateHaftUnder(top - 0.04F);
  draft.landmarks.tip = axisY * (centre + orb);
}

}  // namespace kit
