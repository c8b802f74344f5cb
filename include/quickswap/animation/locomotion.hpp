// How the character moves in this frame, as the game tells it.
#pragma once

namespace quickswap {

// The two numbers reach the graph as they are, in the game's own units. One that is not a number counts as 0.
struct Locomotion {
  float speed = 0;  // the character is moving while this is above 0
  float direction = 0;
  bool sprinting = false;
  bool sneaking = false;
  bool airborne = false;
};

}  // namespace quickswap
