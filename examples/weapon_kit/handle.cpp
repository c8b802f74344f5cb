// What every kind shares: the handle and its ornament.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "weapon_kit/builders.hpp"

namespace kit {
namespace {

// The height above which no hand holds the haft.
float aboveHands(const Shape& shape) {
  return shape.grip.length / 2 + (shape.grip.hands == 2 ? std::max(shape.grip.second, 0.0F) : 0);
}

void buildHaft(Draft& draft) {
  const Shape& shape = draft.shape;
  const float radius = shape.haft.radius;
  draft.haft = {{-axisY * shape.haft.below, radius}};
  // Only a long bare stretch swells or bends, so that the hands and the head still sit true.
  const float from = aboveHands(shape);
  const float bare = shape.haft.above - from;
  if (bare > 0.25F && shape.builder != Builder::limbs && (shape.swell > 0 || shape.haft.crook > 0)) {
    const vec3 crook = axisZ * shape.haft.crook;
    draft.haft.push_back({axisY * from, radius});
    draft.haft.push_back({axisY * (from + 0.3F * bare) + crook, radius * (1 + shape.swell)});
    draft.haft.push_back({axisY * (from + 0.6F * bare) - crook * 0.6F, radius * (1 + 0.2F * shape.swell)});
  }
  draft.haft.push_back({draft.top(), radius});
  draft.add(sweep({"haft", Material::haft, Hold::either}, draft.haft, axisX, draft.sides()));
}

void buildGrips(Draft& draft) {
  const auto& grip = draft.shape.grip;
  const auto wrap = [&](float middle) {
    // Never flush with the haft, where the two would flicker.
    const float radius = std::max(grip.radius, draft.shape.haft.radius + 0.001F);
    draft.addTurned({"grip", Material::grip, Hold::either},
                    {{middle - grip.length / 2, radius}, {middle + grip.length / 2, radius}});
  };
  wrap(0);
  if (grip.hands < 2) return;
  draft.landmarks.secondGrip = axisY * grip.second;
  if (draft.shape.builder != Builder::limbs) wrap(grip.second);
}

void buildButt(Draft& draft) {
  const Shape& shape = draft.shape;
  const Label butt{"butt", Material::fittings};
  const float size = shape.butt.size * (1 + 0.3F * shape.swell);
  const float top = 0.008F - shape.haft.below;
  const float sleeve = shape.haft.radius + 0.005F;
  float end = top;
  switch (shape.butt.style) {
    case ButtStyle::none:
      break;
    case ButtStyle::pommel:
      end = top - 1.9F * size;
      draft.addTurned(butt, {{end, 0}, {top - 1.2F * size, size}, {top - 0.5F * size, size}, {top + 0.004F, 0}});
      break;
    case ButtStyle::ferrule:
      end = top - 1.5F * size;
      draft.addTurned(butt, {{end, sleeve * 1.2F}, {top, sleeve}});
      break;
    case ButtStyle::spike:
      end = top - 2 * size;
      draft.addTurned(butt, {{top - 4 * size, 0}, {top, sleeve}});
      break;
    case ButtStyle::stock:
      end = top - 4 * size;
      draft.add(sweep({"butt", Material::haft}, {{axisY * end, 0.75F * size, size}, {axisY * top, sleeve, sleeve}},
                      axisX, 4));
      break;
  }
  if (draft.ornament.secondGem) {
    draft.add(diamond({"second gem", Material::glow}, axisY * (end - 0.012F), axisY * 0.028F, axisX * 0.018F,
                      axisZ * 0.018F));
  }
}

void buildGuard(Draft& draft) {
  const auto& guard = draft.shape.guard;
  if (guard.span == 0) return;
  const float half = guard.thickness / 2;
  const float wide = draft.shape.grip.radius + 0.004F;
  const vec3 middle = draft.top() + axisY * half * 0.4F;
  const vec3 arm = axisZ * std::max(guard.span / 2, wide);
  const vec3 rise = axisY * (draft.ornament.shapedGuard ? guard.sweep * arm.z : 0);
  std::vector<Station> path{{middle - arm, wide, half}, {middle + arm, wide, half}};
  if (draft.ornament.shapedGuard) {
    path = {{middle - arm + rise, wide * 0.5F, half * 1.1F},
            {middle - arm * 0.6F + rise * 0.25F, wide * 0.6F, half * 0.7F},
            {middle, wide, half * 1.2F},
            {middle + arm * 0.6F + rise * 0.25F, wide * 0.6F, half * 0.7F},
            {middle + arm + rise, wide * 0.5F, half * 1.1F}};
  }
  draft.add(sweep({"guard", Material::fittings}, path, axisX, 4));
  draft.addFinial(path.front().at, path.front().at - middle);
  draft.addFinial(path.back().at, path.back().at - middle);
}

void addCog(Draft& draft) {
  constexpr int corners = 24;
  const vec3 face = draft.landmarks.face;
  const vec3 across = glm::cross(axisY, face);
  const vec3 centre = draft.setting.at;
  Ring teeth;
  for (int i = 0; i < corners; ++i) {
    // Corners come in pairs, one over the other, which makes a tooth square.
    const float angle = fullTurn * (fraction(i - i % 2, corners) + (i % 2 == 0 ? -0.006F : 0.006F));
    const float radius = draft.shape.cog * ((i + 1) % 4 < 2 ? 0.7F : 1);
    teeth.push_back(centre + radius * (axisY * std::cos(angle) + across * std::sin(angle)));
  }
  const vec3 hub = face * (draft.setting.wide + 0.012F);
  draft.add(loft({"cog", Material::thorns}, {{centre - hub}, teeth, {centre + hub}}));
  draft.setting.wide += 0.008F;
}

void addThorns(Draft& draft) {
  const auto& thorns = draft.shape.thorns;
  const auto [from, to] = draft.spine;
  const vec3 face = draft.landmarks.face;
  const vec3 along = glm::normalize(to - from) * thorns.length;
  for (int i = 0; i < thorns.count; ++i) {
    vec3 root = glm::mix(from, to, fraction(2 * i + 1, 2 * thorns.count));
    if (root.x == 0 && root.z == 0) root = draft.haftAt(root.y).at;
    const vec3 out = glm::cross(along, face) * (i % 2 == 0 ? 1.0F : -1.0F);
    std::vector<Station> path{{root, 0.009F}};
    if (thorns.curl > 0) {
      path.push_back({root + out * 0.55F + along * 0.12F, 0.007F});
      path.push_back({root + out * (0.8F - 0.25F * thorns.curl) + along * 0.6F, 0.0045F});
    }
    path.push_back({root + out * 0.85F + along * (0.6F + 0.4F * thorns.curl)});
    draft.add(sweep({"thorn", Material::thorns}, path, face, 3));
  }
}

}  // namespace

void Draft::addTurned(const Label& label, const std::vector<glm::vec2>& profile) {
  std::vector<Station> path;
  path.reserve(profile.size());
  for (const glm::vec2& step : profile) path.push_back({axisY * step.x, step.y});
  add(sweep(label, path, axisX, sides()));
}

void Draft::addCollar(float height, float radius) {
  if (!ornament.collars) return;
  const vec3 at = haftAt(height).at;
  add(sweep({"collar", Material::fittings}, {{at - axisY * 0.012F, radius}, {at + axisY * 0.012F, radius}}, axisX,
            sides()));
}

void Draft::addFinial(vec3 at, vec3 direction) {
  if (!ornament.finials) return;
  const vec3 along = glm::normalize(direction);
  const vec3 across = glm::normalize(glm::cross(along, landmarks.face));
  add(diamond({"finial", Material::inlay}, at + along * 0.008F, along * 0.028F, across * 0.018F,
              glm::cross(along, across) * 0.018F));
}

Station Draft::haftAt(float height) const {
  for (std::size_t i = 1; i < haft.size(); ++i) {
    const Station& low = haft[i - 1];
    const Station& high = haft[i];
    if (height > high.at.y) continue;
    const float share = (height - low.at.y) / (high.at.y - low.at.y);
    return {glm::mix(low.at, high.at, share), glm::mix(low.wide, high.wide, share)};
  }
  return {axisY * height, shape.haft.radius};
}

void Draft::decorateHaftUnder(float height) {
  addCollar(height - 0.006F, haftAt(height).wide + 0.008F);
  setting = haftAt(height - 0.05F);
  const float lowest = aboveHands(shape) + 0.02F;
  const float from = std::max(height - 0.1F - shape.thorns.length, lowest);
  spine = {axisY * from, axisY * std::max(height - 0.08F, from + 0.02F)};
}

void buildHandle(Draft& draft) {
  buildHaft(draft);
  buildGrips(draft);
  buildButt(draft);
  buildGuard(draft);
}

void decorate(Draft& draft) {
  constexpr float gemSize = 0.024F;
  vec3& at = draft.setting.at;
  at.y = std::max(at.y, fistEnd + std::max(draft.shape.cog, gemSize));
  if (draft.shape.cog > 0) addCog(draft);
  if (draft.ornament.gem) {
    const vec3 face = draft.landmarks.face;
    draft.add(diamond({"gem", Material::glow}, at, face * (draft.setting.wide + 0.024F), axisY * gemSize,
                      glm::cross(axisY, face) * gemSize * 0.9F));
  }
  addThorns(draft);
}

}  // namespace kit
