// The fist check: three right arms, as solids, against the weapon in every pose of its motions.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "weapon_kit/checks.hpp"
#include "weapon_kit/solid.hpp"

namespace kit {
namespace {

// In metres. The wrist lies behind the haft, and off it towards the back of the hand.
struct Body {
  float fist, fistRadius, wristBehind, wristAside, wristRadius, elbowRadius, forearm;
};
constexpr std::array<Body, 3> bodies{{
    {0.073F, 0.033F, 0.062F, 0.017F, 0.021F, 0.030F, 0.17F},  // small, with a plump hand
    {0.110F, 0.046F, 0.088F, 0.025F, 0.029F, 0.044F, 0.27F},
    {0.140F, 0.064F, 0.105F, 0.032F, 0.043F, 0.066F, 0.31F},  // large, with a short, thick arm
}};

constexpr int stepsPerMotion = 15;
constexpr float leastBend = 45;
constexpr float leastSideways = 20;

// A game scales the weapon to the fist. Here the body is scaled to the weapon, which comes to the same.
Solid limb(const Body& body, std::vector<Station> path, vec3 side) {
  const float scale = standardFist / body.fist;
  for (Station& station : path) station = {station.at * scale, station.wide * scale, station.deep * scale};
  return Solid{sweep({}, path, side, 8)};
}

Solid fistOf(const Body& body, vec3 middle) {
  const vec3 at = middle * body.fist / standardFist;
  const vec3 half = axisY * body.fist * 0.5F;
  return limb(body, {{at - half, body.fistRadius}, {at + half, body.fistRadius}}, axisX);
}

vec3 wristOf(const Body& body) { return {-body.wristAside, 0, -body.wristBehind}; }

Solid handOf(const Body& body) {
  const Station heel{{-body.wristAside / 2, 0, -body.fistRadius * 0.9F}, body.fist * 0.46F, body.wristRadius};
  return limb(body, {heel, {wristOf(body), body.wristRadius}}, axisY);
}

Solid forearmOf(const Body& body, const Pose& pose) {
  const vec3 wrist = wristOf(body);
  return limb(body, {{wrist, body.wristRadius}, {wrist + toElbow(pose) * body.forearm, body.elbowRadius}}, axisY);
}

struct Moment {
  std::string_view motion;
  float time;
  Pose pose;
};

// Even steps, and every keyframe, since that is where a motion goes furthest.
std::vector<Moment> momentsOf(const Motions& motions) {
  std::vector<Moment> moments;
  for (std::size_t i = 0; i < motionNames.size(); ++i) {
    const auto add = [&](float time) {
      moments.push_back({motionNames[i], time, motions.poseAt(static_cast<Motion>(i), time)});
    };
    for (int step = 0; step <= stepsPerMotion; ++step) add(fraction(step, stepsPerMotion));
    for (const Keyframe& keyframe : motions.keyframes[i]) add(keyframe.at);
  }
  return moments;
}

bool reaches(const std::vector<Moment>& moments, float Pose::* angle, float least) {
  const auto towards = [&](float sign) {
    return std::any_of(moments.begin(), moments.end(), [&](const Moment& m) { return m.pose.*angle * sign >= least; });
  };
  return towards(1) && towards(-1);
}

Fault faultIn(const Body& body, const Weapon& weapon, const std::vector<Solid>& solids,
              const std::vector<Moment>& moments) {
  // The first part that is in the flesh, and whose hold is one of those asked for.
  const auto partIn = [&](const Solid& flesh, std::initializer_list<Hold> holds) -> const Part* {
    for (std::size_t i = 0; i < solids.size(); ++i) {
      const Part& part = weapon.parts[i];
      if (std::count(holds.begin(), holds.end(), part.hold) > 0 && solids[i].overlaps(flesh)) return &part;
    }
    return nullptr;
  };
  const auto anyPartIn = [&](const Solid& flesh) { return partIn(flesh, {Hold::neither, Hold::either, Hold::second}); };

  const Solid fist = fistOf(body, {});
  if (const Part* part = partIn(fist, {Hold::neither, Hold::second})) {
    return fmt::format("the {} is inside the fist", part->name);
  }
  if (const Part* part = anyPartIn(handOf(body))) return fmt::format("the {} passes through the hand", part->name);
  if (weapon.landmarks.secondGrip) {
    const Solid second = fistOf(body, *weapon.landmarks.secondGrip);
    if (second.overlaps(fist)) return "the second fist is inside the first";
    if (!partIn(second, {Hold::either, Hold::second})) return "the second fist holds nothing";
    if (const Part* part = partIn(second, {Hold::neither})) {
      return fmt::format("the {} is inside the second fist", part->name);
    }
  }
  for (const Moment& moment : moments) {
    if (const Part* part = anyPartIn(forearmOf(body, moment.pose))) {
      return fmt::format("the {} passes through the forearm at {:.2f} of the {} motion", part->name, moment.time,
                         moment.motion);
    }
  }
  return {};
}

}  // namespace

Fault checkFist(const Weapon& weapon) {
  const std::vector<Moment> moments = momentsOf(weapon.motions);
  if (!reaches(moments, &Pose::bend, leastBend) || !reaches(moments, &Pose::sideways, leastSideways)) {
    return fmt::format("its motions must reach a bend of {} and a sideways of {} degrees, both ways", leastBend,
                       leastSideways);
  }
  const std::vector<Solid> solids = solidsOf(weapon.parts);
  for (const Body& body : bodies) {
    if (const Fault fault = faultIn(body, weapon, solids, moments)) {
      return fmt::format("{} (with a fist of {} m)", *fault, body.fist);
    }
  }
  return {};
}

}  // namespace kit
