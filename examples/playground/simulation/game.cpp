#include "playground/simulation/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace playground {
namespace {

using glm::vec2;
using glm::vec3;
using quickswap::EventKind;
using quickswap::Refusal;

constexpr vec2 startPlace{0, 6.2F};
constexpr int startingWeapons = 4;
constexpr float walkSpeed = 4;  // metres a second
constexpr float pickupRange = 1;
constexpr double stunSeconds = 1.5;
constexpr quickswap::Reserve fullReserve{24, 24};

vec2 inArena(vec2 place) { return within(arenaRadius - 1, place); }

const char* explain(const quickswap::Event& event, bool reloading) {
  const bool swap = event.kind == EventKind::swapRefused;
  switch (event.reason) {
    case Refusal::blocked:
      return "you are stunned";
    case Refusal::noWeapon:
      return swap ? "there is none to go to" : "your hands are empty";
    case Refusal::switching:
      return "a swap comes first";
    case Refusal::waiting:
      return reloading ? "a reload is running" : "its wait is not over";
    default:
      return "it is out of ammo, and the crate has more";
  }
}

// Null if it can be.
const char* whyNoReload(const Item* item, const Ammo& ammo) {
  if (item == nullptr) return "your hands are empty";
  const quickswap::Magazine& magazine = item->magazine;
  if (magazine.capacity == 0 || magazine.type == quickswap::noReserve) return "it has no magazine";
  if (magazine.rounds == magazine.capacity) return "it is full";
  return ammo.reserve(magazine.type).rounds == 0 ? "you have no spare rounds, and the crate has more" : nullptr;
}

}  // namespace

vec2 within(float length, vec2 vector) {
  return glm::length(vector) > length ? glm::normalize(vector) * length : vector;
}

Game::Game(const Tuning& initial) : tuning_(kitTuning()), place_{startPlace, startPlace} {
  tune(initial);
  for (int type = 0; type < ammoTypeCount; ++type) ammo_.setReserve(type, fullReserve);
  for (Model model = 0; model < arsenal().size(); ++model) {
    if (model < startingWeapons) {
      hands_.give(hands().firstEmptySlot(), {model, arsenal()[model].magazine}, tuning_.specs[model]);
    } else {
      layOut(model);
    }
  }
  hands_.equipNow(0);
}

void Game::tick(quickswap::Input input, vec2 walk) {
  Moment moment;
  moment.start = seconds_;
  moment.stunned = stunned();
  seconds_ += tickSeconds();

  move(moment.stunned ? vec2{} : within(1, walk));
  collect();
  // The switcher ignores this press, with no event.
  if (input.altPressed && hands().held() != nullptr && !hands().spec(hands().heldSlot())->hasAlt) {
    refusal_ = {fmt::format("No alternate attack: hasAlt is off for the {}", nameOf(hands().held()->model)), seconds_};
  }
  const quickswap::WeaponId shown = hands().id(hands().heldSlot());
  const float shownHeight = hands().height(1);
  const quickswap::AmmoReport report = ammo_.update(hands_, input, {moment.stunned, moment.stunned});
  heightLag_ = hands().id(hands().heldSlot()) == shown ? shownHeight - hands().height() : 0;
  react(report, moment);
  ease(reloading_, ammo_.reloading(), tickSeconds());
  if (enemy_.tick(place(), tuning_.config.tickRate, seconds_)) takeBlow();
  ghost_.tick(hands(), ammo_, input, report);
  remember(moment, input);
}

void Game::look(vec2 radians) {
  yaw_ = std::remainder(yaw_ + radians.x, kit::fullTurn);
  pitch_ = std::clamp(pitch_ + radians.y, -1.3F, 1.3F);
}

void Game::reload() {
  ammo_.requestReload();
  if (const char* why = whyNoReload(hands().held(), ammo_)) refusal_ = {fmt::format("No reload: {}", why), seconds_};
}

void Game::drop() { putDown(place() + forward() * 2.2F, "You dropped the"); }
void Game::steal() { putDown(enemy_.place() + vec2{1.2F, 0}, "The slime stole the"); }

void Game::stun() {
  stunEnd_ = seconds_ + stunSeconds;
  hurt_ = {seconds_, stunSeconds};
}

quickswap::Result Game::tune(const Tuning& next) {
  for (const quickswap::WeaponSpec& spec : next.specs) {
    if (const quickswap::Result result = validate(spec); !result) return result;
  }
  if (const quickswap::Result result = validate(next.config); !result) return result;
  if (const quickswap::Result result = hands_.setSpeed(next.swapSpeed, next.attackSpeed); !result) return result;
  tuning_ = next;
  hands_.configure(next.config);
  for (int slot = 0; slot < slotCount; ++slot) {
    if (const Item* item = hands().weapon(slot)) hands_.setSpec(slot, next.specs[item->model]);
  }
  return {};
}

Hand Game::hand(float fraction) const {
  const Item* held = hands().held();
  const double now = seconds(fraction);
  return {held != nullptr ? std::optional{held->model} : std::nullopt,
          hands().height(fraction) + heightLag_ * (1 - fraction),
          attack_.at(now),
          hurt_.at(now),
          walking_.at(fraction),
          reloading_.at(fraction),
          now};
}

vec2 Game::forward() const { return {std::sin(yaw_), -std::cos(yaw_)}; }

vec3 Game::aim() const {
  const vec2 level = forward() * std::cos(pitch_);
  return {level.x, std::sin(pitch_), level.y};
}

void Game::move(vec2 walk) {
  const vec2 ahead = forward();
  const vec2 heading = vec2{-ahead.y, ahead.x} * walk.x + ahead * walk.y;
  vec2 next = place() + heading * walkSpeed * static_cast<float>(tickSeconds());
  const vec2 away = next - enemy_.place();
  constexpr float nearest = Enemy::radius + 0.9F;
  if (enemy_.alive() && away != vec2{} && glm::length(away) < nearest) {
    next = enemy_.place() + glm::normalize(away) * nearest;
  }
  place_.set(inArena(next));
  ease(walking_, walk != vec2{}, tickSeconds());
}

void Game::collect() {
  for (auto pickup = pickups_.begin(); pickup != pickups_.end();) {
    const bool inRange = glm::distance(pickup->place, place()) < pickupRange;
    pickup->underfoot = pickup->underfoot && inRange;
    pickup = inRange && !pickup->underfoot && pickUp(*pickup) ? pickups_.erase(pickup) : pickup + 1;
  }
  if (glm::distance(cratePlace, place()) > pickupRange * 1.5F) return;
  for (int type = 0; type < ammoTypeCount; ++type) ammo_.refill(hands_, type, fullReserve.capacity);
  news_ = {"Your reserves are full", seconds_};
}

bool Game::pickUp(const Pickup& pickup) {
  const int slot = hands().firstEmptySlot();
  const Model model = pickup.dropped.weapon.model;
  if (slot == quickswap::noSlot) {
    news_ = {fmt::format("No slot is free for the {}: drop a weapon first", nameOf(model)), seconds_};
    return false;
  }
  if (pickup.wasCarried) {
    hands_.give(slot, pickup.dropped);
    hands_.setSpec(slot, tuning_.specs[model]);  // it may have been tuned as it lay there
  } else {
    hands_.give(slot, pickup.dropped.weapon, tuning_.specs[model]);
  }
  ammo_.updateMarks(hands_);
  hands_.suggestIfBetter(slot);
  news_ = {fmt::format("You picked up the {}", nameOf(model)), seconds_};
  return true;
}

void Game::putDown(vec2 where, const char* how) {
  const std::optional<quickswap::Dropped<Item>> dropped = hands_.take(hands().heldSlot());
  if (!dropped) {
    news_ = {"Your hands are empty", seconds_};
    return;
  }
  news_ = {fmt::format("{} {}", how, nameOf(dropped->weapon.model)), seconds_};
  const quickswap::Magazine& magazine = dropped->weapon.magazine;
  // Its last round has just gone, and a new one is laid out already.
  if (!magazine.thrown || magazine.rounds > 0) pickups_.push_back({inArena(where), *dropped, true, true});
}

// On an arc behind the slime, left and right by turns.
void Game::layOut(Model model) {
  const int index = static_cast<int>(model) - startingWeapons;
  const int pair = index / 2;
  const float angle = (1.15F - 0.42F * static_cast<float>(pair)) * (index % 2 == 0 ? -1.0F : 1.0F);
  pickups_.push_back({{4.6F * std::sin(angle), 1 - 5.5F * std::cos(angle)}, {{model, arsenal()[model].magazine}}});
}

void Game::react(const quickswap::AmmoReport& report, Moment& moment) {
  for (const quickswap::Event& event : report.events) {
    if (event.kind == EventKind::equipped) attack_ = {};
    if (event.kind == EventKind::attacked) {
      attack(hands().weapon(event)->model, event.alt);
      moment.attackedSlot = event.slot;
    }
    if (event.reason == Refusal::none) continue;
    const char* what = event.kind == EventKind::swapRefused ? "Swap" : "Attack";
    refusal_ = {fmt::format("{} refused ({}): {}", what, toString(event.reason), explain(event, ammo_.reloading())),
                seconds_};
    moment.refused = true;
  }
  for (const quickswap::AmmoEvent& event : report.ammoEvents) {
    if (event.kind == quickswap::AmmoEventKind::ranDry) news_ = {"That was the last round", seconds_};
    if (event.kind == quickswap::AmmoEventKind::usedUp) layOut(hands().weapon(event.slot)->model);
  }
}

void Game::attack(Model model, bool alt) {
  const Arm& arm = arsenal()[model];
  attack_ = attackClip(seconds_, tuning_.specs[model], alt, tuning_.attackSpeed);
  // A blow needs no aim up or down.
  const vec3 direction = arm.ranged ? aim() : vec3{forward().x, 0, forward().y};
  const vec3 toSlime = vec3{enemy_.place().x, arm.ranged ? Enemy::radius : eyeHeight, enemy_.place().y} - eye();
  const float along = glm::dot(toSlime, direction);
  const bool hits = enemy_.alive() && along > 0 && (arm.ranged || along < arm.reach + Enemy::radius) &&
                    glm::distance(toSlime, direction * along) < Enemy::radius * 1.3F;
  if (hits) enemy_.hit(alt ? 2 * arm.damage : arm.damage);
  if (!arm.ranged) return;
  const float range = hits ? along : 2 * arenaRadius;
  const vec3 muzzle = eye() + direction * 0.9F + vec3{-forward().y, -0.7F, forward().x} * 0.2F;
  shots_.push_back({model, muzzle, eye() + direction * range, {seconds_, 0.05 + static_cast<double>(range) / 60}});
}

void Game::takeBlow() {
  if (!stunned()) hurt_ = {seconds_, 0.5};
  const bool fault = enemy_.slime().isIn(slime::Chart::id<slime::Hurt>());
  news_ = {fault ? "The slime hit you while it was hurt: that is the flags' fault" : "The slime hit you", seconds_};
}

void Game::remember(Moment moment, quickswap::Input input) {
  moment.end = seconds_;
  moment.phase = hands().phase();
  moment.heldSlot = hands().heldSlot();
  moment.ghostPhase = ghost_.snapshot().phase;
  for (int slot = 0; slot < slotCount; ++slot) moment.waiting |= hands().waitTicks(slot) > 0 ? 1U << slot : 0U;
  moment.trigger = input.attackPressed || input.attackHeld || input.altPressed || input.altHeld;
  moment.asked = input.pick != quickswap::Pick::none || input.steps != 0;
  moment.reloading = ammo_.reloading();
  history_.push_back(moment);
  while (history_.front().end < seconds_ - historySeconds) history_.pop_front();
  while (!shots_.empty() && shots_.front().flight.at(seconds_) >= 1) shots_.pop_front();
}

}  // namespace playground
