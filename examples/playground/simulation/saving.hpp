// "Save as scenario".
#pragma once
#include <filesystem>
#include <string>

#include "playground/simulation/recorder.hpp"

namespace playground {

struct Saved {
  std::filesystem::path file;  // empty if it failed
  std::string message;         // for the player, either way
};

// Writes the play so far to the first playground-N.txt that is not yet in the folder, which is made if need be.
Saved saveScenario(const Recorder& recorder, const std::filesystem::path& folder);

}  // namespace playground
