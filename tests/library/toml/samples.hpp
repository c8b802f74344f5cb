// What the tests of weapon files share.
#pragma once
#include <filesystem>
#include <string>
#include <string_view>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/weapon_file.hpp"

namespace weapon_files {

inline std::string sample(const std::string& name) {
  return files::contentOf(std::filesystem::path{QUICKSWAP_SOURCE_DIR} / "tests/library/toml" / name);
}

inline quickswap::WeaponTable tableOf(const std::string& text) {
  const quickswap::TableResult read = support::parseWeaponTable(text);
  CAPTURE(text, read.error);
  REQUIRE(read);
  return read.table;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline std::size_t countOf(const std::string& text, std::string_view part) {
  return (text.size() - replaced(text, part, "").size()) / part.size();
}

}  // namespace weapon_files
