#include "support/text.hpp"

#include <array>

namespace scenario {
namespace {

constexpr bool within(char32_t character, char32_t low, char32_t high) { return character >= low && character <= high; }

void appendUtf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const unsigned tail = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
  text += static_cast<char>((0xFF80U >> tail) | (character >> (6 * tail)));
  for (unsigned i = tail; i-- > 0;) text += static_cast<char>(0x80U | ((character >> (6 * i)) & 0x3FU));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return bigEndian ? first << 8U | second : second << 8U | first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t character = unit(at);
    if (within(character, 0xD800, 0xDBFF) && at + 3 < bytes.size() && within(unit(at + 2), 0xDC00, 0xDFFF)) {
      at += 2;
      character = 0x10000 + ((character - 0xD800) << 10U) + (unit(at) - 0xDC00);
    }
    appendUtf8(text, character);
  }
  if (bytes.size() % 2 != 0) text += '\xFF';  // half a character
  return text;
}

std::string toUtf8(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 2);
  if (start.size() == 2) {
    // Without a byte-order mark, the zero half of the first character gives UTF-16 away.
    if (start == "\xFF\xFE" || (start[0] != 0 && start[1] == 0)) return fromUtf16(bytes, false);
    if (start == "\xFE\xFF" || (start[0] == 0 && start[1] != 0)) return fromUtf16(bytes, true);
  }
  return std::string{bytes};
}

std::size_t widthOf(char32_t c) {
  if (within(c, 0x300, 0x36F) || within(c, 0x200B, 0x200F) || within(c, 0xFE00, 0xFE0F)) return 0;
  const bool wide = within(c, 0x1100, 0x115F) || within(c, 0x2E80, 0xA4CF) || within(c, 0xAC00, 0xD7A3) ||
                    within(c, 0xF900, 0xFAFF) || within(c, 0xFF01, 0xFF60) || within(c, 0x1F300, 0x1FAFF) ||
                    within(c, 0x20000, 0x3FFFD);
  return wide ? 2 : 1;
}

}  // namespace

std::string decodeText(std::string_view bytes) {
  std::string text = toUtf8(bytes);
  std::size_t kept = 0;
  char previous = 0;
  for (const char byte : text) {
    if (byte != '\n' || previous != '\r') text[kept++] = byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  text.resize(kept);
  return text;
}

char32_t takeCharacter(std::string_view& text) {
  const char32_t lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t tail = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (!within(lead, 0xC2, 0xF4) || text.size() < tail) return notText;
  char32_t character = lead & (0x3FU >> tail);
  for (const char byte : text.substr(0, tail)) {
    const char32_t bits = static_cast<unsigned char>(byte);
    if (!within(bits, 0x80, 0xBF)) return notText;
    character = character << 6U | (bits & 0x3FU);
  }
  constexpr std::array<char32_t, 4> lowest{0, 0x80, 0x800, 0x10000};
  if (!within(character, lowest[tail], 0x10FFFF) || within(character, 0xD800, 0xDFFF)) return notText;
  text.remove_prefix(tail);
  return character;
}

bool isSpace(char32_t c) {
  return c == ' ' || within(c, '\t', '\r') || c == 0xA0 || within(c, 0x2000, 0x200B) || c == 0x202F || c == 0x205F ||
         c == 0x3000 || c == 0xFEFF;
}

bool isControl(char32_t character) { return character < 0x20 || within(character, 0x7F, 0x9F); }

std::size_t displayWidth(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += widthOf(takeCharacter(text));
  return width;
}

std::string shortened(std::string_view text, std::size_t width) {
  std::size_t used = 0;
  std::size_t cut = 0;
  for (std::string_view rest = text; !rest.empty();) {
    used += widthOf(takeCharacter(rest));
    if (used > width) return std::string{text.substr(0, cut)} + "...";
    if (used + 3 <= width) cut = text.size() - rest.size();
  }
  return std::string{text};
}

}  // namespace scenario
