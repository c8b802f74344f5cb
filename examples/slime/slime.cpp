#include "slime/slime.hpp"

namespace slime {

Slime::Slime(Kind brainKind, Point home) : body_(home) { setKind(brainKind); }

Report Slime::update(const Senses& senses) {
  body_.sense(senses);
  Report report;
  report.changes = std::visit([&](auto& brain) { return brain.update(body_, senses.damage > 0); }, brain_);
  for (const quickswap::Event& event : body_.hands.update(body_.input.consume(), blocks())) {
    if (event.kind == quickswap::EventKind::attacked) report.attacked = true;
  }
  return report;
}

void Slime::setKind(Kind brainKind) {
  if (brainKind == Kind::machine) {
    brain_ = MachineBrain{};
  } else {
    brain_ = FlagsBrain{};
  }
  body_.animation = Animation::idle;
  if (body_.health == 0) std::visit([&](auto& brain) { brain.update(body_, true); }, brain_);
}

quickswap::Result Slime::setTickRate(quickswap::TickRate rate) {
  quickswap::Config config = body_.hands.config();
  config.tickRate = rate;
  return body_.hands.configure(config);
}

quickswap::Blocks Slime::blocks() const {
  return std::visit([](const auto& brain) { return brain.blocks(); }, brain_);
}

bool Slime::isIn(int state) const {
  return std::visit([state](const auto& brain) { return brain.isIn(state); }, brain_);
}

std::string Slime::label() const {
  std::string text;
  for (int state = 0; state < Chart::stateCount; ++state) {
    if (!isIn(state)) continue;
    if (!text.empty()) text += Chart::states[state].parent == fsm::noState ? " + " : "/";
    text += Chart::states[state].name;
  }
  return text;
}

std::string diagram() {
  std::string text;
  fsm::writeMermaid<Chart>([&](const char* piece) { text += piece; });
  return text;
}

}  // namespace slime
