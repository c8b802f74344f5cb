// The `timeline` command line.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace timeline {

// `arguments` leaves out the program's name. Returns the exit status.
int runCommand(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out, std::ostream& err);

}  // namespace timeline
