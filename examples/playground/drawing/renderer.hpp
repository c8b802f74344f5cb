// Draws a scene with OpenGL 3.3. What it makes lasts as long as the context.
#pragma once
#include <map>

#include "playground/drawing/scene.hpp"

namespace playground {

class Renderer {
 public:
  // Throws std::runtime_error if the shaders do not compile.
  Renderer();

  // Clears the window, and draws in `viewport`: left, bottom, width and height, in pixels.
  void draw(const Scene& scene, glm::ivec4 viewport);
  // A texture, with its bottom row first. It is drawn when it is first asked for.
  unsigned icon(Model model);

 private:
  struct Uploaded {
    unsigned vertexArray;
    int vertexCount;
    unsigned texture;
  };

  const Uploaded& uploaded(MeshId id);
  void drawPieces(const Pieces& pieces);
  void drawShadows(Pieces casters);
  int uniform(const char* name) const;

  unsigned program_;
  std::map<MeshId, Uploaded> meshes_;
  std::map<Model, unsigned> icons_;
};

}  // namespace playground
