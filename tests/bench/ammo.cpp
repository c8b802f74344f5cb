// A WeaponSwitcher and an Ammo, with the weapons and the reserve of hand_written_ammo.hpp.
#include <quickswap/ammo.hpp>

#include "hand_written_ammo.hpp"
#include "harness.hpp"
#include "input.hpp"

namespace {

using namespace bench;

struct Gun {
  quickswap::Magazine magazine = quickswap::fullMagazine(0, 6, quickswap::seconds(1.5));
};

struct WithAmmo : TakesInput {
  struct Character {
    quickswap::WeaponSwitcher<Gun> hands{Gun{}, Gun{}, Gun{}};
    quickswap::Ammo<> ammo;
  };

  static Character spawn() {
    Character character;
    character.ammo.refill(character.hands, 0, 1'000'000);
    return character;
  }

  __attribute__((always_inline)) static void update(Character& character, const Input& input, std::uint64_t& attacks) {
    const quickswap::AmmoReport report = character.ammo.update(character.hands, input);
    for (const quickswap::Event& event : report.events) attacks += event.kind == quickswap::EventKind::attacked;
  }
};

}  // namespace

int main(int argc, char** argv) {
  return run(argc, argv, {entry<InArray<WithAmmo>, InArray<Baseline<HandWrittenAmmo<3>>>>("array")});
}
