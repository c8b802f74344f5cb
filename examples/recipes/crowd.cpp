// 10,000 characters in EnTT. A switcher is a plain value, so it is a component as it is, and its weapons are entities.
#include "recipe.hpp"

#ifdef RECIPES_HAVE_ENTT
#include <entt/entity/registry.hpp>

namespace recipes {
namespace {

using Arms = WeaponSwitcher<entt::entity, 2>;

struct Score {
  int attacks = 0;
  int damage = 0;
};

void updateArms(entt::registry& world) {
  for (auto [character, arms, input, score] : world.view<Arms, Input, Score>().each()) {
    for (const Event& event : arms.update(input.consume())) {
      if (event.kind != EventKind::attacked) continue;
      ++score.attacks;
      score.damage += world.get<Gun>(*arms.weapon(event)).damage;
    }
  }
}

entt::entity spawn(entt::registry& world, const Gun& gun) {
  const entt::entity weapon = world.create();
  world.emplace<Gun>(weapon, gun);
  return weapon;
}

}  // namespace

void crowd() {
  entt::registry world;
  for (int number = 0; number < 10'000; ++number) {
    const entt::entity character = world.create();
    const entt::entity pistol = spawn(world, {"pistol", 10});
    world.emplace<Arms>(character, pistol, spawn(world, {"rifle", 25}));
    world.emplace<Score>(character);
    Input& input = world.emplace<Input>(character);
    input.holdAttack(true);
    if (number % 4 == 0) input.select(1);  // a quarter fire once, then swap to the rifle
  }

  for (int tick = 0; tick < 34; ++tick) {
    updateArms(world);
    if (tick != 0 && tick != 30 && tick != 33) continue;
    Score total;
    world.view<Score>().each([&](const Score& score) {
      total.attacks += score.attacks;
      total.damage += score.damage;
    });
    say(tick, "{} characters, {} attacks, {} damage", world.view<Arms>().size(), total.attacks, total.damage);
  }
}

}  // namespace recipes

#else

void recipes::crowd() {
  fmt::print("Skipped: this recipe needs EnTT 3, which was not found. docs/recipes.md says how to install it.\n");
}

#endif
