#include <quickswap/weapon_switcher.hpp>

#include "stand_ins.hpp"

class Hands : public godot::Node3D {
  GDCLASS(Hands, godot::Node3D)

 public:
  void _ready() override {
    quickswap::Config config;
    config.tickRate = godot::Engine::get_singleton()->get_physics_ticks_per_second();
    if (const quickswap::Result result = hands.configure(config); !result) logError(result.message());
  }

  void _physics_process(double /*delta*/) override {
    const godot::Input* keys = godot::Input::get_singleton();
    quickswap::Input input;
    input.attackPressed = keys->is_action_just_pressed("fire");
    input.attackHeld = keys->is_action_pressed("fire");
    if (keys->is_action_just_pressed("next_weapon")) input.step(1);

    for (const quickswap::Event& event : hands.update(input)) {
      const Gun* gun = hands.weapon(event);
      if (gun && event.kind == quickswap::EventKind::attacked) shoot(*gun);
    }
  }

  void _process(double /*delta*/) override {
    const auto fraction = static_cast<float>(godot::Engine::get_singleton()->get_physics_interpolation_fraction());
    if (const Gun* gun = hands.held()) drawWeapon(*gun, hands.height(fraction));
  }

 protected:
  static void _bind_methods() {}

 private:
  quickswap::WeaponSwitcher<Gun> hands{Gun::pistol, Gun::rifle};
};
