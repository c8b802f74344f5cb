// A table's balance figures, for a terminal.
#pragma once

#include <quickswap/firing/table.hpp>
#include <string>

namespace timeline {

std::string writeBalance(const quickswap::WeaponTable& table, double health);

}  // namespace timeline
