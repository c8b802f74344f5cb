#include "playground/panels/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "playground/panels/canvas.hpp"

namespace playground {
namespace {

using quickswap::Phase;

constexpr int rowCount = slotCount + 2;
constexpr float nameWidth = 84;
constexpr vec4 none{0};

// One row. Now is at its right edge.
struct Track {
  const std::deque<Moment>& history;
  double now;
  Area area;

  float xOf(double seconds) const {
    return area.at({std::max(static_cast<float>(1 - (now - seconds) / historySeconds), 0.0F), 0}).x;
  }

  // One bar for each run of ticks with one colour. `top` and `bottom` are shares of the row's height.
  void paint(float top, float bottom, const std::function<vec4(const Moment&)>& colourOf) const {
    for (auto first = history.begin(); first != history.end();) {
      const vec4 colour = colourOf(*first);
      const auto end = std::find_if(first, history.end(), [&](const Moment& next) { return colourOf(next) != colour; });
      const float left = xOf(first->start);
      const float width = std::max(xOf(std::prev(end)->end) - left, 2.0F);
      canvas::fill({{left, area.at({0, top}).y}, {width, area.size.y * (bottom - top)}}, colour);
      first = end;
    }
  }
};

void drawLegend(vec2 right) {
  const std::pair<const char*, vec4> entries[]{{"refused", colours::refusal},
                                               {"request", colours::wanted},
                                               {"attack", colours::text},
                                               {"wait", colours::wait},
                                               {"raising", colours::of(Phase::raising)},
                                               {"lowering", colours::of(Phase::lowering)},
                                               {"ready", colours::alive}};
  for (const auto& [name, colour] : entries) {
    canvas::text(right, anchor::right, name, colour, Font::caption);
    right.x -= canvas::sizeOf(name, Font::caption).x + 9;
  }
}

void drawInput(const Track& track) {
  track.paint(0, 1, [](const Moment& m) { return m.stunned ? colours::faded(colours::refusal, 0.3F) : none; });
  track.paint(0.3F, 0.7F, [](const Moment& m) { return m.trigger ? colours::faint : none; });
  track.paint(0, 1, [](const Moment& m) { return m.refused ? colours::refusal : m.asked ? colours::wanted : none; });
}

void drawSlot(const Track& track, int slot) {
  track.paint(0, 1, [&](const Moment& m) {
    return m.heldSlot == slot ? colours::faded(colours::of(m.phase), m.reloading ? 0.35F : 0.85F) : none;
  });
  track.paint(0.6F, 1, [&](const Moment& m) { return (m.waiting >> slot & 1U) != 0 ? colours::wait : none; });
  track.paint(-0.1F, 1.1F, [&](const Moment& m) { return m.attackedSlot == slot ? colours::text : none; });
}

}  // namespace

void showTimeline(const Game& game, float fraction) {
  heading("Timeline");
  const Area area = remainingArea();
  drawLegend(area.at({1, 0}) - vec2{0, 17});
  const float pitch = (area.size.y - 14) / rowCount;
  const auto trackAt = [&](int row, const std::string& name, bool lit) {
    const vec2 low = area.low + vec2{0, pitch * static_cast<float>(row)};
    const Area lane{low + vec2{nameWidth, 0}, {area.size.x - nameWidth, pitch - 4}};
    canvas::text({low.x, lane.middle().y}, anchor::left, name, lit ? colours::text : colours::faint, Font::caption);
    canvas::fill(lane, colours::well);
    return Track{game.history(), game.seconds(fraction), lane};
  };

  const Track input = trackAt(0, "input", false);
  drawInput(input);
  for (int slot = 0; slot < slotCount; ++slot) {
    const Item* item = game.hands().weapon(slot);
    const std::string name = fmt::format("{} {}", slot + 1, item != nullptr ? nameOf(item->model) : "");
    drawSlot(trackAt(slot + 1, name, slot == game.hands().heldSlot()), slot);
  }
  trackAt(rowCount - 1, "ghost", false).paint(0, 1, [](const Moment& m) {
    return m.ghostPhase == Phase::bare ? none : colours::faded(colours::of(m.ghostPhase), 0.6F);
  });

  const float bottom = area.low.y + pitch * rowCount;
  for (auto second = static_cast<int>(input.now); second >= 0 && second > input.now - historySeconds; --second) {
    const float x = input.xOf(second);
    canvas::line({x, area.low.y}, {x, bottom}, colours::faded(colours::panel, 0.6F));
    canvas::text({x, bottom + 7}, anchor::right, fmt::format("{} s", second), colours::faint, Font::caption);
  }
}

}  // namespace playground
