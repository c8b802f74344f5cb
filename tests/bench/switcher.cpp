// A WeaponSwitcher with three default weapons.
#include <quickswap/weapon_switcher.hpp>

#include "hand_written.hpp"
#include "harness.hpp"
#include "in_crowd.hpp"
#include "input.hpp"

namespace {

using namespace bench;

template <int SlotCount>
struct Switcher : TakesInput {
  using Character = quickswap::WeaponSwitcher<int, SlotCount>;
  static constexpr auto attack = quickswap::EventKind::attacked;

  static Character spawn() {
    Character hands{0};
    for (int slot = 1; slot < SlotCount; ++slot) static_cast<void>(hands.give(slot, slot));
    return hands;
  }

  __attribute__((always_inline)) static void update(Character& hands, const Input& input, std::uint64_t& attacks) {
    for (const quickswap::Event& event : hands.update(input)) attacks += event.kind == attack;
  }
};

}  // namespace

int main(int argc, char** argv) {
  using Theirs = Baseline<HandWritten<3>>;
  return run(
      argc, argv,
      {entry<InArray<Switcher<3>>, InArray<Theirs>>("array"), entry<InArray<Switcher<64>>, InArray<Theirs>>("slots64"),
       entry<InCrowd<Switcher<3>>, InArray<Theirs>>("crowd"),
       entry<RolledBack<Switcher<3>>, RolledBack<Theirs>>("rollback")});
}
