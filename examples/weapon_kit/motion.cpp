#include "weapon_kit/motion.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace kit {

Pose Motions::poseAt(Motion motion, float time) const {
  time = time > 0 ? glm::min(time, 1.0F) : 0;
  Keyframe before;
  before.pose.bend = held.bend;
  before.pose.sideways = held.sideways;
  Keyframe after{1, before.pose};
  for (const Keyframe& keyframe : keyframes[static_cast<std::size_t>(motion)]) {
    if (keyframe.at > time) {
      after = keyframe;
      break;
    }
    before = keyframe;
  }

  const float share = after.at > before.at ? glm::smoothstep(before.at, after.at, time) : 0;
  const auto blend = [&](float Pose::* channel) { return glm::mix(before.pose.*channel, after.pose.*channel, share); };
  Pose pose = held;
  for (const auto channel : placement) pose.*channel += blend(channel);
  pose.bend = blend(&Pose::bend);
  pose.sideways = blend(&Pose::sideways);
  return pose;
}

glm::vec3 toElbow(const Pose& pose) {
  const float bend = glm::radians(pose.bend);
  const float sideways = glm::radians(pose.sideways);
  return {std::sin(bend) * std::cos(sideways), std::sin(sideways), -std::cos(bend) * std::cos(sideways)};
}

glm::mat4 transformOf(const Pose& pose) {
  glm::mat4 transform = glm::translate(glm::mat4{1}, {pose.right, pose.up, -pose.forward});
  transform = glm::rotate(transform, glm::radians(pose.yaw), {0, 1, 0});
  transform = glm::rotate(transform, glm::radians(pose.roll), {0, 0, 1});
  transform = glm::rotate(transform, glm::radians(-pose.pitch), {1, 0, 0});
  return glm::rotate(transform, glm::radians(180 + pose.twist), {0, 1, 0});
}

}  // namespace kit
