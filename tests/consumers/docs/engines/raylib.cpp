#include <quickswap/tick_clock.hpp>
#include <quickswap/weapon_switcher.hpp>

#include "stand_ins.hpp"

void play() {
  quickswap::WeaponSwitcher<Gun> hands{Gun::pistol, Gun::rifle};
  quickswap::TickClock clock{hands.config().tickRate};
  quickswap::Input input;

  while (!WindowShouldClose()) {
    input.trackAttack(IsMouseButtonDown(MOUSE_BUTTON_LEFT));
    for (int slot = 0; slot < 3; ++slot) {
      if (IsKeyPressed(KEY_ONE + slot)) input.select(slot);
    }
    if (const float wheel = GetMouseWheelMove(); wheel != 0) input.step(wheel > 0 ? 1 : -1);

    for (int due = clock.advance(GetFrameTime()); due > 0; --due) {
      for (const quickswap::Event& event : hands.update(input.consume())) {
        const Gun* gun = hands.weapon(event);
        if (gun && event.kind == quickswap::EventKind::attacked) shoot(*gun);
      }
    }

    BeginDrawing();
    if (const Gun* gun = hands.held()) drawWeapon(*gun, hands.height(clock.fraction()));
    EndDrawing();
  }
}
