// A weapon's texture: one upright strip for each material.
#pragma once

#include "weapon_kit/weapon.hpp"

namespace kit {

inline constexpr int textureSize = 128;

Image paintTexture(const Theme& theme, int wear);
vec3 glowOf(const Theme& theme, int wear);

// From a place in a material's strip, 0 to 1 each way, to the texture.
glm::vec2 uvIn(Material material, glm::vec2 inStrip);

vec3 unpack(std::uint32_t colour);
vec3 pixelAt(const Image& image, int x, int y);
void setPixel(Image& image, int x, int y, vec3 colour);
Image filledImage(int width, int height, vec3 colour);

}  // namespace kit
