#include "weapon_kit/render.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/matrix.hpp>

#include "weapon_kit/solid.hpp"
#include "weapon_kit/texture.hpp"

namespace kit {
namespace {

constexpr float focalPixels = 540;
constexpr int samplesAcross = 3;  // of a pixel

struct Sample {
  float depth = std::numeric_limits<float>::lowest();
  vec3 light{};
  bool head = false;
};

struct Canvas {
  int width, height;
  std::vector<Sample> samples{static_cast<std::size_t>(width) * static_cast<std::size_t>(height)};

  Sample& at(int x, int y) {
    return samples[static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x)];
  }
};

// From the weapon's space to one with +Z towards the eye: its best side, turned a little to show its depth.
glm::mat3 viewOf(const Landmarks& landmarks) {
  const vec3 toEye = glm::normalize(landmarks.face + 0.3F * glm::cross(landmarks.upright, landmarks.face));
  return glm::transpose(glm::mat3{glm::cross(landmarks.upright, toEye), landmarks.upright, toEye});
}

float luminance(vec3 light) { return glm::dot(light, vec3{0.2126F, 0.7152F, 0.0722F}); }

float side(vec3 a, vec3 b, vec3 point) { return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x); }

// `paint` gets the weights of the three corners, and the sample to fill.
template <class Paint>
void fill(Canvas& canvas, const Triangle& corners, const Paint& paint) {
  const auto [a, b, c] = corners;
  const float area = side(a, b, c);
  if (area >= 0) return;  // it faces away
  const glm::ivec3 low = glm::min(a, glm::min(b, c));
  const glm::ivec3 high = glm::max(a, glm::max(b, c));
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const vec3 point = vec3{x, y, 0} + 0.5F;
      const vec3 weights = vec3{side(b, c, point), side(c, a, point), side(a, b, point)} / area;
      if (weights.x < 0 || weights.y < 0 || weights.z < 0) continue;
      const float depth = glm::dot(weights, {a.z, b.z, c.z});
      Sample& sample = canvas.at(x, y);
      if (depth <= sample.depth) continue;
      sample.depth = depth;
      paint(weights, sample);
    }
  }
}

Picture develop(Canvas& canvas, vec3 ground) {
  constexpr int perPixel = samplesAcross * samplesAcross;
  const vec3 groundLight = glm::convertSRGBToLinear(ground);
  Picture picture{filledImage(canvas.width / samplesAcross, canvas.height / samplesAcross, ground)};
  vec3 headLight{};
  for (int y = 0; y < picture.image.height; ++y) {
    for (int x = 0; x < picture.image.width; ++x) {
      vec3 light{};
      int covered = 0;
      for (int i = 0; i < perPixel; ++i) {
        const Sample& sample = canvas.at(x * samplesAcross + i % samplesAcross, y * samplesAcross + i / samplesAcross);
        if (sample.depth == Sample{}.depth) continue;
        ++covered;
        light += sample.light;
        if (!sample.head) continue;
        picture.headPixels += 1.0F / perPixel;
        headLight += sample.light / float{perPixel};
      }
      if (covered == 0) continue;
      setPixel(picture.image, x, y,
               glm::convertLinearToSRGB(light / float{perPixel} + groundLight * (1 - fraction(covered, perPixel))));
    }
  }
  if (picture.headPixels > 0) picture.headContrast = contrastOf(headLight / picture.headPixels, groundLight);
  return picture;
}

}  // namespace

float contrastOf(vec3 light, vec3 other) {
  const float ratio = (luminance(light) + 0.05F) / (luminance(other) + 0.05F);
  return std::max(ratio, 1 / ratio);
}

Picture render(const Weapon& weapon, float distance, vec3 ground) {
  const glm::mat3 view = viewOf(weapon.landmarks);
  const float scale = focalPixels / distance * samplesAcross;
  const auto project = [&](vec3 point) { return view * point * vec3{scale, -scale, 1}; };
  Box box;
  for (const Part& part : weapon.parts) {
    for (const vec3& point : part.points) box.add(project(point));
  }
  const glm::ivec3 size = (glm::ivec3{box.size()} / samplesAcross + 2) * samplesAcross;
  Canvas canvas{size.x, size.y};

  const vec3 toLamp = glm::normalize(vec3{-0.55F, 0.5F, 0.67F});
  for (const bool glows : {false, true}) {
    const std::vector<Vertex>& vertices = glows ? weapon.mesh.glowing : weapon.mesh.textured;
    for (std::size_t i = 0; i < vertices.size(); i += 3) {
      const Vertex* corner = &vertices[i];
      const auto place = [&](int index) { return project(corner[index].position) - box.low; };
      const float lit = std::max(glm::dot(view * corner->normal, toLamp), 0.0F);
      const bool head = !glows && corner->uv.x < uvIn(Material::haft, {}).x - 1.0F / textureSize;
      fill(canvas, {place(0), place(1), place(2)}, [&](vec3 weights, Sample& sample) {
        const glm::ivec2 texel =
            (corner[0].uv * weights.x + corner[1].uv * weights.y + corner[2].uv * weights.z) * float{textureSize};
        sample.light =
            glows ? glm::convertSRGBToLinear(weapon.glow) * (0.7F + 0.4F * lit) + 0.2F * lit * lit * lit
                  : glm::convertSRGBToLinear(pixelAt(weapon.texture, texel.x, texel.y)) * (0.24F + 0.85F * lit);
        sample.head = head;
      });
    }
  }
  return develop(canvas, ground);
}

}  // namespace kit
