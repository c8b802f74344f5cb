// How a weapon is held, and how it moves.
#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <string_view>
#include <vector>

namespace kit {

// Where the right fist is, seen from its owner's eyes. With no angles, the haft is upright and the knuckles lead.
struct Pose {
  float right = 0, up = 0, forward = 0;  // metres
  float pitch = 0;                       // degrees: tips the working end forward
  float yaw = 0;                         // turns it to the left
  float roll = 0;                        // leans it to the left
  float twist = 0;                       // turns it about its own haft
  float bend = 0;                        // of the wrist, towards the palm
  float sideways = 0;                    // of the wrist, towards the thumb
};

// What a motion adds to the held pose: all but the wrist.
inline constexpr std::array placement{&Pose::right, &Pose::up,   &Pose::forward, &Pose::pitch,
                                      &Pose::yaw,   &Pose::roll, &Pose::twist};

// A moment of a motion. Its place and angles are added to the held pose; its wrist stands as it is.
struct Keyframe {
  float at = 0;
  Pose pose;
};

enum class Motion { idle, walk, draw, attack, hurt };
inline constexpr std::array<std::string_view, 5> motionNames{"idle", "walk", "draw", "attack", "hurt"};

struct Motions {
  Pose held;
  std::array<std::vector<Keyframe>, motionNames.size()> keyframes;  // by Motion, each in order of time

  // `time` runs from 0 to 1. A motion starts and ends in the held pose, unless it has a keyframe there.
  // A draw starts out of sight, so `poseAt(Motion::draw, switcher.height())` lowers and raises the weapon.
  Pose poseAt(Motion motion, float time) const;
};

// The way that the forearm runs from the wrist, in the weapon's space. The checks keep every part clear of it.
glm::vec3 toElbow(const Pose& pose);

// From the weapon's space to the eye's: +X right, +Y up, -Z forward.
glm::mat4 transformOf(const Pose& pose);

}  // namespace kit
