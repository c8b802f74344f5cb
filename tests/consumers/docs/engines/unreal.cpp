#include <quickswap/tick_clock.hpp>
#include <quickswap/weapon_switcher.hpp>

#include "stand_ins.hpp"

UCLASS()
class UHandsComponent : public UActorComponent {
  GENERATED_BODY()

 public:
  UHandsComponent() { PrimaryComponentTick.bCanEverTick = true; }

  // Bind these to your input actions.
  void OnFire(bool bDown) { Input.trackAttack(bDown); }
  void OnSelect(int Slot) { Input.select(Slot); }

  // For the animation blueprint.
  float GetWeaponHeight() const { return Hands.height(Clock.fraction()); }

  void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* TickFunction) override {
    Super::TickComponent(DeltaTime, TickType, TickFunction);
    for (int Due = Clock.advance(DeltaTime); Due > 0; --Due) {
      for (const quickswap::Event& Event : Hands.update(Input.consume())) {
        const Gun* Weapon = Hands.weapon(Event);
        if (Weapon && Event.kind == quickswap::EventKind::attacked) shoot(*Weapon);
      }
    }
  }

 private:
  quickswap::WeaponSwitcher<Gun> Hands{Gun::pistol, Gun::rifle};
  quickswap::TickClock Clock{Hands.config().tickRate};
  quickswap::Input Input;
};
