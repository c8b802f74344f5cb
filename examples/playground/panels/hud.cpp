#include "playground/panels/hud.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>

namespace playground {
namespace {

using colours::faded;

constexpr vec2 slotSize{84, 92};
constexpr float slotGap = 6;
constexpr float margin = 14;

// "4 / 24" is the magazine and the reserve.
std::string ammoOf(const quickswap::Magazine& magazine, const Ammo& ammo) {
  const int spare = ammo.reserve(magazine.type).rounds;
  if (magazine.cost == 0) return "";
  if (magazine.type == quickswap::noReserve) return std::to_string(magazine.rounds);
  return magazine.capacity == 0 ? std::to_string(spare) : fmt::format("{} / {}", magazine.rounds, spare);
}

std::string handsOf(const Switcher& hands) {
  const Item* wanted = hands.weapon(hands.wantedSlot());
  std::string words = toString(hands.phase());
  if (hands.held() != nullptr) words += " " + nameOf(hands.held()->model);
  if (hands.wantsEmptyHands()) return words + "  ·  wants empty hands";
  return hands.wantedSlot() == hands.heldSlot() || wanted == nullptr ? words
                                                                     : words + "  ·  wants " + nameOf(wanted->model);
}

}  // namespace

void Hud::drawLabels(const Scene& scene) const {
  const auto onScreen = [&](vec2 place, float height) -> std::optional<vec2> {
    const vec4 clip = scene.worldToClip * vec4{above(place, height), 1};
    if (clip.w < 0.1F) return std::nullopt;
    return area.at(vec2{clip.x, -clip.y} / clip.w / 2.0F + 0.5F);
  };
  if (const std::optional<vec2> place = onScreen(cratePlace, 1))
    canvas::tag(*place, "ammo", colours::wanted, Font::caption);
  if (const std::optional<vec2> place = onScreen(ghostPlace, 0.45F)) {
    canvas::tag(*place, "you, as others see you", rgb(0x9fe4ff), Font::caption);
  }
  if (const std::optional<vec2> place = onScreen(game.enemy().place(fraction), 1.45F)) {
    const slime::Slime& slime = game.enemy().slime();
    canvas::tag(*place - vec2{0, 24}, slime.label(), colours::text, Font::large);
    canvas::bar(Area::around(*place - vec2{0, 4}, {64, 5}), kit::fraction(slime.body().health, slime::fullHealth),
                colours::alive);
  }
}

void Hud::drawSlots() const {
  const vec2 first = area.at({0, 1}) + vec2{margin, -margin - slotSize.y};
  for (int slot = 0; slot < slotCount; ++slot) {
    drawSlot(slot, {first + vec2{(slotSize.x + slotGap) * static_cast<float>(slot), 0}, slotSize});
  }
  std::string words = handsOf(game.hands());
  if (game.ammo().reloading()) words += "  ·  reloading";
  if (game.stunned()) words += "  ·  stunned";
  const auto tagAbove = [&](float height, const std::string& text, vec4 colour) {
    canvas::tag(first + vec2{canvas::sizeOf(text, Font::normal).x / 2 + 8, -height}, text, colour);
  };
  tagAbove(19, words, colours::of(game.hands().phase()));
  // It dims, but stays to be read.
  const Remark& refusal = game.refusal();
  if (!refusal.text.empty())
    tagAbove(47, refusal.text, game.seconds() - refusal.seconds < 3 ? colours::refusal : colours::faint);
}

void Hud::drawSlot(int slot, Area box) const {
  const Switcher& hands = game.hands();
  const Item* item = hands.weapon(slot);
  const bool held = slot == hands.heldSlot();
  canvas::fill(box, faded(colours::glass, item != nullptr ? 1.1F : 0.5F), 8);
  canvas::text(box.low + vec2{8, 12}, anchor::left, std::to_string(slot + 1), colours::faint, Font::caption);
  if (item == nullptr) return;

  const bool usable = hands.usable(slot);
  canvas::icon(Area::around(box.at({0.5F, 0.44F}), vec2{48}), icons[item->model], usable ? 1 : 0.35F);
  canvas::text(box.at({1, 0}) + vec2{-7, 12}, anchor::right, ammoOf(item->magazine, game.ammo()),
               usable ? colours::text : colours::refusal, Font::caption);
  canvas::text(box.at({0.5F, 0.79F}), anchor::middle, nameOf(item->model), held ? colours::text : colours::faint,
               Font::caption);
  const Area gauge = Area::around(box.at({0.5F, 0.915F}), {box.size.x - 18, 4});
  if (held && game.ammo().reloading()) {
    canvas::bar(gauge, game.ammo().reloadProgress(fraction), colours::text);
  } else if (hands.waitTicks(slot) > 0) {
    canvas::bar(gauge, 1 - hands.waitProgress(slot, fraction), colours::wait);
  }
  if (held || slot == hands.wantedSlot())
    canvas::outline(box, held ? colours::of(hands.phase()) : colours::wanted, 8, 2.5F);
}

void Hud::drawStatus() const {
  const float hurt = 1 - game.hand(fraction).hurt;
  canvas::fill(area, faded(colours::refusal, 0.22F * hurt));
  canvas::disc(area.middle(), 3.5F, colours::glass);
  canvas::disc(area.middle(), 2, colours::text);
  const float wait = game.hands().waitProgress(game.hands().heldSlot(), fraction);
  if (wait < 1) canvas::arc(area.middle(), 11, {wait, 1}, colours::wait, 2.5F);
}

void Hud::drawWheel(const Controls& controls) const {
  if (!controls.wheel().isOpen()) return;
  constexpr float radius = 128;
  constexpr float halfSector = 0.5F / slotCount - 0.004F;
  for (int slot = 0; slot < slotCount; ++slot) {
    const float turns = kit::fraction(slot, slotCount);
    const bool lit = slot == controls.wheel().highlightedSlot();
    canvas::arc(area.middle(), radius, {turns - halfSector, turns + halfSector},
                lit ? faded(colours::accent, 0.9F) : faded(colours::glass, 1.15F), 108);
    const vec2 middle =
        area.middle() + radius * vec2{std::sin(turns * kit::fullTurn), -std::cos(turns * kit::fullTurn)};
    const Item* item = game.hands().weapon(slot);
    if (item != nullptr)
      canvas::icon(Area::around(middle - vec2{0, 9}, vec2{58}), icons[item->model],
                   game.hands().usable(slot) ? 1 : 0.35F);
    canvas::text(middle + vec2{0, item != nullptr ? 30 : 0}, anchor::middle,
                 item != nullptr ? nameOf(item->model) : "empty", item != nullptr ? colours::text : colours::faint,
                 Font::caption);
  }
  canvas::disc(area.middle() + controls.pointer() * vec2{62, -62}, 6, colours::wanted);
}

void Hud::drawKeys(const std::vector<KeyHelp>& keys) const {
  constexpr float lineHeight = 24;
  const vec2 start = area.low + vec2{margin, margin + 6};
  vec2 place = start;
  for (const KeyHelp& help : keys) {
    const float keyWidth = canvas::sizeOf(help.key, Font::caption).x + 12;
    const float width = keyWidth + canvas::sizeOf(help.meaning, Font::caption).x + 12;
    if (place.x + width > area.at({1, 0}).x - margin) place = {start.x, place.y + lineHeight};
    canvas::fill({place - vec2{0, 10}, {width, 20}}, faded(colours::glass, 0.6F), 5);
    canvas::fill({place - vec2{0, 10}, {keyWidth, 20}}, colours::glass, 5);
    canvas::text(place + vec2{6, 0}, anchor::left, help.key, colours::wanted, Font::caption);
    canvas::text(place + vec2{keyWidth + 5, 0}, anchor::left, help.meaning, colours::text, Font::caption);
    place.x += width + 5;
  }
}

}  // namespace playground
