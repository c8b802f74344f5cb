#include "playground/panels/settings.hpp"

#include <cmath>
#include <utility>

#include "playground/panels/canvas.hpp"

namespace playground {
namespace {

namespace limits = quickswap::limits;

void explain(const char* meaning) {
  if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) ImGui::SetTooltip("%s", meaning);
}

void section(const char* title) {
  ImGui::Dummy({0, 3});
  heading(title);
}

// A preset's microseconds stay as they are until the slider moves.
void timeSlider(const char* name, quickswap::Duration& time, int mostMilliseconds, const char* meaning,
                ImGuiSliderFlags flags = 0) {
  auto count = static_cast<int>(std::lround(time.seconds() * 1000));
  if (ImGui::SliderInt(name, &count, 0, mostMilliseconds, "%d ms", flags)) time = quickswap::milliseconds(count);
  explain(meaning);
}

void speedSlider(const char* name, int& percent, const char* meaning) {
  ImGui::SliderInt(name, &percent, limits::lowestSpeed, limits::highestSpeed, "%d%%", ImGuiSliderFlags_Logarithmic);
  explain(meaning);
}

void toggle(const char* name, bool& value, const char* meaning) {
  ImGui::Checkbox(name, &value);
  explain(meaning);
}

template <class Rule>
void ruleChoice(const char* name, Rule& rule, Rule last, const char* meaning) {
  if (!ImGui::BeginCombo(name, toString(rule))) return explain(meaning);
  for (int index = 0; index <= static_cast<int>(last); ++index) {
    const auto option = static_cast<Rule>(index);
    if (ImGui::Selectable(toString(option), option == rule)) rule = option;
  }
  ImGui::EndCombo();
}

std::vector<std::pair<const char*, Tuning>> titledPresets() {
  std::vector<std::pair<const char*, Tuning>> presets{{"The kit's own", kitTuning()}};
  for (const quickswap::presets::Preset& preset : quickswap::presets::all)
    presets.emplace_back(preset.title, presetTuning(preset));
  return presets;
}

void choosePreset(Tuning& tuning) {
  static const auto presets = titledPresets();
  const char* current = "Yours";
  for (const auto& [title, preset] : presets) {
    if (preset == tuning) current = title;
  }
  if (!ImGui::BeginCombo("preset", current)) return explain("Replaces every setting below.");
  for (const auto& [title, preset] : presets) {
    if (ImGui::Selectable(title, title == current)) tuning = preset;
  }
  ImGui::EndCombo();
}

void showRules(Tuning& tuning) {
  quickswap::Config& config = tuning.config;
  int hertz = config.tickRate.ticks / config.tickRate.seconds;
  if (ImGui::SliderInt("tickRate", &hertz, limits::lowestHertz, limits::highestHertz, "%d Hz",
                       ImGuiSliderFlags_Logarithmic)) {
    config.tickRate = hertz;
  }
  explain("How often the game updates.");
  ruleChoice("tie", config.tie, quickswap::Tie::swapFirst, "An attack and a swap in the same tick.");
  ruleChoice("ownWeapon", config.ownWeapon, quickswap::OwnWeapon::reverse,
             "You ask for the weapon that is going down.");
  ruleChoice("whileRaising", config.whileRaising, quickswap::WhileRaising::reverse,
             "You ask for another during a draw.");
  timeSlider("attackBuffer", config.attackBuffer, 1000, "How long a press that comes too early is kept.");
  speedSlider("swap speed", tuning.swapSpeed, "Of every lowering and raising.");
  speedSlider("attack speed", tuning.attackSpeed, "Of every wait and swap lock.");
}

void showSpec(quickswap::WeaponSpec& spec) {
  constexpr float secondColumn = 130;
  timeSlider("lowerTime", spec.lowerTime, 1500, "To put it away.");
  timeSlider("raiseTime", spec.raiseTime, 1500, "To draw it.");
  timeSlider("attackTime", spec.attackTime, 2500, "Its wait after an attack.");
  timeSlider("altAttackTime", spec.altAttackTime, 2500, "Its wait after an alternate attack, if it has one.");
  timeSlider("swapLock", spec.swapLock, 2500, "No swap starts for this long after an attack.");
  ImGui::SliderInt("priority", &spec.priority, limits::lowestPriority, limits::highestPriority);
  explain("Higher is preferred after a pickup or a loss.");
  ImGui::SliderInt("group", &spec.group, 0, 9);
  explain("Weapons that share one key: Shift and this number. 0 is none.");
  toggle("automatic", spec.automatic, "A held trigger attacks.");
  ImGui::SameLine(secondColumn);
  toggle("inCycle", spec.inCycle, "Scrolling and the last-weapon key may land on it.");
  toggle("hasAlt", spec.hasAlt, "It has an alternate attack.");
  ImGui::SameLine(secondColumn);
  toggle("altAutomatic", spec.altAutomatic, "A held alternate trigger attacks.");
  toggle("sharesWait", spec.sharesWait, "It starts, and obeys, the one shared wait.");
}

void showLink(net::LinkSettings& link) {
  timeSlider("latency", link.latency, 1000, "One way, from you to the ghost.", ImGuiSliderFlags_AlwaysClamp);
  timeSlider("jitter", link.jitter, 200, "Each snapshot takes up to this much more or less.",
             ImGuiSliderFlags_AlwaysClamp);
  ImGui::SliderInt("loss", &link.lossPercent, 0, 100, "%d%%", ImGuiSliderFlags_AlwaysClamp);
  explain("Of the snapshots, which go once a tick.");
}

}  // namespace

quickswap::Result Settings::show(Game& game) {
  Tuning tuning = std::exchange(beingTyped_, std::nullopt).value_or(game.tuning());
  ImGui::PushItemWidth(176);
  heading("Rules");
  choosePreset(tuning);
  showRules(tuning);
  section("Weapon");
  chooseWeapon(game);
  showSpec(tuning.specs[shown_]);
  section("Ghost");
  showLink(game.link());
  ImGui::PopItemWidth();
  if (ImGui::GetIO().WantTextInput && ImGui::IsAnyItemActive()) {
    beingTyped_ = tuning;
    return {};
  }
  return tuning == game.tuning() ? quickswap::Result{} : game.tune(tuning);
}

void Settings::chooseWeapon(const Game& game) {
  // A swap in the middle of a drag must not hand the slider to another weapon.
  const Item* held = game.hands().held();
  if (held != nullptr && !ImGui::IsAnyItemActive()) shown_ = held->model;
  shown_ = pinned_.value_or(shown_);
  if (!ImGui::BeginCombo("weapon", (nameOf(shown_) + (pinned_ ? "" : " (in hand)")).c_str(),
                         ImGuiComboFlags_HeightLarge)) {
    return explain("Which weapon the controls below change.");
  }
  if (ImGui::Selectable("whichever is in hand", !pinned_)) pinned_.reset();
  for (Model model = 0; model < arsenal().size(); ++model) {
    if (ImGui::Selectable(nameOf(model).c_str(), pinned_ == model)) pinned_ = model;
  }
  ImGui::EndCombo();
}

}  // namespace playground
