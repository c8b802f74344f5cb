// A blade is a section carried along its length.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "weapon_kit/builders.hpp"

namespace kit {
namespace {

// Each corner is across the width, then through the thickness, from -1 to 1. A groove of 0 has faded out.
std::vector<glm::vec2> cornersOf(Section section, float groove) {
  const float bank = glm::mix(0.7F, 1.0F, groove);
  const float bed = glm::mix(1.0F, 0.25F, groove);
  switch (section) {
    case Section::flat:
      return {{1, 0}, {0.55, 0.7}, {-0.55, 0.7}, {-1, 0}, {-0.55, -0.7}, {0.55, -0.7}};
    case Section::fuller:
      return {{1, 0}, {0.35, bank}, {0, bed}, {-0.35, bank}, {-1, 0}, {-0.35, -bank}, {0, -bed}, {0.35, -bank}};
    case Section::backed:
      return {{1, 0}, {0.3, 0.8}, {-1, 1}, {-1, -1}, {0.3, -0.8}};
    case Section::ridge:
      break;
  }
  return {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
}

// The blade at a share of its length: its middle, and half of its width and thickness.
struct Slice {
  vec3 middle, across, through;
};

Slice sliceAt(const Draft& draft, float share) {
  const Shape& shape = draft.shape;
  const auto& blade = shape.blade;
  const float body = share / (1 - blade.point);
  float width = glm::mix(blade.heel, 1.0F, body / blade.belly);
  if (body > blade.belly) width = glm::mix(1.0F, blade.taper, (body - blade.belly) / (1 - blade.belly));
  const float intoPoint = std::max(0.0F, 1 - (1 - share) / blade.point);
  const float ogive = 1 - intoPoint * intoPoint;
  if (body > 1) width = blade.taper * ogive;

  const float bulge = 1 + 0.6F * shape.swell * std::sin(share * fullTurn / 2);
  const float angle = glm::radians(shape.twist) * share;
  const vec3 across = vec3{std::sin(angle), 0, std::cos(angle)} * blade.width * 0.5F;
  const vec3 through = vec3{std::cos(angle), 0, -std::sin(angle)} * blade.thickness * 0.5F;
  vec3 middle = draft.top() + axisY * (blade.length * share - 0.004F);
  middle -= axisZ * blade.length * blade.curve * share * share;
  middle += axisZ * std::min(shape.haft.crook, 0.04F * blade.length) * std::sin(share * 1.5F * fullTurn);
  // One edge sweeps up to a straight back.
  if (blade.section == Section::backed) middle -= across * blade.taper * (1 - ogive);
  return {middle, across * width * bulge, through * (1 - 0.5F * share) * ogive * bulge};
}

// A straight, smooth blade needs rings only where its outline turns.
std::vector<float> sharesOf(const Draft& draft) {
  const Shape& shape = draft.shape;
  const bool straight = shape.ragged == 0 && shape.twist == 0 && shape.blade.curve == 0 && shape.haft.crook == 0;
  const int more = straight ? 0 : (shape.blade.length > 0.4F ? 3 : 1) + draft.detail;
  const int early = static_cast<int>(std::lround(static_cast<float>(more) * shape.blade.belly));
  const float shoulder = 1 - shape.blade.point;
  const float belly = shape.blade.belly * shoulder;
  std::vector<float> shares;
  const auto divide = [&](float from, float to, int steps) {
    for (int i = 0; i < steps; ++i) shares.push_back(glm::mix(from, to, fraction(i, steps)));
  };
  divide(0, belly, 1 + early);
  divide(belly, shoulder, 1 + more - early);
  divide(shoulder, 1, 1 + draft.detail);
  return shares;
}

Ring ringOf(const Slice& slice, const std::vector<glm::vec2>& corners, float notch) {
  Ring ring;
  for (const glm::vec2& corner : corners) {
    // A notch in one edge faces a tooth in the other.
    const float edge = corner.y == 0 ? 1 + notch * corner.x : 1;
    ring.push_back(slice.middle + slice.across * corner.x * edge + slice.through * corner.y);
  }
  return ring;
}

void addInlay(Draft& draft, const std::vector<float>& shares) {
  std::vector<Ring> rings;
  for (const float share : shares) {
    const Slice slice = sliceAt(draft, share);
    if (share > 0.6F && !rings.empty()) {
      rings.push_back({slice.middle});
      draft.add(loft({"inlay", Material::inlay}, rings));
      return;
    }
    rings.push_back(ringOf(slice, {{0.3, 0}, {0, 1.7}, {-0.3, 0}, {0, -1.7}}, 0));
  }
}

}  // namespace

void buildBlade(Draft& draft) {
  const Shape& shape = draft.shape;
  const bool smooth = shape.blade.section == Section::fuller && !draft.ornament.fuller;
  std::vector<float> shares = sharesOf(draft);
  std::vector<Ring> rings;
  for (const float share : shares) {
    const float notch = rings.empty() ? 0 : shape.ragged * (rings.size() % 2 == 0 ? 1.0F : -1.0F);
    const float groove = 1 - glm::smoothstep(0.5F, 0.8F, share);
    rings.push_back(
        ringOf(sliceAt(draft, share), cornersOf(smooth ? Section::ridge : shape.blade.section, groove), notch));
  }
  draft.landmarks.tip = sliceAt(draft, 1).middle;
  rings.push_back({draft.landmarks.tip});
  draft.add(loft({"blade", Material::head}, rings));
  shares.push_back(1);
  if (draft.ornament.inlay) addInlay(draft, shares);

  const float top = shape.haft.above;
  if (shape.guard.span > 0) {
    draft.addCollar(top + shape.guard.thickness, shape.grip.radius * 0.8F);
    draft.setting = {draft.top() + axisY * 0.01F, shape.grip.radius};
    draft.spine = {draft.top() + axisY * 0.02F, sliceAt(draft, 0.03F).middle + axisY * 0.03F};
    return;
  }
  const float radius = shape.haft.radius;
  // On a knife the socket is short, to keep it and its collar out of the fist.
  const float foot = std::max(top - 0.04F, std::min(top, fistEnd + 0.02F));
  draft.addTurned({"socket", Material::fittings}, {{foot, radius + 0.004F}, {top + 0.02F, radius * 0.8F}});
  draft.decorateHaftUnder(foot);
}

}  // namespace kit
