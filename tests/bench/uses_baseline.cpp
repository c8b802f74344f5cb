// The file whose compile time is set beside those of the other uses_*.cpp.
#include "hand_written.hpp"

bench::HandWritten<3> spawn() { return {}; }

bool attacks(bench::HandWritten<3>& hands, bench::Command command) { return hands.update(command); }
