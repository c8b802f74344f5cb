// "Copy as C++": for a game that reads no files.
#pragma once
#include <quickswap/firing/settings.hpp>
#include <string>

namespace playground {

// A header that compiles as it is. Its `tuned::weapons()` returns these settings.
std::string toCpp(const quickswap::TableSettings& table);

}  // namespace playground
