#include "support/writer.hpp"

#include <fmt/format.h>

#include <quickswap/setting_text.hpp>

#include "support/vocabulary.hpp"

namespace scenario {
namespace {

std::string writeValue(SpecChange change) {
  return change.key == Key::alt && change.value == noAlt ? "no" : settingText(specKeyOf(change.key), change.value);
}

std::string writeAction(const Line& line, const std::vector<std::string>& names) {
  std::string text{spell(line.verb)};
  const auto add = [&](std::string_view word) {
    if (!word.empty()) text.append(" ").append(word);
  };
  add(spell(blockWords, line.verb));
  add(spell(ruleWords, line.verb));
  if (takesSlot(line.verb)) add(std::to_string(line.a));
  switch (line.verb) {
    case Verb::group:
    case Verb::step:
      add(std::to_string(line.a));
      break;
    case Verb::move:
      add(std::to_string(line.b));
      break;
    case Verb::suggestIfBetter:
      add("if-better");
      break;
    case Verb::usable:
      add(spell(yesNoWords, (line.b & mainMark) != 0));
      add(spell(yesNoWords, (line.b & altMark) != 0));
      break;
    case Verb::lock:
    case Verb::ruleBuffer:
      add(writeValue({Key::lock, line.a}));
      break;
    case Verb::speed:
      add(fmt::format("{} {}", line.a, line.b));
      break;
    case Verb::rate:
      add(writeRate({line.a, line.b}));
      break;
    case Verb::ruleTie:
      add(spell(tieWords, static_cast<quickswap::Tie>(line.a)));
      break;
    case Verb::ruleOwnWeapon:
      add(spell(ownWeaponWords, static_cast<quickswap::OwnWeapon>(line.a)));
      break;
    case Verb::ruleWhileRaising:
      add(spell(whileRaisingWords, static_cast<quickswap::WhileRaising>(line.a)));
      break;
    default:
      break;
  }
  if (line.name != noName) add(names[line.name]);
  for (const SpecChange change : line.changes)
    add(fmt::format("{}={}", spell(keyWords, change.key), writeValue(change)));
  return text + '\n';
}

}  // namespace

std::string write(const Scenario& scenario) {
  std::string text;
  const std::vector<Line> settings = settingLines(scenario.config);
  const std::vector<Line> defaults = settingLines({});
  for (std::size_t i = 0; i < settings.size(); ++i) {
    if (settings[i].verb == Verb::rate || settings[i].a != defaults[i].a) text += writeAction(settings[i], {});
  }
  for (const Line& line : scenario.lines) {
    text += line.first == line.last ? fmt::format("{} ", line.first) : fmt::format("{}..{} ", line.first, line.last);
    text += writeAction(line, scenario.names);
  }
  if (scenario.end) text += fmt::format("end {}\n", *scenario.end);
  if (scenario.expected) {
    text += "expect\n";
    for (const ExpectedLine& line : *scenario.expected) text.append(line.text).append("\n");
  }
  return text;
}

std::string writeRate(quickswap::TickRate rate) {
  return rate.seconds == 1 ? std::to_string(rate.ticks) : fmt::format("{}/{}", rate.ticks, rate.seconds);
}

}  // namespace scenario
