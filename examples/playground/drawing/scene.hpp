// One frame of the game, as lists of meshes to draw. It knows no OpenGL.
#pragma once
#include "playground/drawing/meshes.hpp"
#include "playground/simulation/game.hpp"

namespace playground {

inline constexpr vec2 ghostPlace{-3, 2.3F};

struct Piece {
  MeshId mesh;
  mat4 transform{1};
  vec4 tint{1};
  float glow = 0;   // 1 takes no light and no haze
  float gloss = 0;  // a highlight and a bright rim
};

using Pieces = std::vector<Piece>;

struct Scene {
  vec3 eye{};
  mat4 worldToClip{1};
  Pieces backdrop;
  Pieces solids;  // these cast shadows
  Pieces sheer;   // in the order to blend them
  Pieces held;    // in front of all else
};

// `fraction` is how far the frame is into the next tick, and `aspect` the view's width over its height.
Scene sceneOf(const Game& game, float fraction, float aspect);

// One weapon, which fills a square.
Scene iconOf(Model model);

}  // namespace playground
