// What the server and the clients share: the state that is predicted, a tick's command, and the step between them.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <quickswap/ammo.hpp>

namespace multiplayer {

inline constexpr int tickRate = 60;

// Every fight has these two.
enum Player : std::uint8_t { ann, bob };
inline constexpr Player players[] = {ann, bob};
template <class Item>
using PerPlayer = std::array<Item, 2>;

constexpr Player opponentOf(Player player) { return player == ann ? bob : ann; }

// The game's id for a weapon. Each has a slot of its own, so a thief always has room.
enum class Model : std::uint8_t { none, rifle, pistol, grenade, shotgun };
inline constexpr int slotCount = 4;

constexpr int slotOf(Model model) { return static_cast<int>(model) - 1; }

struct Gun {
  Model model = Model::none;
  quickswap::Magazine magazine;
};

constexpr bool operator==(const Gun& a, const Gun& b) { return a.model == b.model && a.magazine == b.magazine; }

constexpr Model modelOf(const Gun& gun) { return gun.model; }

enum AmmoType : std::uint8_t { bullets, shells, ammoTypeCount };

struct Fighter {
  quickswap::WeaponSwitcher<Gun, slotCount> hands;
  quickswap::Ammo<ammoTypeCount> ammo;
  int stunTicks = 0;
};

struct Command {
  quickswap::Input input;
  bool reload = false;
  bool grab = false;  // for the weapon in the other's hand: only the server can say what comes of it
};

inline constexpr int stunLength = tickRate;

bool operator==(const Fighter& a, const Fighter& b);

constexpr bool operator==(const Command& a, const Command& b) {
  return a.input == b.input && a.reload == b.reload && a.grab == b.grab;
}

quickswap::AmmoReport step(Fighter& fighter, const Command& command);

// Gives a new one, fully loaded. False if the fighter has one.
bool arm(Fighter& fighter, Model model);

// Ann has a rifle, a pistol and two grenades. Bob has a shotgun.
Fighter spawn(Player player);

// None for an empty slot.
Model modelIn(const Fighter& fighter, int slot);

}  // namespace multiplayer
