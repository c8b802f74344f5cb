#include "weapon_kit/texture.hpp"

#include <cmath>
#include <glm/common.hpp>

namespace kit {
namespace {

constexpr int stripWidth = textureSize / (static_cast<int>(Material::glow) + 1);

// From 0 to 1, and the same on every platform.
float noise(int x, int y) {
  std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y + 7) * 0x85EBCA77U;
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  bits = (bits ^ (bits >> 12U)) * 0x297A2D39U;
  return static_cast<float>(bits >> 16U) / 65535;
}

// Noise that changes gently over `cell` pixels.
float blotches(int x, int y, int cell) {
  const auto row = [&](int at) {
    return glm::mix(noise(x / cell, at), noise(x / cell + 1, at), fraction(x % cell, cell));
  };
  return glm::mix(row(y / cell), row(y / cell + 1), fraction(y % cell, cell));
}

// How much of the accent a pixel of a strip shows.
float accentAt(Pattern pattern, int x, int y) {
  const int fromMiddle = std::abs(2 * x + 1 - stripWidth) / 2;
  switch (pattern) {
    case Pattern::plain:
      return 0;
    case Pattern::brushed:
      return 0.35F * noise(x, y / 24) + (fromMiddle < 2 ? 0.5F : 0);
    case Pattern::grain:
      return noise(x / 2, (y + 5 * x) / 28);
    case Pattern::wrap:
      return (y + x / 3) % 8 < 3 ? 1 : 0;
    case Pattern::rivets:
      return y % 20 < 2 || (std::abs(y % 20 - 6) < 2 && std::abs(fromMiddle - 3) < 2) ? 1 : 0.2F * noise(x, y / 20);
    case Pattern::veins:
      return 1 - glm::smoothstep(0.02F, 0.13F, std::abs(blotches(x, y, 9) - 0.5F));
    case Pattern::scales:
      return fraction((y + fromMiddle) % 12, 12);
    case Pattern::facets:
      return noise((2 * x + y) / 18, (y - 2 * x + textureSize) / 22);
  }
  return 0;
}

vec3 worn(vec3 colour, int x, int y, int wear) {
  constexpr vec3 grime{0.42F, 0.29F, 0.18F};
  const float age = fraction(wear, 2);
  colour = glm::mix(colour, grime, 0.55F * age * glm::smoothstep(0.45F, 0.8F, blotches(x, y + 300, 5)));
  const bool scratched = noise(x + y, y / 5) < 0.06F * age;
  return scratched ? glm::mix(colour, vec3{0.9F}, 0.5F) : colour;
}

std::size_t offsetOf(const Image& image, int x, int y) {
  return 3 * (static_cast<std::size_t>(y) * static_cast<std::size_t>(image.width) + static_cast<std::size_t>(x));
}

}  // namespace

Image paintTexture(const Theme& theme, int wear) {
  Image image = filledImage(textureSize, textureSize, glowOf(theme, wear));
  for (int x = 0; x < stripWidth * static_cast<int>(theme.surfaces.size()); ++x) {
    const Surface& surface = theme.surfaces[static_cast<std::size_t>(x / stripWidth)];
    for (int y = 0; y < textureSize; ++y) {
      const float accent = accentAt(surface.pattern, x % stripWidth, y);
      setPixel(image, x, y, worn(glm::mix(unpack(surface.colour), unpack(surface.accent), accent), x, y, wear));
    }
  }
  return image;
}

vec3 glowOf(const Theme& theme, int wear) { return unpack(theme.glow) * (1 - 0.4F * fraction(wear, 2)); }

glm::vec2 uvIn(Material material, glm::vec2 inStrip) {
  // A margin keeps a filtered lookup from reaching the next strip.
  constexpr float margin = 1.5F;
  const auto left = static_cast<float>(stripWidth * static_cast<int>(material));
  const glm::vec2 span{stripWidth - 2 * margin, textureSize - 2 * margin};
  return (glm::vec2{left + margin, margin} + inStrip * span) / float{textureSize};
}

vec3 unpack(std::uint32_t colour) { return vec3{colour >> 16U, colour >> 8U & 0xFFU, colour & 0xFFU} / 255.0F; }

vec3 pixelAt(const Image& image, int x, int y) {
  const std::uint8_t* pixel = &image.pixels[offsetOf(image, x, y)];
  return vec3{pixel[0], pixel[1], pixel[2]} / 255.0F;
}

void setPixel(Image& image, int x, int y, vec3 colour) {
  if (x < 0 || y < 0 || x >= image.width || y >= image.height) return;
  std::uint8_t* pixel = &image.pixels[offsetOf(image, x, y)];
  for (int i = 0; i < 3; ++i) pixel[i] = static_cast<std::uint8_t>(std::lrint(glm::clamp(colour[i], 0.F, 1.F) * 255));
}

Image filledImage(int width, int height, vec3 colour) {
  Image image{width, height, {}};
  image.pixels.resize(offsetOf(image, 0, height));
  setPixel(image, 0, 0, colour);
  for (std::size_t i = 3; i < image.pixels.size(); ++i) image.pixels[i] = image.pixels[i - 3];
  return image;
}

}  // namespace kit
