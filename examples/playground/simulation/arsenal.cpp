#include "playground/simulation/arsenal.hpp"

namespace playground {
namespace {

using quickswap::fullMagazine;

constexpr int bullets = 0;
constexpr int arrows = 1;
constexpr int mana = 2;

std::vector<Arm> build() {
  const kit::Table table = kit::readTable();
  const auto make = [&](const char* kind, const char* theme) {
    return kit::buildWeapon(table, table.kind(kind), table.theme(theme));
  };
  const auto melee = [&](const char* kind, const char* theme, int damage, float reach) {
    quickswap::Magazine free = fullMagazine(quickswap::noReserve, 0);
    free.cost = free.altCost = 0;
    return Arm{make(kind, theme), damage, false, reach, free};
  };
  const auto ranged = [&](const char* kind, const char* theme, int damage, const quickswap::Magazine& magazine) {
    return Arm{make(kind, theme), damage, true, 0, magazine};
  };

  quickswap::Magazine spells = fullMagazine(mana, 0);
  spells.altCost = 3;
  quickswap::Magazine bolts = fullMagazine(arrows, 3, quickswap::seconds(0.5));
  bolts.shellsPerLoad = 1;
  quickswap::Magazine darts = fullMagazine(quickswap::noReserve, 3);
  darts.thrown = true;

  return {melee("sword", "fantasy", 15, 2.2F),
          ranged("firearm", "steampunk", 10, fullMagazine(bullets, 6, quickswap::seconds(1.2))),
          ranged("staff", "eldritch", 12, spells),
          ranged("crossbow", "fantasy", 30, bolts),
          melee("axe", "frost", 25, 2.1F),
          melee("spear", "fantasy", 18, 2.9F),
          ranged("bow", "eldritch", 20, fullMagazine(arrows, 0)),
          melee("mace", "steampunk", 28, 2),
          melee("dagger", "meat", 7, 1.8F),
          ranged("thrown", "frost", 15, darts)};
}

}  // namespace

const std::vector<Arm>& arsenal() {
  static const std::vector<Arm> arms = build();
  return arms;
}

}  // namespace playground
