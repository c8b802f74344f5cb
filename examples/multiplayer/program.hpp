// The command line.
#pragma once
#include <ostream>
#include <string>
#include <vector>

namespace multiplayer {

// Returns the exit status.
int runProgram(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err);

}  // namespace multiplayer
