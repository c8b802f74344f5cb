// Text in columns, for a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace timeline {

using Rows = std::vector<std::vector<std::string>>;

// With spaces after it, up to that many columns.
std::string padded(const std::string& text, std::size_t width);

// With a newline in place of the spaces that end it.
std::string asLine(std::string text);

// The rows are all as long. The first column is cut to `widestName`.
std::string writeTable(Rows rows, std::size_t widestName);

}  // namespace timeline
