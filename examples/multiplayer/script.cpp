#include "multiplayer/script.hpp"

namespace multiplayer {
namespace {

enum class Act : std::uint8_t { press, hold, release, select, reload, grab };

struct Cue {
  int tenths;  // of a second
  Player player;
  Act act;
  Model model = Model::none;
};

constexpr Cue cues[] = {
    // Ann empties her magazine, and Bob tops his up.
    {5, ann, Act::hold},
    {10, bob, Act::press},
    {14, ann, Act::release},
    {18, bob, Act::reload},
    // A grenade stuns Bob, who fires before he hears of it.
    {27, ann, Act::select, Model::grenade},
    {34, ann, Act::press},
    {35, bob, Act::press},
    // He steals the rifle in the middle of a burst, and fires what is left in it.
    {40, ann, Act::select, Model::rifle},
    {50, ann, Act::hold},
    {54, bob, Act::grab},
    {60, ann, Act::release},
    {66, bob, Act::hold},
    {72, bob, Act::release},
    // The last grenade leaves Ann's hand empty, and she draws her pistol.
    {70, ann, Act::select, Model::grenade},
    {80, ann, Act::press},
    {88, bob, Act::press},
    {92, ann, Act::press},
    {95, bob, Act::press},
};

}  // namespace

void playScript(Player player, int commandNumber, Command& controls) {
  for (const Cue& cue : cues) {
    if (cue.player != player || cue.tenths * tickRate / 10 != commandNumber) continue;
    if (cue.act == Act::press) controls.input.pressAttack();
    if (cue.act == Act::hold || cue.act == Act::release) controls.input.holdAttack(cue.act == Act::hold);
    if (cue.act == Act::select) controls.input.select(slotOf(cue.model));
    if (cue.act == Act::reload) controls.reload = true;
    if (cue.act == Act::grab) controls.grab = true;
  }
}

}  // namespace multiplayer
