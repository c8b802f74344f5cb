#include "timeline/text_table.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace timeline {

std::string padded(const std::string& text, std::size_t width) {
  return text + std::string(width - std::min(width, scenario::displayWidth(text)), ' ');
}

std::string asLine(std::string text) { return text.erase(text.find_last_not_of(' ') + 1) + '\n'; }

std::string writeTable(Rows rows, std::size_t widestName) {
  std::vector<std::size_t> widths(rows.front().size());
  for (std::vector<std::string>& row : rows) {
    row.front() = scenario::shortened(row.front(), widestName);
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], scenario::displayWidth(row[i]));
  }
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) line += padded(row[i], widths[i] + 3);
    text += asLine(line);
  }
  return text;
}

}  // namespace timeline
