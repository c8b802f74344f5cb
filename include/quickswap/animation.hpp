// From a switcher or a proxy to an animation graph. docs/animation.md says what happens.
//
// Each tick:   tracker.observe(hands, input, events, idOf);
// Each frame:  for (const AnimationCommand& command : driver.update(tracker.nextView(fraction), locomotion)) ...
#pragma once
#include "animation/clip.hpp"
#include "animation/driver.hpp"
#include "animation/tracker.hpp"
#include "animation/view.hpp"
#include "weapon_switcher.hpp"
