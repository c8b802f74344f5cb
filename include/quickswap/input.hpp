// What an update is told: the player's input, and the game's blocks.
#pragma once
#include <cstdint>
#include <cstring>

#include "base/names.hpp"
#include "base/numbers.hpp"
#include "limits.hpp"

namespace quickswap {

// The game's word, for one tick only.
struct Blocks {
  bool attack = false;  // no attack: stunned, dead
  bool swap = false;    // no request from the player: stunned, mid-combo
  bool busy = false;    // not yet: reloading. An early press can be kept, and the player can still swap
};

constexpr bool operator==(Blocks a, Blocks b) { return a.attack == b.attack && a.swap == b.swap && a.busy == b.busy; }
constexpr bool operator!=(Blocks a, Blocks b) { return !(a == b); }

enum class Pick : std::uint8_t { none, slot, last, group, holster };

constexpr const char* toString(Pick pick) { return detail::nameAt(pick, {"none", "slot", "last", "group", "holster"}); }

// One tick's input. A bot or a packet fills the fields afresh each tick; any values are safe.
// For a player, keep one Input, call the helpers whenever the platform reports something, and `consume` it each tick.
struct Input {
  // What `select` and `selectGroup` make of a number out of range.
  static constexpr std::int8_t invalidTarget = -1;

  bool attackPressed : 1;
  bool attackHeld : 1;
  bool altPressed : 1;
  bool altHeld : 1;
  std::uint8_t reserved : 4;  // named, so that all four bytes have a known value
  Pick pick = Pick::none;
  std::int8_t target = 0;  // the slot or the group that `pick` names
  std::int8_t steps = 0;   // taken after the pick: forward if above 0, back if below

  constexpr Input() : attackPressed(false), attackHeld(false), altPressed(false), altHeld(false), reserved(0) {}

  constexpr void pressAttack() { attackPressed = true; }
  constexpr void holdAttack(bool down) { attackHeld = down; }
  // For a polled button: holds, and presses on the rising edge.
  constexpr void trackAttack(bool down) {
    if (down && !attackHeld) pressAttack();
    holdAttack(down);
  }

  constexpr void pressAlt() { altPressed = true; }
  constexpr void holdAlt(bool down) { altHeld = down; }
  constexpr void trackAlt(bool down) {
    if (down && !altHeld) pressAlt();
    holdAlt(down);
  }

  // Each of these four replaces an earlier pick and earlier steps.
  constexpr void select(int slot) { setPick(Pick::slot, slot, limits::mostSlots - 1); }
  constexpr void selectGroup(int group) { setPick(Pick::group, group, limits::highestGroup); }
  constexpr void selectLast() { setPick(Pick::last); }
  constexpr void holster() { setPick(Pick::holster); }

  // Adds to the steps, which stop at -127 and 127.
  constexpr void step(int count) {
    const std::int64_t sum = std::int64_t{steps} + count;
    steps = static_cast<std::int8_t>(detail::clamped<std::int64_t>(sum, -limits::mostSteps, limits::mostSteps));
  }

  // Returns the input and clears all but the held triggers: a frame that runs no tick loses no press, and one that runs
  // four repeats none.
  [[nodiscard]] constexpr Input consume() {
    const Input taken = *this;
    *this = {};
    attackHeld = taken.attackHeld;
    altHeld = taken.altHeld;
    return taken;
  }

 private:
  constexpr void setPick(Pick kind, int number = 0, int highest = 0) {
    pick = kind;
    target = detail::within(number, 0, highest) ? static_cast<std::int8_t>(number) : invalidTarget;
    steps = 0;
  }
};

static_assert(sizeof(Input) == 4);

/// An input as one word, to test against `WeaponSwitcher::wakingBits`. The order of its bits differs between platforms.
inline std::uint32_t bitsOf(Input input) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &input, sizeof bits);
  return bits;
}

constexpr bool operator==(Input a, Input b) {
  return a.attackPressed == b.attackPressed && a.attackHeld == b.attackHeld && a.altPressed == b.altPressed &&
         a.altHeld == b.altHeld && a.pick == b.pick && a.target == b.target && a.steps == b.steps;
}
constexpr bool operator!=(Input a, Input b) { return !(a == b); }

}  // namespace quickswap
