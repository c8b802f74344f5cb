#include "weapon_kit/sheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <stb_easy_font.h>
#include <stb_image_write.h>

#include <algorithm>
#include <glm/gtc/color_space.hpp>

#include "weapon_kit/render.hpp"
#include "weapon_kit/texture.hpp"

namespace kit {
namespace {

constexpr int gap = 12;
constexpr int textScale = 2;
constexpr int lineHeight = 16 * textScale;

void fillRectangle(Image& image, glm::ivec2 from, glm::ivec2 to, vec3 colour) {
  for (int y = from.y; y < to.y; ++y) {
    for (int x = from.x; x < to.x; ++x) setPixel(image, x, y, colour);
  }
}

int widthOf(std::string text) { return stb_easy_font_width(text.data()) * textScale; }

void write(Image& image, glm::ivec2 at, std::string text, vec3 ink) {
  struct Corner {
    glm::vec2 place;
    std::array<float, 2> unused;
  };
  std::vector<std::array<Corner, 4>> quads(16 * text.size());
  const auto bytes = static_cast<int>(quads.size() * sizeof quads[0]);
  quads.resize(static_cast<std::size_t>(stb_easy_font_print(0, 0, text.data(), nullptr, quads.data(), bytes)));
  for (const auto& quad : quads) {
    fillRectangle(image, at + glm::ivec2{quad[0].place} * textScale, at + glm::ivec2{quad[2].place} * textScale, ink);
  }
}

vec3 inkOn(vec3 ground) {
  constexpr vec3 pale{0.78F};
  constexpr vec3 dark{0.1F};
  const auto contrast = [&](vec3 ink) {
    return contrastOf(glm::convertSRGBToLinear(ink), glm::convertSRGBToLinear(ground));
  };
  return contrast(pale) > contrast(dark) ? pale : dark;
}

void paste(Image& image, glm::ivec2 at, const Image& piece) {
  for (int y = 0; y < piece.height; ++y) {
    for (int x = 0; x < piece.width; ++x) setPixel(image, at.x + x, at.y + y, pixelAt(piece, x, y));
  }
}

// The nearest view, with the two far ones in a column beside it.
Image cellOf(const Weapon& weapon, vec3 ground) {
  const Image nearest = render(weapon, sheetDistances[0], ground).image;
  const Image middle = render(weapon, sheetDistances[1], ground).image;
  const Image furthest = render(weapon, sheetDistances[2], ground).image;
  const int stack = middle.height + gap + furthest.height;
  const int left = nearest.width + gap;
  Image cell = filledImage(left + middle.width, std::max(nearest.height, stack), ground);
  paste(cell, {0, cell.height - nearest.height}, nearest);
  paste(cell, {left, cell.height - stack}, middle);
  paste(cell, {left + (middle.width - furthest.width) / 2, cell.height - furthest.height}, furthest);
  return cell;
}

}  // namespace

Image drawSheet(const std::vector<Weapon>& weapons, std::size_t columns, vec3 ground) {
  const vec3 ink = inkOn(ground);
  const std::string caption = fmt::format("at {} m", fmt::join(sheetDistances, ", "));
  std::vector<Image> cells;
  std::vector<int> widths(columns);
  int rowHeight = 0;
  int titleWidth = 0;
  for (const Weapon& weapon : weapons) {
    int& width = widths[cells.size() % columns];
    const Image& cell = cells.emplace_back(cellOf(weapon, ground));
    width = std::max({width, cell.width + 2 * gap, widthOf(weapon.kind) + 2 * gap});
    rowHeight = std::max(rowHeight, cell.height + 2 * lineHeight + gap);
    titleWidth = std::max(titleWidth, widthOf(weapon.theme + ", " + caption) + 2 * gap);
  }
  std::vector<int> lefts{0};
  for (const int width : widths) lefts.push_back(lefts.back() + width);

  const auto rows = static_cast<int>(weapons.size() / columns);
  Image sheet = filledImage(std::max(lefts.back(), titleWidth), rows * rowHeight, ground);
  for (std::size_t i = 0; i < weapons.size(); ++i) {
    const std::size_t column = i % columns;
    const int top = static_cast<int>(i / columns) * rowHeight;
    const int floor = top + rowHeight - lineHeight;
    if (column == 0) {
      fillRectangle(sheet, {0, top}, {sheet.width, top + lineHeight}, glm::mix(ground, ink, 0.12F));
      write(sheet, {gap, top + gap / 2}, weapons[i].theme + ", " + caption, ink);
    }
    const int middle = lefts[column] + widths[column] / 2;
    paste(sheet, {middle - cells[i].width / 2, floor - cells[i].height}, cells[i]);
    write(sheet, {middle - widthOf(weapons[i].kind) / 2, floor + gap / 2}, weapons[i].kind, ink);
  }
  return sheet;
}

std::string toPng(const Image& image) {
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
  };
  if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 3, image.pixels.data(), 0) == 0) {
    throw std::runtime_error{"there is not enough memory to encode a PNG"};
  }
  return bytes;
}

}  // namespace kit
