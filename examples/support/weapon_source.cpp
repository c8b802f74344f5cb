#include "support/weapon_source.hpp"

#include <fmt/format.h>

#include <quickswap/firing/presets.hpp>

#include "support/text.hpp"
#include "support/weapon_file.hpp"
#include "support/words.hpp"

namespace scenario {

quickswap::TableResult findWeapons(const std::string& name, const std::optional<std::filesystem::path>& folder) {
  std::string presets;
  for (const quickswap::presets::NamedTable& preset : quickswap::presets::tables) {
    if (sameKeyword(name, preset.name)) return {preset.table(), {}, {}};
    presets.append(presets.empty() ? "" : ", ").append(preset.name);
  }
  const std::filesystem::path path = folder.value_or("") / std::filesystem::u8path(name);
  std::error_code missing;
  if (folder && std::filesystem::is_regular_file(path, missing)) return support::readWeaponTable(path);
  const std::string found =
      folder ? fmt::format("but {} is no file", printable(path.u8string())) : "found " + quote(name);
  return {{}, fmt::format("expected a preset ({}){}, {}", presets, folder ? " or a weapon file" : "", found), {}};
}

}  // namespace scenario
