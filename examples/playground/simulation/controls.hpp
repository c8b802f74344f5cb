// From buttons, sticks and a mouse to the game's input. It knows no key codes.
#pragma once
#include <quickswap/weapon_wheel.hpp>
#include <set>
#include <utility>

#include "playground/simulation/loop.hpp"

namespace playground {

enum class Action {
  forward,
  back,
  left,
  right,
  attack,
  alt,
  wheel,
  last,
  next,
  previous,
  reload,
  mode,
  drop,
  holster,
  pause,
  step
};

enum class Device { keyboardAndMouse, gamepad };

class Controls {
 public:
  explicit Controls(Loop& loop) : loop_(loop) {}

  // An action is held for as long as either device holds it.
  void set(Action action, Device device, bool down);
  void selectSlot(int slot) { loop_.controls.input.select(slot); }
  void selectGroup(int group) { loop_.controls.input.selectGroup(group); }
  void scroll(int steps) { loop_.controls.input.step(steps); }

  // To the right and up. The mouse points in the weapon wheel while that is open, and otherwise looks, if it `looks`.
  void moveMouse(glm::vec2 pixels, bool looks);
  // To the right and up, from -1 to 1.
  void setSticks(glm::vec2 walk, glm::vec2 look);

  // Lets go of all that the device holds. An open wheel shuts with no pick.
  void release(Device device);

  // Once a frame, before the loop advances.
  void advance(double frameSeconds);

  const quickswap::WeaponWheel& wheel() const { return wheel_; }
  int wheelSlots() const { return wheelSlots_; }
  // Where the wheel is pointed at, at most 1 from its middle.
  glm::vec2 pointer() const { return lookStick_ != glm::vec2{} ? lookStick_ : mousePointer_; }

 private:
  bool held(Action action) const;
  void press(Action action);
  void follow();

  Loop& loop_;
  std::set<std::pair<Action, Device>> held_;
  int wheelSlots_ = slotCount;
  quickswap::WeaponWheel wheel_{slotCount};
  glm::vec2 mousePointer_{};
  glm::vec2 walkStick_{};
  glm::vec2 lookStick_{};
};

}  // namespace playground
