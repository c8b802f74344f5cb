#include "playground/simulation/controls.hpp"

#include <glm/geometric.hpp>

namespace playground {
namespace {

constexpr float radiansPerPixel = 0.0025F;
constexpr float wheelPixels = 90;       // from its middle to its rim
constexpr float stickTurnSpeed = 2.8F;  // radians a second
constexpr float stickDeadZone = 0.2F;

glm::vec2 withoutDeadZone(glm::vec2 stick) {
  const float push = glm::length(stick);
  return push > stickDeadZone ? within(1, stick * ((push - stickDeadZone) / (1 - stickDeadZone) / push)) : glm::vec2{};
}

}  // namespace

void Controls::set(Action action, Device device, bool down) {
  const bool pressed = down && held_.insert({action, device}).second;
  if (!down) held_.erase({action, device});
  if (pressed) press(action);
  follow();
}

void Controls::moveMouse(glm::vec2 pixels, bool looks) {
  if (wheel_.isOpen()) {
    mousePointer_ = within(1, mousePointer_ + pixels / wheelPixels);
    follow();
  } else if (looks) {
    loop_.game.look(pixels * radiansPerPixel);
  }
}

void Controls::setSticks(glm::vec2 walk, glm::vec2 look) {
  walkStick_ = withoutDeadZone(walk);
  lookStick_ = withoutDeadZone(look);
  follow();
}

void Controls::release(Device device) {
  if (held_.count({Action::wheel, device}) != 0) wheel_.cancel();
  for (auto entry = held_.begin(); entry != held_.end();) {
    entry = entry->second == device ? held_.erase(entry) : std::next(entry);
  }
  if (device == Device::gamepad) walkStick_ = lookStick_ = {};
  follow();
}

void Controls::advance(double frameSeconds) {
  if (!wheel_.isOpen()) loop_.game.look(lookStick_ * stickTurnSpeed * static_cast<float>(frameSeconds));
}

bool Controls::held(Action action) const {
  return held_.count({action, Device::keyboardAndMouse}) + held_.count({action, Device::gamepad}) != 0;
}

void Controls::press(Action action) {
  quickswap::Input& input = loop_.controls.input;
  switch (action) {
    case Action::attack:
      return input.pressAttack();
    case Action::alt:
      return input.pressAlt();
    case Action::last:
      return input.selectLast();
    case Action::next:
      return input.step(1);
    case Action::previous:
      return input.step(-1);
    case Action::holster:
      return loop_.game.hands().switcher().wantsEmptyHands() ? input.selectLast() : input.holster();
    case Action::reload:
      return loop_.controls.pressReload();
    case Action::mode:
      return loop_.controls.pressMode();
    case Action::wheel:
      if (wheel_.isOpen()) return;
      wheelSlots_ = loop_.game.shownSlots();
      wheel_ = quickswap::WeaponWheel{wheelSlots_};
      return;
    case Action::drop:
      return loop_.game.drop();
    case Action::step:
      return loop_.step();
    case Action::pause:
      loop_.paused = !loop_.paused;
      return;
    default:  // the rest count only while they are held
      return;
  }
}

// After each change, so that a flick which starts and ends within one frame still counts.
void Controls::follow() {
  loop_.controls.input.holdAttack(held(Action::attack));
  loop_.controls.input.holdAlt(held(Action::alt));
  const glm::vec2 keys{int{held(Action::right)} - int{held(Action::left)},
                       int{held(Action::forward)} - int{held(Action::back)}};
  loop_.walk = keys + walkStick_;
  const int picked = wheel_.track(held(Action::wheel), pointer().x, pointer().y);
  if (picked != quickswap::noSlot) selectSlot(picked);
  if (!wheel_.isOpen()) mousePointer_ = {};
}

}  // namespace playground
