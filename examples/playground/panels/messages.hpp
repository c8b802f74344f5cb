// What came of the designer's latest action: on screen for a while, and in the terminal for good.
#pragma once
#include <fmt/format.h>
#include <imgui.h>

#include <cstdio>
#include <string>

#include "playground/editing/document.hpp"

namespace playground {

class Messages {
 public:
  // Returns whether it went well.
  bool tell(const Outcome& outcome) {
    constexpr double shownSeconds = 6;
    log(outcome.message);
    latest_ = outcome;
    end_ = ImGui::GetTime() + shownSeconds;
    return outcome.good;
  }

  // For what is shown in a place of its own.
  void log(const std::string& message) {
    end_ = 0;
    std::fflush(stdout);
    fmt::print(stderr, "{}\n", message);
  }

  // Null once it is old.
  const Outcome* fresh() const { return ImGui::GetTime() < end_ ? &latest_ : nullptr; }

 private:
  Outcome latest_;
  double end_ = 0;
};

}  // namespace playground
