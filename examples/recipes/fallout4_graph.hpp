// A small stand-in for Fallout 4's behaviour graphs, which logs each event as accepted or refused.
// It follows a modder's notes on those graphs, and was not compared with the game.
#pragma once
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "recipe.hpp"

namespace recipes {

// A weapon's own folder is searched before the shared clips. A mod would ask the game's archives.
inline std::string findClip(const std::string& folder, const std::string& clip) {
  static const std::set<std::string> overrides{"44Pistol/WPNFireSingleReady", "44Pistol/WPNReload", "Minigun/WPNEquip",
                                               "Minigun/WPNFireAutoReady"};
  const std::string own = folder + "/" + clip;
  return overrides.count(own) > 0 ? own : "Common/" + clip;
}

class BehaviorGraph {
 public:
  int tick = 0;  // for the log

  // Forgets the state and every variable.
  void load(const std::string& graph, const std::string& folder) {
    armed_ = graph != "MTBehavior";
    folder_ = folder;
    state_ = State::away;
    autoFire_ = false;
    variables_.clear();
    say(tick, "load {}", armed_ ? graph + " with " + folder : graph);
  }

  void set(const std::string& variable, float value) { variables_[variable] = value > 0; }

  bool send(std::string_view event) {
    if (const char* reason = refusalOf(event)) {
      say(tick, "{} refused: {}", event, reason);
      return false;
    }
    say(tick, "{} accepted", event);
    if (event == "weaponDraw" || event == "gunDownStateExit") state_ = State::moving;
    if (event == "weaponSheathe") state_ = State::away;
    if (event == "readyStateEnter") state_ = State::ready;
    if (event == "gunDownStateEnter") state_ = State::gunDown;
    if (event == "attackStartAuto" || event == "attackRelease") autoFire_ = event == "attackStartAuto";
    return true;
  }

  void play(const std::string& clip, float rate = 1) const {
    say(tick, "  {}{}", findClip(folder_, clip), rate == 1 ? "" : fmt::format(" at {:.2f}x", rate));
  }

 private:
  enum class State { away, moving, ready, gunDown };

  // Null if the event is accepted.
  const char* refusalOf(std::string_view event) const {
    for (const char* variable : {"iSyncGunDown", "IsAttackReady", "iAttackState", "iSyncFireState", "isFiring"}) {
      if (variables_.count(variable) == 0) return "the variables were not written after the graph was loaded";
    }
    if (event == "unEquip") return armed_ ? "the armed graph is loaded" : nullptr;
    if (!armed_) return "the unarmed graph is loaded";
    if (event == "weaponDraw" || event == "weaponSheathe" || event == "sightedStateExit") return nullptr;
    if (event == "gunDownStateExit") return state_ == State::gunDown ? nullptr : "the gun is not down";
    if (event == "attackRelease") return autoFire_ ? nullptr : "no automatic fire runs";
    const bool down = variables_.at("iSyncGunDown");
    if (event == "gunDownStateEnter") return down ? nullptr : "iSyncGunDown is 0";
    if (down) return "iSyncGunDown is 1";
    if (event == "readyStateEnter") return nullptr;
    if (state_ != State::ready) return "the weapon is not ready";
    if (event == "sightedStateEnter") return nullptr;
    if (!variables_.at("iAttackState")) return "iAttackState is 0";
    return variables_.at("iSyncFireState") ? nullptr : "iSyncFireState is 0";
  }

  std::map<std::string, bool> variables_;
  std::string folder_;
  State state_ = State::away;
  bool armed_ = false;
  bool autoFire_ = false;
};

}  // namespace recipes
