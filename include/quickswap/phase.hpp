// The four phases, and the one list of legal changes between them.
#pragma once
#include <cstdint>

#include "base/names.hpp"

namespace quickswap {

enum class Phase : std::uint8_t { ready, lowering, raising, bare };

constexpr const char* toString(Phase phase) { return detail::nameAt(phase, {"ready", "lowering", "raising", "bare"}); }

struct PhaseTransition {
  Phase from;
  Phase to;
  const char* when;
};

// The diagram in the docs is drawn from this. `equipNow` and `holsterNow` are not here: they start the machine afresh.
inline constexpr PhaseTransition phaseTransitions[] = {
    {Phase::ready, Phase::lowering, "a swap starts"},
    {Phase::lowering, Phase::raising, "the old weapon is away, or turns back"},
    {Phase::raising, Phase::ready, "the new weapon is drawn"},
    {Phase::raising, Phase::lowering, "the draw turns back"},
    {Phase::ready, Phase::bare, "the weapon is lost"},
    {Phase::lowering, Phase::bare, "a holster ends, or the weapon or target is lost"},
    {Phase::raising, Phase::bare, "the weapon is lost"},
    {Phase::bare, Phase::raising, "a weapon is drawn"},
};

constexpr bool isTransition(Phase from, Phase to) {
  for (const PhaseTransition& transition : phaseTransitions) {
    if (transition.from == from && transition.to == to) return true;
  }
  return false;
}

}  // namespace quickswap
