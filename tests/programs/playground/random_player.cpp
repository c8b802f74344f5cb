#include "programs/playground/random_player.hpp"

#include <iterator>

#include "programs/playground/playing.hpp"

namespace playground {

void RandomPlayer::play(int frames) {
  for (; frames > 0; --frames) {
    while (oneIn(3)) useControls();
    while (oneIn(15)) usePanels();
    if (runsDry_) loop_.input.pressAttack();
    const bool seeksWeapon = game().hands().firstEmptySlot() != quickswap::noSlot && !game().pickups().empty();
    const glm::vec2 rest = runsDry_ ? glm::vec2{} : cratePlace;
    loop_.walk = towards(game(), seeksWeapon ? game().pickups().front().place : rest);
    loop_.advance(between(1, 100) / 1000.0);
  }
}

Tuning RandomPlayer::anyTuning() {
  Tuning tuning = kitTuning();
  tuning.config = anyConfig();
  tuning.swapSpeed = between(25, 400);
  tuning.attackSpeed = between(25, 400);
  for (quickswap::WeaponSpec& spec : tuning.specs) spec = anySpec();
  return tuning;
}

// The standard fixes the engine's numbers, but not those of its distributions.
int RandomPlayer::between(int low, int high) {
  return low + static_cast<int>(dice_() % static_cast<unsigned>(high - low + 1));
}

quickswap::Duration RandomPlayer::anyTime() {
  if (oneIn(4)) return {};
  return oneIn(2) ? quickswap::milliseconds(between(1, 500)) : quickswap::microseconds(between(1, 500'000));
}

quickswap::Config RandomPlayer::anyConfig() {
  constexpr quickswap::TickRate rates[]{1, 7, 20, 35, 60, 64, {200, 3}, 144};
  return {rates[between(0, int{std::size(rates)} - 1)], static_cast<quickswap::Tie>(between(0, 1)),
          static_cast<quickswap::OwnWeapon>(between(0, 2)), static_cast<quickswap::WhileRaising>(between(0, 1)),
          anyTime()};
}

quickswap::WeaponSpec RandomPlayer::anySpec() {
  return {anyTime(),     anyTime(), anyTime(), anyTime(), anyTime(), between(-100, 100),
          between(0, 3), oneIn(2),  oneIn(2),  oneIn(2),  !oneIn(4), oneIn(4)};
}

void RandomPlayer::useControls() {
  constexpr Action others[]{Action::last,   Action::next, Action::previous, Action::reload,
                            Action::reload, Action::drop, Action::holster,  Action::wheel};
  const Device device = oneIn(4) ? Device::gamepad : Device::keyboardAndMouse;
  switch (between(0, 15)) {
    case 0:
      return controls_.selectSlot(between(0, 8));
    case 1:
      return oneIn(2) ? controls_.selectGroup(between(1, 4)) : controls_.scroll(between(-3, 3));
    case 2:
      return controls_.moveMouse({between(-200, 200), between(-20, 20)}, true);
    case 3:
      return controls_.release(device);
    case 4:
    case 5:
    case 6:
      return controls_.set(others[between(0, int{std::size(others)} - 1)], device, !oneIn(3));
    default:
      return controls_.set(oneIn(3) ? Action::alt : Action::attack, device, oneIn(2));
  }
}

void RandomPlayer::usePanels() {
  Game& played = loop_.game;
  switch (between(0, 9)) {
    case 0:
      return played.steal();
    case 1:
      if (oneIn(2)) played.stun();
      return;
    case 2:
      played.tune(presetTuning(quickswap::presets::all[between(0, int{std::size(quickswap::presets::all)} - 1)]));
      return;
    case 3:
      loop_.step();
      loop_.paused = false;
      return;
    default:
      return moveSlider();
  }
}

void RandomPlayer::moveSlider() {
  const Tuning other = anyTuning();
  Tuning tuning = game().tuning();
  const Item* held = game().hands().held();
  const Model model = held != nullptr && oneIn(2) ? held->model : dice_() % tuning.specs.size();
  switch (between(0, 5)) {
    case 0:
      tuning.config = other.config;
      break;
    case 1:
      tuning.config.tickRate = other.config.tickRate;
      break;
    case 2:
      tuning.swapSpeed = other.swapSpeed;
      tuning.attackSpeed = other.attackSpeed;
      break;
    case 3:
      tuning.specs[model].hasAlt = !tuning.specs[model].hasAlt;
      break;
    default:
      tuning.specs[model] = other.specs[model];
  }
  loop_.game.tune(tuning);
}

}  // namespace playground
