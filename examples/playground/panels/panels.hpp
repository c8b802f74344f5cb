// Where each panel is, and the buttons.
#pragma once
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "playground/panels/hud.hpp"
#include "playground/panels/settings.hpp"

namespace playground {

class Panels {
 public:
  // Scenarios are saved in `folder`. `icons` are textures, by Model.
  Panels(Loop& loop, std::filesystem::path folder, std::vector<unsigned> icons)
      : loop_(loop), folder_(std::move(folder)), icons_(std::move(icons)) {}

  // What the panels leave free.
  static Area arena();
  static bool wantKeys() { return ImGui::GetIO().WantTextInput; }
  bool wantMouseAt(vec2 place) const { return busy_ || !arena().holds(place); }

  void show(const Scene& scene, const Controls& controls, const Devices& devices);
  void save();

 private:
  void showToolbar();
  void showExports();
  void showHud(const Scene& scene, const Controls& controls, const Devices& devices) const;
  void showNotices(bool gameHasMouse) const;
  void copy();
  // On screen for a while, and in the terminal for good.
  void tell(const std::string& message, bool good);

  Loop& loop_;
  std::filesystem::path folder_;
  std::vector<unsigned> icons_;
  Settings settings_;
  bool busy_ = false;  // a list is open or a value is being typed, and the next click ends that
  std::string message_;
  bool messageIsGood_ = true;
  double messageEnd_ = 0;
};

}  // namespace playground
