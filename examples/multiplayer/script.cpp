#include "multiplayer/script.hpp"

namespace multiplayer {
namespace {

enum class Act : std::uint8_t { press, hold, holdAlt, release, select, reload, mode };

struct Cue {
  int tenths;  // of a second
  Player player;
  Act act;
  Slot slot = carbine;
};

constexpr Cue cues[] = {
    // Ann fires three rounds and then a burst. Bob fires, and puts a shell in.
    {5, ann, Act::hold},
    {8, ann, Act::release},
    {10, ann, Act::mode},
    {12, ann, Act::press},
    {10, bob, Act::press},
    {18, bob, Act::reload},
    // A cooked grenade stuns Bob, who fires before he hears of it.
    {18, ann, Act::select, grenade},
    {25, ann, Act::hold},
    {28, ann, Act::release},
    {31, bob, Act::press},
    // With a bash of his shield he steals the carbine, in the middle of a burst, and fires one himself.
    {34, ann, Act::select, carbine},
    {42, bob, Act::select, sword},
    {50, bob, Act::holdAlt},
    {54, bob, Act::release},
    {54, ann, Act::press},
    {68, bob, Act::press},
    // Ann spins her minigun up, and her last grenade cuts Bob's combo short.
    {64, ann, Act::hold},
    {72, ann, Act::release},
    {74, ann, Act::select, grenade},
    {85, ann, Act::hold},
    {88, ann, Act::release},
    {72, bob, Act::select, sword},
    {79, bob, Act::press},
    {84, bob, Act::press},
    {89, bob, Act::press},
};

}  // namespace

void playScript(Player player, int commandNumber, quickswap::Controls& controls) {
  for (const Cue& cue : cues) {
    if (cue.player != player || cue.tenths * scriptRate / 10 != commandNumber) continue;
    if (cue.act == Act::press) controls.input.pressAttack();
    if (cue.act == Act::hold || cue.act == Act::release) controls.input.trackAttack(cue.act == Act::hold);
    if (cue.act == Act::holdAlt || cue.act == Act::release) controls.input.trackAlt(cue.act == Act::holdAlt);
    if (cue.act == Act::select) controls.input.select(cue.slot);
    if (cue.act == Act::reload) controls.pressReload();
    if (cue.act == Act::mode) controls.pressMode();
  }
}

}  // namespace multiplayer
