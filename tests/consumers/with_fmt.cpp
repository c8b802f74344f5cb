// A game that asks for the formatters, and brings its own fmt.
#include <fmt/format.h>

#include <quickswap/format.hpp>
#include <quickswap/weapon_switcher.hpp>

int main() {
  quickswap::WeaponSwitcher<int> hands{7};
  return fmt::format("{}", hands.update({})) == "[equipped #1 in slot 0, ready #1 in slot 0]" ? 0 : 1;
}
