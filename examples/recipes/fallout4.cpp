// Another player's weapon, from its snapshots to Fallout 4's animation names. It was not tried in the game.
#include <quickswap/animation.hpp>
#include <quickswap/replication.hpp>

#include "fallout4_graph.hpp"

namespace recipes {
namespace {

// Stand-ins for the weapons' form ids.
constexpr std::uint32_t pistol = 0xFF000801;
constexpr std::uint32_t minigun = 0xFF000802;
constexpr std::uint32_t club = 0xFF000803;

constexpr float equipClipSeconds = 0.7F;
constexpr float runningSpeed = 4;

const char* folderOf(std::uint32_t form) {
  if (form == pistol) return "44Pistol";
  return form == minigun ? "Minigun" : "Club";
}

// Null for a cue that the notes have no name for.
const char* nameOf(Cue cue) {
  static const std::map<Cue, const char*> names{
      {Cue::gunDown, "iSyncGunDown"},
      {Cue::attackReady, "IsAttackReady"},
      {Cue::attacking, "iAttackState"},
      {Cue::firing, "isFiring"},
      {Cue::draw, "weaponDraw"},
      {Cue::ready, "readyStateEnter"},
      {Cue::gunDownEnter, "gunDownStateEnter"},
      {Cue::gunDownExit, "gunDownStateExit"},
      {Cue::holster, "weaponSheathe"},
      {Cue::unarmed, "unEquip"},
      {Cue::singleShot, "fireSingle"},
      {Cue::upperBodyShot, "attackStartSlave"},
      {Cue::melee, "attackStart"},
      {Cue::altAttack, "attackStart"},
      {Cue::autoFireStart, "attackStartAuto"},
      {Cue::autoFireEnd, "attackRelease"},
  };
  const auto found = names.find(cue);
  return found != names.end() ? found->second : nullptr;
}

const char* restingClip(const WeaponView& view, const Locomotion& motion) {
  if (!view.drawn) return "WPNIdleGunDown";
  if (motion.speed > 0) return motion.speed >= runningSpeed ? "WPNRunForwardReady" : "WPNWalkForwardReady";
  return view.aiming ? "WPNIdleSighted" : "WPNIdleReady";
}

void playClip(const BehaviorGraph& graph, Cue cue, const WeaponView& view, const Locomotion& motion) {
  switch (cue) {
    case Cue::draw:
    case Cue::holster:
      return graph.play("WPNEquip", fitDrawClip(view, equipClipSeconds).rate);
    case Cue::singleShot:
    case Cue::upperBodyShot:
      return graph.play(view.aiming ? "WPNFireSingleSighted" : "WPNFireSingleReady");
    case Cue::autoFireStart:
      return graph.play("WPNFireAutoReady");
    case Cue::reloadStart:
      return graph.play("WPNReload");
    case Cue::ready:
    case Cue::gunDownEnter:
    case Cue::moveStart:
    case Cue::moveStop:
    case Cue::aimStart:
    case Cue::aimEnd:
    case Cue::reloadEnd:
    case Cue::autoFireEnd:
      if (view.phase == Phase::ready && !view.reloading) graph.play(restingClip(view, motion));
      return;
    default:
      return;
  }
}

// Returns whether the graph went along with it.
bool tell(BehaviorGraph& graph, const AnimationCommand& command) {
  if (command.cue == Cue::equip) graph.load(command.value > 0, folderOf(command.weapon));
  const char* name = nameOf(command.cue);
  if (name && isVariable(command.cue)) graph.set(name, command.value);
  return !name || isVariable(command.cue) || graph.send(name);
}

// The other player, who follows a script.
struct Player {
  WeaponSwitcher<std::uint32_t> hands{pistol, minigun, club};
  WeaponTracker tracker;
  Locomotion motion;

  void update(int tick) {
    Input input;
    if (tick == 5 || tick == 40 || tick == 75 || tick == 130 || tick == 270) input.pressAttack();
    input.holdAttack(tick >= 190 && tick < 225);
    if (tick == 150) input.select(1);
    if (tick == 230) input.select(2);
    if (tick == 280) input.holster();
    motion.speed = tick >= 70 && tick < 85 ? runningSpeed : 0;

    Stance stance;
    stance.aiming = tick >= 35 && tick < 50;
    stance.reloading = tick >= 90 && tick < 110;
    // A game would block attacks meanwhile. This one does not, to show a refusal.
    stance.lowered = tick >= 120 && tick < 140;
    const auto formOf = [](std::uint32_t form) { return form; };
    tracker.observe(hands, input, hands.update(input), formOf, stance);
  }
};

}  // namespace

void fallout4() {
  Player player;
  WeaponProxy proxy;
  AnimationDriver driver;
  BehaviorGraph graph;
  const auto isMelee = [](std::uint32_t form) { return form == club; };
  for (; graph.tick < 300; ++graph.tick) {
    player.update(graph.tick);
    proxy.update();
    proxy.apply(player.tracker.snapshot());

    const WeaponView view = proxy.nextView();
    for (const AnimationCommand& command : driver.update(view, player.motion, isMelee)) {
      if (tell(graph, command)) playClip(graph, command.cue, view, player.motion);
    }
  }

  say(graph.tick, "without the driver, in the wrong order:");
  tell(graph, {Cue::draw});
  tell(graph, {Cue::equip, Hand::main, pistol, 1});
  tell(graph, {Cue::draw});
}

}  // namespace recipes
