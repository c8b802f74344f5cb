// From a switcher or a proxy to an animation graph. docs/animation.md says what happens.
#pragma once
#include "animation/tracker.hpp"
#include "animation/view.hpp"
#include "weapon_switcher.hpp"
