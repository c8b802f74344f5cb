#include "playground/window/window.hpp"

#include <epoxy/gl.h>
#include <imgui.h>

// Dear ImGui 1.89.3 renamed it.
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <stdexcept>
#include <string>

#include "playground/panels/canvas.hpp"

namespace playground {
namespace {

// The layout's size, or as much of it as the display has room for.
glm::ivec2 firstSize() {
  SDL_Rect room;
  if (SDL_GetDisplayUsableBounds(0, &room) != 0) return layoutSize;
  const glm::vec2 fit = glm::vec2{room.w, room.h} / layoutSize;
  return layoutSize * std::min({fit.x, fit.y, 1.0F}) + 0.5F;
}

// With no graphics card, smooth edges cost more than the rest of a frame.
bool drawsInSoftware() {
  const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return name != nullptr && std::strstr(name, "llvmpipe") != nullptr;
}

void addFonts(float scale) {
  static constexpr ImWchar letters[]{0x20, 0x17F, 0x370, 0x45F, 0};  // Latin, Greek and Cyrillic, for names
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  for (const float size : fontSizes) {
    ImFontConfig config;
    config.SizePixels = size * scale;
    if (std::error_code error; std::filesystem::is_regular_file(PLAYGROUND_FONT, error)) {
      fonts.AddFontFromFileTTF(PLAYGROUND_FONT, config.SizePixels, nullptr, letters);
    } else {
      fonts.AddFontDefault(&config);
    }
  }
}

}  // namespace

Window::Sdl::Sdl() {
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  // With no display, SDL may settle for a driver that shows nothing.
  const std::string driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "";
  if (driver.empty() || driver == "offscreen" || driver == "dummy") {
    SDL_Quit();
    throw std::runtime_error{"there is no display to open a window on"};
  }
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // if it fails, the keyboard still serves
}

Window::Window() {
  if ((!open(4) || drawsInSoftware()) && !open(0)) {
    throw std::runtime_error{std::string{"cannot open an OpenGL 3.3 window: "} + SDL_GetError()};
  }
  SDL_ShowWindow(window_.get());
  SDL_SetWindowMinimumSize(window_.get(), 640, 400);
  SDL_GL_SetSwapInterval(1);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
#if IMGUI_VERSION_NUM >= 18700
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;  // the Router does that, for every version
#endif
  applyStyle();
  ImGui_ImplSDL2_InitForOpenGL(window_.get(), context_.get());
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Window::giveToPanels(const SDL_Event& event) {
  if (event.type == SDL_MOUSEMOTION) pointer_ = {event.motion.x, event.motion.y};
  if (event.type == SDL_MOUSEBUTTONDOWN) buttons_ |= 1U << event.button.button;
  if (event.type == SDL_MOUSEBUTTONUP) buttons_ &= ~(1U << event.button.button);
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) modifiers_ = event.key.keysym.mod;
  if (event.type != SDL_MOUSEMOTION) ImGui_ImplSDL2_ProcessEvent(&event);
}

void Window::beginFrame(bool gameHasMouse) {
  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  const glm::vec2 size{io.DisplaySize.x, io.DisplaySize.y};
  scale_ = std::max(std::min(size.x / layoutSize.x, size.y / layoutSize.y), 0.1F);
  io.DisplaySize = toImGui(size / scale_);
  io.DisplayFramebufferScale = {io.DisplayFramebufferScale.x * scale_, io.DisplayFramebufferScale.y * scale_};
  placeMouse(gameHasMouse);
  loadFonts(io.DisplayFramebufferScale.y);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
}

void Window::endFrame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  SDL_GL_SwapWindow(window_.get());
}

bool Window::open(int samples) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
  SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, samples > 0 ? 1 : 0);
  SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, samples);
  const glm::ivec2 size = firstSize();
  context_.reset();
  window_.reset(
      SDL_CreateWindow("quickswap playground", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                       SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (window_) context_.reset(SDL_GL_CreateContext(window_.get()));
  return context_ != nullptr;
}

// The back end gives the mouse's place in the window's units, and the panels need it in the layout's.
void Window::placeMouse(bool gameHasMouse) const {
  ImGuiIO& io = ImGui::GetIO();
  const bool seen = !gameHasMouse && SDL_GetMouseFocus() == window_.get();
  const ImVec2 place = toImGui(seen ? pointer() : glm::vec2{-FLT_MAX});
#if IMGUI_VERSION_NUM >= 18700
  io.AddMousePosEvent(place.x, place.y);
#else
  io.MousePos = place;
  io.MouseDown[0] = (buttons_ >> SDL_BUTTON_LEFT & 1U) != 0;
  io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
  io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
#endif
}

// Text stays sharp at every scale. Dear ImGui 1.92 sees to that itself; before it, each scale needs its own fonts.
void Window::loadFonts(float pixelsPerUnit) {
  if (pixelsPerUnit == fontScale_) return;
  fontScale_ = pixelsPerUnit;
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 19200
  if (io.Fonts->Fonts.empty()) addFonts(1);
#else
  io.Fonts->Clear();
  addFonts(pixelsPerUnit);
  io.FontGlobalScale = 1 / pixelsPerUnit;
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

}  // namespace playground
