// Working ends that shoot: limbs with a string, and a barrel.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "weapon_kit/builders.hpp"

namespace kit {
namespace {

constexpr float stringRadius = 0.0028F;

// Runs from `root` by `out`, bending towards `back`. Returns where the string is tied.
vec3 addLimb(Draft& draft, Material material, vec3 root, vec3 out, vec3 back) {
  const Shape& shape = draft.shape;
  const int steps = 2 + draft.detail;
  const vec3 face = draft.landmarks.face;
  std::vector<Station> path;
  for (int i = 0; i <= steps; ++i) {
    const float share = fraction(i, steps);
    const bool between = i > 0 && i < steps;
    const float uneven = between ? (i % 2 == 0 ? -1.0F : 1.0F) : 0;
    const float bulk = (1 - 0.55F * share) * (1 + (between ? 0.6F * shape.swell : 0) + shape.ragged * uneven);
    const float bend = shape.limbs.brace * std::pow(share, 1.8F) - 0.6F * shape.haft.crook * uneven;
    path.push_back(
        {root + out * share + back * bend, shape.limbs.width * 0.4F * bulk, shape.limbs.width * 0.5F * bulk});
  }
  const vec3 nock = path.back().at;
  const vec3 horn = glm::normalize(out) * (0.02F + shape.limbs.recurve) - back * shape.limbs.recurve * 0.6F;
  path.push_back({nock + horn});
  draft.add(sweep({"limb", material}, path, face, 4));
  draft.addFinial(nock + horn, horn);
  if (draft.ornament.inlay) {
    const vec3 along = (path[2].at - path[0].at) * 0.3F;
    draft.add(diamond({"inlay", Material::inlay}, path[1].at, along, face * path[1].wide * 2.2F,
                      glm::normalize(glm::cross(along, face)) * path[1].deep));
  }
  return nock;
}

void addString(Draft& draft, const std::vector<vec3>& points) {
  std::vector<Station> path;
  path.reserve(points.size());
  for (const vec3& point : points) path.push_back({point, stringRadius});
  draft.add(sweep({"string", Material::string, Hold::second}, path, draft.landmarks.face, 3));
}

void setMuzzle(Draft& draft, vec3 at, vec3 ahead, vec3 up) {
  draft.landmarks.tip = at;
  draft.landmarks.aim = glm::mat3{glm::cross(up, ahead), up, ahead};
}

void addArrow(Draft& draft, vec3 tail, vec3 point, vec3 up) {
  const vec3 face = draft.landmarks.face;
  const vec3 along = glm::normalize(point - tail);
  const vec3 across = glm::cross(along, face);
  draft.add(sweep({"arrow", Material::string, Hold::second}, {{tail, 0.004F}, {point, 0.004F}}, face, 3));
  draft.add(diamond({"arrowhead", Material::head}, point, along * 0.045F, across * 0.022F, face * 0.008F));
  draft.add(diamond({"fletching", Material::inlay, Hold::second}, tail + along * 0.05F, along * 0.04F, across * 0.018F,
                    face * 0.006F));
  setMuzzle(draft, point + along * 0.045F, along, up);
}

// The bow is turned in the fist, as an archer turns it, so that the string passes beside the forearm.
void buildBow(Draft& draft) {
  const Shape& shape = draft.shape;
  const float turn = glm::radians(shape.limbs.turn);
  const vec3 back{std::sin(turn), 0, -std::cos(turn)};
  draft.landmarks.face = glm::cross(axisY, back);
  const float root = shape.haft.above - 0.01F;
  const vec3 out = axisY * std::max(shape.limbs.span / 2 - root, 0.05F);
  const vec3 upper = addLimb(draft, Material::haft, axisY * root, out, back);
  const vec3 lower = addLimb(draft, Material::haft, axisY * (0.01F - shape.haft.below), -out, back);
  addString(draft, {lower, upper});
  const vec3 nock = back * shape.limbs.brace + axisY * (fistEnd + 0.025F);
  addArrow(draft, nock + back * 0.006F, nock - back * (shape.limbs.brace + 0.16F), axisY);
  if (shape.grip.hands == 2) draft.landmarks.secondGrip = nock;

  const float collar = shape.limbs.width * 0.6F + 0.004F;
  draft.addCollar(root, collar);
  draft.addCollar(0.01F - shape.haft.below, collar);
  draft.setting = {axisY * (root + 0.04F), shape.limbs.width * 0.4F};
  draft.spine = {axisY * root, axisY * (root + 0.06F)};
}

// The bolt, and the string drawn back to a V, keep the prod from reading as a blade or a pick.
void buildCrossbow(Draft& draft) {
  const Shape& shape = draft.shape;
  draft.landmarks.face = axisZ;
  const float half = shape.haft.radius + 0.007F;
  const float start = std::min(std::max(shape.grip.second, 0.0F) + fistEnd + 0.01F, shape.haft.above - 0.02F);
  const vec3 front = draft.top() + axisY * 0.01F;
  draft.add(sweep({"tiller", Material::haft}, {{axisY * start, half}, {front, half}}, axisX, 4));

  const vec3 root = draft.top() - axisY * 0.03F;
  const vec3 out = axisX * shape.limbs.span * 0.5F;
  const vec3 left = addLimb(draft, Material::head, root, out, -axisY);
  const vec3 right = addLimb(draft, Material::head, root, -out, -axisY);
  const vec3 latch = axisY * (start + 0.03F) + axisZ * (half + 0.001F);
  addString(draft, {left, latch, right});
  addArrow(draft, latch, front + axisY * 0.075F + axisZ * latch.z, axisZ);
  if (draft.ornament.collars) {
    const float band = half + 0.006F;
    draft.add(
        sweep({"collar", Material::fittings}, {{root - axisY * 0.03F, band}, {root + axisY * 0.03F, band}}, axisX, 4));
  }
  draft.setting = {glm::mix(axisY * start, root, 0.6F), half};
  draft.spine = {root - axisY * 0.02F, front};
}

}  // namespace

void buildLimbs(Draft& draft) { draft.shape.limbs.crosswise ? buildCrossbow(draft) : buildBow(draft); }

void buildBarrel(Draft& draft) {
  const Shape& shape = draft.shape;
  const auto& barrel = shape.barrel;
  const float angle = glm::radians(barrel.angle);
  const vec3 ahead{0, std::cos(angle), std::sin(angle)};
  const vec3 up = glm::cross(ahead, axisX);
  const auto at = [&](float forward, float upward) { return draft.top() + ahead * forward + up * upward; };
  const float length = barrel.length;
  const float radius = barrel.radius;
  const float bore = 0.028F;

  draft.add(sweep({"frame", Material::haft},
                  {{at(-0.035F, 0.006F), 0.019F, 0.018F},
                   {at(0.04F, 0.008F), 0.022F, 0.03F},
                   {at(length * 0.65F, 0.008F), 0.013F, 0.012F}},
                  axisX, 4));
  const vec3 crook = up * shape.haft.crook * 0.3F;
  draft.add(sweep({"barrel", Material::head},
                  {{at(0, bore), radius * 1.15F},
                   {at(length * 0.4F, bore) + crook, radius * (1 + 0.7F * shape.swell)},
                   {at(length * 0.82F, bore), radius},
                   {at(length, bore), radius * barrel.flare}},
                  axisX, draft.sides()));
  const auto band = [&](const Label& label, float from, float to, float size) {
    draft.add(sweep(label, {{at(from, bore), size}, {at(to, bore), size}}, axisX, draft.sides()));
  };
  band({"bore", Material::grip}, length - 0.01F, length + 0.002F, radius * barrel.flare * 0.7F);
  band({"chamber", Material::fittings}, 0.025F, 0.1F, radius + 0.012F);
  if (draft.ornament.collars) band({"collar", Material::fittings}, length * 0.62F, length * 0.68F, radius + 0.009F);
  if (draft.ornament.inlay) band({"inlay", Material::inlay}, length * 0.74F, length * 0.8F, radius + 0.006F);

  const auto wire = [&](const std::string& name, const std::vector<Station>& path) {
    draft.add(sweep({name, Material::fittings}, path, axisX, 3));
  };
  wire("trigger guard", {{at(0.04F, -0.01F), 0.004F},
                         {at(0.052F, -0.062F), 0.004F},
                         {at(0.108F, -0.058F), 0.004F},
                         {at(0.125F, 0), 0.004F}});
  wire("trigger", {{at(0.072F, 0), 0.005F}, {at(0.084F, -0.05F)}});
  wire("hammer", {{at(-0.005F, 0.015F), 0.007F}, {at(-0.018F, 0.055F), 0.006F}, {at(-0.055F, 0.07F)}});
  wire("sight", {{at(length * 0.86F, bore), 0.008F}, {at(length * 0.86F, bore + radius + 0.03F)}});
  draft.addFinial(at(-0.035F, 0.012F), -ahead + up * 0.4F);

  setMuzzle(draft, at(length, bore), ahead, up);
  draft.landmarks.upright = up;
  draft.setting = {at(0.065F, bore + 0.3F * shape.cog), radius + 0.012F};
  draft.spine = {at(length * 0.35F, bore), at(length * 0.6F, bore)};
}

}  // namespace kit
