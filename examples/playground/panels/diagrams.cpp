#include "playground/panels/diagrams.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <iterator>

#include "playground/panels/canvas.hpp"

namespace playground {
namespace {

using quickswap::Phase;
using slime::Chart;

constexpr float rounding = 7;

// Where a line from a point inside the box leaves it.
vec2 exitOf(Area box, vec2 from, vec2 direction) {
  const vec2 room = box.size / 2.0F - (from - box.middle()) * glm::sign(direction);
  const vec2 steps = room / glm::max(glm::abs(direction), 1e-6F);
  return from + direction * std::min(steps.x, steps.y);
}

// One of a pair keeps to its own side. Pointing at it tells when it is taken.
void drawEdge(Area from, Area to, bool paired, bool lit, const std::string& when) {
  const vec2 along = glm::normalize(to.middle() - from.middle());
  const vec2 aside = vec2{along.y, -along.x} * (paired ? 5.0F : 0.0F);
  const vec2 start = exitOf(from.grown(2), from.middle() + aside, along);
  const vec2 end = exitOf(to.grown(2), to.middle() + aside, -along);
  const vec2 mouse{ImGui::GetMousePos().x, ImGui::GetMousePos().y};
  const vec2 nearest = start + along * std::clamp(glm::dot(mouse - start, along), 0.0F, glm::distance(start, end));
  const bool pointed = ImGui::IsWindowHovered() && glm::distance(mouse, nearest) < 5;
  if (pointed) ImGui::SetTooltip("%s", when.c_str());
  canvas::arrow(start, end, lit || pointed ? colours::text : colours::line, lit ? 2 : 1.5F);
}

void drawState(Area box, const char* name, bool lit, vec4 colour, float progress = 1) {
  canvas::fill(box, lit ? glm::mix(colours::well, colour, 0.6F) : colours::well, rounding);
  if (lit && progress > 0) canvas::fill(box.leftPart(progress), colour, rounding);
  canvas::outline(box, colours::faded(colour, lit ? 1 : 0.45F), rounding);
  canvas::text(box.middle(), anchor::middle, name, lit ? colours::panel : colours::text);
}

Phase phaseBefore(const Game& game) {
  const auto differs = [&](const Moment& moment) { return moment.phase != game.hands().phase(); };
  const auto found = std::find_if(game.history().rbegin(), game.history().rend(), differs);
  return found != game.history().rend() ? found->phase : game.hands().phase();
}

Area boxOf(int state, Area area) {
  // By Chart's ids, as shares of the area.
  constexpr vec2 middles[]{{0.1F, 0.09F},   {0.1F, 0.52F},  {0.44F, 0.25F}, {0.85F, 0.5F}, {0.85F, 0.26F},
                           {0.85F, 0.555F}, {0.85F, 0.85F}, {0.44F, 0.62F}, {0.1F, 0.91F}};
  static_assert(std::size(middles) == Chart::stateCount, "give each of the slime's states a place");
  if (state == fsm::anyState) return Area::around(area.at({0.44F, 0.91F}), {74, 18});
  const bool parent = Chart::states[state].initial != fsm::noState;
  const bool child = Chart::states[state].parent != fsm::noState;
  return Area::around(area.at(middles[state]), parent ? vec2{104, area.size.y} : vec2{child ? 86 : 68, 27});
}

}  // namespace

void showSwitcherDiagram(const Game& game, float fraction) {
  heading("Switcher");
  const Area area = remainingArea().grown(-4);  // the boxes stand out a little
  const auto box = [&](Phase phase) {
    constexpr vec2 middles[]{{0.5F, 0.08F}, {0.84F, 0.91F}, {0.16F, 0.91F}, {0.5F, 0.57F}};  // by Phase
    return Area::around(area.at(middles[static_cast<int>(phase)]), {phase == Phase::bare ? 54 : 80, 27});
  };
  const Phase now = game.hands().phase();
  const Phase before = phaseBefore(game);
  for (const quickswap::PhaseTransition& edge : quickswap::phaseTransitions) {
    drawEdge(box(edge.from), box(edge.to), isTransition(edge.to, edge.from), edge.from == before && edge.to == now,
             edge.when);
  }
  for (const Phase phase : {Phase::ready, Phase::lowering, Phase::raising, Phase::bare}) {
    drawState(box(phase), toString(phase), phase == now, colours::of(phase), game.hands().progress(fraction));
  }
  if (const int left = game.hands().switcher().ticksLeft(); left > 0) {
    canvas::text(area.at({1, 0}) - vec2{0, 17}, anchor::right, fmt::format("ticks left: {}", left), colours::faint,
                 Font::caption);
  }
}

void showSlimeDiagram(Game& game) {
  const slime::Slime& slime = game.enemy().slime();
  heading("Slime");
  ImGui::SameLine(ImGui::GetWindowWidth() - 122);
  if (bool flags = slime.kind() == slime::Kind::flags; ImGui::Checkbox("flags slime", &flags)) {
    game.setSlimeKind(flags ? slime::Kind::flags : slime::Kind::machine);
  }
  if (ImGui::IsItemHovered()) ImGui::SetTooltip("Booleans in place of the machine. Hit it as it winds up.");

  const Area area = remainingArea().grown(-4);
  for (int state = 0; state < Chart::stateCount; ++state) {
    const Area box = boxOf(state, area);
    const bool lit = slime.isIn(state);
    if (Chart::states[state].initial == fsm::noState) {
      drawState(box, Chart::states[state].name, lit, colours::alive);
    } else {
      canvas::outline(box, lit ? colours::alive : colours::line, rounding);
      canvas::text(box.at({0.5F, 0}) + vec2{0, 14}, anchor::middle, Chart::states[state].name,
                   lit ? colours::alive : colours::faint);
    }
  }
  canvas::text(boxOf(fsm::anyState, area).middle(), anchor::middle, "any state", colours::faint, Font::caption);
  for (const Chart::Row& row : Chart::table) {
    const auto returns = [&](const Chart::Row& other) { return other.from == row.to && other.to == row.from; };
    const std::string guard = row.guardName != nullptr ? fmt::format(", if {}", row.guardName) : "";
    drawEdge(boxOf(row.from, area), boxOf(row.to, area),
             std::any_of(std::begin(Chart::table), std::end(Chart::table), returns), false,
             toString(row.event) + guard);
  }
}

}  // namespace playground
