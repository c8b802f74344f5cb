#include "playground/panels/panels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "playground/panels/diagrams.hpp"
#include "playground/panels/timeline.hpp"
#include "playground/simulation/saving.hpp"

namespace playground {
namespace {

constexpr float toolbarHeight = 43;
constexpr float sidebarWidth = 316;
constexpr float stripHeight = 226;
constexpr float switcherWidth = 256;
constexpr float slimeWidth = 346;
constexpr double messageSeconds = 6;
constexpr double newsSeconds = 2.5;

vec2 displaySize() { return {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y}; }

template <class Content>
void panel(const char* name, Area area, const Content& content, ImGuiWindowFlags flags = 0) {
  ImGui::SetNextWindowPos(toImGui(area.low));
  ImGui::SetNextWindowSize(toImGui(area.size));
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
  content();
  ImGui::End();
}

}  // namespace

Area Panels::arena() { return {{0, toolbarHeight}, displaySize() - vec2{sidebarWidth, toolbarHeight + stripHeight}}; }

void Panels::show(const Scene& scene, const Controls& controls, const Devices& devices) {
  Game& game = loop_.game;
  const vec2 corner = arena().at({1, 1});
  const float timelineWidth = corner.x - switcherWidth - slimeWidth;
  // A gap of 1 between two panels is a dark line.
  const auto inStrip = [&](float left, float width) { return Area{{left, corner.y}, {width - 1, stripHeight + 1}}; };

  panel(
      "hud", arena(), [&] { showHud(scene, controls, devices); },
      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoInputs);
  panel("switcher", inStrip(0, switcherWidth), [&] { showSwitcherDiagram(game, loop_.fraction()); });
  panel("timeline", inStrip(switcherWidth, timelineWidth), [&] { showTimeline(game, loop_.fraction()); });
  panel("slime", inStrip(corner.x - slimeWidth, slimeWidth), [&] { showSlimeDiagram(game); });
  panel("toolbar", {{0, 0}, {corner.x - 1, toolbarHeight}}, [&] { showToolbar(); });
  panel("settings", {{corner.x, 0}, {sidebarWidth + 1, displaySize().y + 1}}, [&] {
    showExports();
    if (const quickswap::Result result = settings_.show(game); !result)
      tell(fmt::format("Not changed: {}", result.message()), false);
    ImGui::Dummy({0, 6});
    ImGui::TextDisabled("Ctrl+click a slider to type a value.");
  });
  busy_ = wantKeys() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void Panels::save() {
  const Saved saved = saveScenario(loop_.game.recorder(), folder_);
  tell(saved.message, !saved.file.empty());
}

void Panels::showToolbar() {
  const auto button = [](const char* label, float width, float gap = 8) {
    const bool pressed = ImGui::Button(label, {width, 0});
    ImGui::SameLine(0, gap);
    return pressed;
  };
  if (button(loop_.paused ? "Resume###pause" : "Pause###pause", 80)) loop_.paused = !loop_.paused;
  if (button("Step", 60)) loop_.step();
  ImGui::SetNextItemWidth(170);
  ImGui::SliderFloat("slow motion", &loop_.speed, 0.02F, 1, "%.2f x",
                     ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_Logarithmic);
  ImGui::SameLine(460);
  if (button("Steal the weapon", 150)) loop_.game.steal();
  if (button("Stun", 60, 32)) loop_.game.stun();
  if (button("Restart", 80)) loop_.restart();
  const Recorder& record = loop_.game.recorder();
  const std::string length = fmt::format("{} ticks recorded{}", record.ticks(), record.full() ? ": no more fit" : "");
  canvas::text(remainingArea().at({1, 0.5F}), anchor::right, length, record.full() ? colours::refusal : colours::faint,
               Font::caption);
}

void Panels::showExports() {
  ImGui::PushStyleColor(ImGuiCol_Button, {0.2F, 0.38F, 0.72F, 1});
  if (ImGui::Button("Copy as C++", {130, 0})) copy();
  ImGui::SameLine();
  if (ImGui::Button("Save as scenario", {150, 0})) save();
  ImGui::PopStyleColor();
  ImGui::Dummy({0, 3});
}

void Panels::showHud(const Scene& scene, const Controls& controls, const Devices& devices) const {
  const Area area = arena();
  ImGui::PushClipRect(toImGui(area.low), toImGui(area.at({1, 1})), false);
  const Hud hud{loop_.game, loop_.fraction(), area, icons_};
  hud.drawLabels(scene);
  hud.drawStatus();
  hud.drawSlots();
  hud.drawKeys(devices.help());
  hud.drawWheel(controls);
  showNotices(devices.hasMouse());
  ImGui::PopClipRect();
}

void Panels::showNotices(bool gameHasMouse) const {
  vec2 top = arena().at({0.5F, 0}) + vec2{0, 66};
  const auto add = [&](const std::string& words, vec4 colour) {
    top = canvas::notice(top, arena().size.x - 80, words, colour);
  };
  if (loop_.paused) {
    add("Paused", colours::wanted);
  } else if (!gameHasMouse) {
    add("Click here to look with the mouse", colours::text);
  }
  if (ImGui::GetTime() < messageEnd_) add(message_, messageIsGood_ ? colours::alive : colours::refusal);
  const Remark& news = loop_.game.news();
  const auto fresh = static_cast<float>(std::min((news.seconds + newsSeconds - loop_.game.seconds()) * 2, 1.0));
  if (!news.text.empty() && fresh > 0) add(news.text, colours::faded(colours::text, fresh));
}

void Panels::copy() {
  const std::string code = toCpp(loop_.game.tuning());
  fmt::print("{}", code);  // a clipboard may be emptied when the window closes
  const bool copied = SDL_SetClipboardText(code.c_str()) == 0;
  tell(copied ? "Copied the settings, and printed them in the terminal"
              : fmt::format("Printed the settings in the terminal, but cannot copy them: {}", SDL_GetError()),
       copied);
}

void Panels::tell(const std::string& message, bool good) {
  std::fflush(stdout);
  fmt::print(stderr, "{}\n", message);
  message_ = message;
  messageIsGood_ = good;
  messageEnd_ = ImGui::GetTime() + messageSeconds;
}

}  // namespace playground
