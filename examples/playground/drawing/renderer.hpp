// Draws a scene with OpenGL 3.3. What it makes lasts as long as the context.
#pragma once
#include <vector>

#include "playground/drawing/scene.hpp"

namespace playground {

class Renderer {
 public:
  // Throws std::runtime_error if the shaders do not compile.
  Renderer();

  // Clears the window, and draws in `viewport`: left, bottom, width and height, in pixels.
  void draw(const Scene& scene, glm::ivec4 viewport) const;
  // A texture for each Model, with its bottom row first.
  std::vector<unsigned> drawIcons() const;

 private:
  struct Uploaded {
    unsigned vertexArray;
    int vertexCount;
    unsigned texture;
  };

  void drawPieces(const Pieces& pieces) const;
  void drawShadows(Pieces casters) const;
  int uniform(const char* name) const;

  unsigned program_;
  std::vector<Uploaded> meshes_;  // by MeshId
};

}  // namespace playground
