#include "playground/simulation/ghost.hpp"

namespace playground {

void Ghost::tick(const Switcher& hands, const Ammo& ammo, quickswap::Input input, const quickswap::AmmoReport& report) {
  if (hands.config().tickRate != rate_) {
    rate_ = hands.config().tickRate;
    proxy_ = quickswap::WeaponProxy{rate_};
    view_ = {};
  }
  tracker_.observe(hands, ammo, input, report, [](const Item& item) { return static_cast<std::uint32_t>(item.model); });
  link_.advance(quickswap::ticks(1, rate_));
  link_.send(tracker_.snapshot());
  proxy_.update();
  while (const std::optional<quickswap::WeaponSnapshot> arrived = link_.receive()) proxy_.apply(*arrived);
  ease(reloading_, snapshot().reloading, secondsPerTick(rate_));
}

void Ghost::show(const Tuning& tuning, double seconds, float tickFraction) {
  const quickswap::WeaponView view = proxy_.nextView(tickFraction);
  const bool alt = view.altAttacks != view_.altAttacks;
  if (view.equips != view_.equips) attack_ = {};
  if (alt || view.attacks != view_.attacks) {
    attack_ = attackClip(seconds, tuning.specs[view.weapon], alt, tuning.attackSpeed);
  }
  view_ = view;
  hand_ = {};
  if (view.phase != quickswap::Phase::bare) hand_.model = view.weapon;
  hand_.height = view.height;
  hand_.attack = attack_.at(seconds);
  hand_.reloading = reloading_.at(tickFraction);
  hand_.seconds = seconds;
}

}  // namespace playground
