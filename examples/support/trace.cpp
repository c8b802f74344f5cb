#include "support/trace.hpp"

#include <ostream>

#include "support/vocabulary.hpp"

namespace scenario {

std::string toText(const TraceLine& line, const Scenario& scenario) {
  std::string text = std::to_string(line.tick);
  if (line.rejected) return text.append(" rejected ").append(spell(*line.rejected));
  text.append(" ").append(spell(eventWords, line.event.kind));
  if (namesWeapon(line.event.kind)) text.append(" ").append(nameOf(scenario, line.weapon));
  if (isRefusal(line.event.kind)) text.append(" ").append(spell(refusalWords, line.event.reason));
  if (line.event.alt) text.append(" alt");
  return text;
}

void printTrace(const Scenario& scenario, std::ostream& out) {
  for (Runner runner{scenario}; !runner.finished() && out;) {
    for (const TraceLine& line : runner.step()) out << toText(line, scenario) << '\n';
  }
}

std::optional<Difference> firstDifference(const Scenario& scenario) {
  const std::vector<ExpectedLine>& expected = scenario.expected.value();
  auto next = expected.begin();
  for (Runner runner{scenario}; !runner.finished();) {
    for (const TraceLine& line : runner.step()) {
      const std::string actual = toText(line, scenario);
      if (next == expected.end()) return Difference{expected.empty() ? 0 : expected.back().sourceLine, "", actual};
      if (next->text != actual) return Difference{next->sourceLine, next->text, actual};
      ++next;
    }
  }
  if (next != expected.end()) return Difference{next->sourceLine, next->text, ""};
  return std::nullopt;
}

}  // namespace scenario
