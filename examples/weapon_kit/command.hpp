// The weapon_kit program, apart from main().
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace kit {

// Returns the exit code: 0, 1 if a check fails, or 2 for bad input.
int runCommand(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors);

}  // namespace kit
