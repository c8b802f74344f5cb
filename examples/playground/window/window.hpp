// SDL, an OpenGL context and Dear ImGui, for as long as it lives.
#pragma once
#include <SDL.h>

#include <glm/vec2.hpp>
#include <memory>

namespace playground {

// The panels are laid out for at least this size, and scaled to fit the window.
inline constexpr glm::vec2 layoutSize{1440, 900};

class Window {
 public:
  // Throws std::runtime_error, with the cause, if there is no display or no OpenGL 3.3.
  Window();
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  // In the layout, as of the latest event that the panels were given.
  glm::vec2 pointer() const { return pointer_ / scale_; }
  bool minimised() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0; }

  void restore() const { SDL_RestoreWindow(window_.get()); }

  void giveToPanels(const SDL_Event& event);
  // The panels do not see a mouse that the game has.
  void beginFrame(bool gameHasMouse);
  // Draws the panels over what is there, and shows the frame.
  void endFrame();

 private:
  struct Sdl {
    Sdl();
    ~Sdl() { SDL_Quit(); }
  };

  bool open(int samples);
  void placeMouse(bool gameHasMouse) const;
  void loadFonts(float pixelsPerUnit);

  Sdl sdl_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
  // SDL's own state is ahead of the events that are still waiting.
  glm::vec2 pointer_{};
  Uint32 buttons_ = 0;
  Uint16 modifiers_ = 0;
  float scale_ = 1;
  float fontScale_ = 0;
};

}  // namespace playground
