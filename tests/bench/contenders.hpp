// The loop that is measured, and what runs in it. docs/performance.md gives the method.
#pragma once
#include <cstdint>
#include <cstring>
#include <quickswap/weapon_switcher.hpp>
#include <vector>

#include "hand_written.hpp"
#include "workloads.hpp"

namespace bench {

inline constexpr Workload workloads[] = {Workload::idle, Workload::combat, Workload::frantic};

inline const char* toString(Workload workload) {
  constexpr const char* names[] = {"idle", "combat", "frantic"};
  return names[static_cast<int>(workload)];
}

template <int SlotCount>
struct Quickswap {
  using Character = quickswap::WeaponSwitcher<int, SlotCount>;
  using Input = quickswap::Input;
  static constexpr int slotCount = SlotCount;

  static Character spawn() {
    Character hands{0};
    for (int slot = 1; slot < SlotCount; ++slot) static_cast<void>(hands.give(slot, slot));
    return hands;
  }

  static Input convert(Command command) {
    Input input;
    input.attackPressed = command.attackPressed;
    input.attackHeld = command.attackHeld;
    if (command.select >= 0) input.select(command.select);
    input.step(command.steps);
    return input;
  }

  static void update(Character& hands, const Input& input, std::uint64_t& attacks) {
    for (const quickswap::Event& event : hands.update(input)) {
      attacks += event.kind == quickswap::EventKind::attacked ? 1 : 0;
    }
  }
};

template <int SlotCount>
struct Baseline {
  using Character = HandWritten<SlotCount>;
  using Input = Command;
  static constexpr int slotCount = SlotCount;

  static Character spawn() { return {}; }
  static Input convert(Command command) { return command; }
  static void update(Character& hands, const Input& input, std::uint64_t& attacks) {
    attacks += hands.update(input) ? 1U : 0U;
  }
};

// Reads the input and one word of the same switchers, and does nothing else. What it sums means nothing.
template <int SlotCount>
struct Floor : Quickswap<SlotCount> {
  static void update(typename Quickswap<SlotCount>::Character& hands, const quickswap::Input& input,
                     std::uint64_t& sum) {
    std::uint32_t inputWord = 0;
    std::uint32_t stateWord = 0;
    std::memcpy(&inputWord, &input, sizeof inputWord);
    std::memcpy(&stateWord, &hands, sizeof stateWord);
    sum += inputWord ^ stateWord;
  }
};

template <class Contender>
class Crowd {
 public:
  Crowd(Workload workload, std::uint32_t characterCount) : characters_(characterCount, Contender::spawn()) {
    for (const Command command : makeTape(workload, Contender::slotCount)) tape_.push_back(Contender::convert(command));
  }

  // Returns the number of attacks. Out of line, so that it is the same code wherever it is measured from.
  __attribute__((noinline)) std::uint64_t play(std::uint32_t tickCount) {
    const typename Contender::Input* const tape = tape_.data();
    const std::uint32_t end = tick_ + tickCount;
    std::uint64_t attacks = 0;
    for (std::uint32_t tick = tick_; tick != end; ++tick) {
      std::uint32_t number = 0;
      for (typename Contender::Character& character : characters_) {
        Contender::update(character, tape[(tapeStart(number++) + tick) % tapeLength], attacks);
      }
    }
    tick_ = end;
    return attacks;
  }

 private:
  std::vector<typename Contender::Character> characters_;
  std::vector<typename Contender::Input> tape_;
  std::uint32_t tick_ = 0;
};

}  // namespace bench
