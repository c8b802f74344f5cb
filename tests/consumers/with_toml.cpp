// A game that reads weapon files, and brings its own toml++. With SECOND_HALF this is another file of the same game,
// which may be built with other flags.
#include <toml++/toml.h>

#include <quickswap/toml.hpp>

namespace {

bool readsAndRefuses() {
  const quickswap::TableResult good = quickswap::parseWeaponTable("[weapon.pistol]\ngame.damage = 9");
  const quickswap::TableResult broken = quickswap::parseWeaponTable("\n[weapon", "guns.toml");
  return good.table.game(good.table.weapon("pistol"), "damage") > 8 && broken.error.find("guns.toml:2: ") == 0;
}

}  // namespace

bool secondHalfWorks();

#ifdef SECOND_HALF
bool secondHalfWorks() { return readsAndRefuses(); }
#else
int main() { return readsAndRefuses() && secondHalfWorks() ? 0 : 1; }
#endif
