// A window to feel the switcher in, and to tune it. See docs/playground.md.
#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "playground/drawing/renderer.hpp"
#include "playground/panels/panels.hpp"
#include "playground/window/devices.hpp"
#include "playground/window/window.hpp"
#include "support/options.hpp"

namespace playground {
namespace {

constexpr const char* usage = R"(usage: playground [--out DIR]
Opens a window to feel the switcher in, and to tune it. The keys are on screen.
  --out DIR   where "Save as scenario" writes; the current folder by default
)";

// A display that does not pace the frames would otherwise take a whole core.
constexpr std::chrono::milliseconds shortestFrame{2};

class App {
 public:
  explicit App(const std::string& folder) : panels_(loop_, folder, renderer_.drawIcons()) {}

  void run() {
    using Clock = std::chrono::steady_clock;
    draw();  // a click needs the layout to find its way
    for (Clock::time_point before = Clock::now(); takeEvents();) {
      const Clock::time_point now = Clock::now();
      const double seconds = std::chrono::duration<double>{now - before}.count();
      before = now;
      controls_.advance(seconds);
      loop_.advance(seconds);
      if (!window_.minimised()) draw();
      if (Clock::now() - now < shortestFrame) SDL_Delay(shortestFrame.count());
    }
  }

 private:
  // False once the player quits.
  bool takeEvents() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) return false;
      if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == Devices::saveKey && event.key.repeat == 0) {
        panels_.save();
      }
      route(event);
    }
    return true;
  }

  // A press goes to the panels or to the game. All else goes to both, so that neither misses a release.
  void route(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) pointer_ = window_.toLayout(event.motion.x, event.motion.y);
    if (event.type == SDL_MOUSEBUTTONDOWN) pointer_ = window_.toLayout(event.button.x, event.button.y);
    const bool key = event.type == SDL_KEYDOWN && event.key.keysym.scancode < SDL_SCANCODE_LCTRL;
    const bool mouse = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEWHEEL;
    const bool forPanels = key ? Panels::wantKeys() : mouse && !devices_.hasMouse() && panels_.wantMouseAt(pointer_);
    if (forPanels || !(key || mouse)) window_.giveToPanels(event);
    if (!forPanels) devices_.handle(event);
  }

  void draw() {
    window_.beginFrame(devices_.hasMouse());
    const Scene scene = sceneOf(loop_.game, loop_.fraction(), Panels::arena().aspect());
    panels_.show(scene, controls_, devices_);
    renderer_.draw(scene, pixelsOf(Panels::arena()));
    window_.endFrame();
  }

  Window window_;
  Renderer renderer_;
  Loop loop_;
  Controls controls_{loop_};
  Devices devices_{controls_};
  Panels panels_;
  glm::vec2 pointer_{};
};

int run(const std::vector<std::string>& arguments) {
  std::string folder = ".";
  try {
    if (support::readOptions(arguments, {support::text("--out", folder)})) {
      fmt::print("{}", usage);
    } else {
      App{folder}.run();
    }
    return 0;
  } catch (const support::UsageError& error) {
    fmt::print(stderr, "playground: {}\n{}", error.what(), usage);
    return 2;
  } catch (const std::runtime_error& error) {
    fmt::print(stderr,
               "playground: {}\nTo see a swap with no window, run: examples/run timeline examples/timeline/swap.txt\n",
               error.what());
    return 1;
  }
}

}  // namespace
}  // namespace playground

int main(int argc, char** argv) { return playground::run({argv + 1, argv + argc}); }
