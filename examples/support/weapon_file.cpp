#include "support/weapon_file.hpp"

#include <quickswap/toml.hpp>

namespace support {

quickswap::TableResult readWeaponTable(const std::filesystem::path& path) { return quickswap::readWeaponTable(path); }

quickswap::TableResult parseWeaponTable(std::string_view text, std::string_view fileName) {
  return quickswap::parseWeaponTable(text, fileName);
}

std::string weaponFileText(const quickswap::TableSettings& settings) { return quickswap::weaponFileText(settings); }

quickswap::RewriteResult rewriteWeaponFile(std::string_view oldText, const quickswap::TableSettings& settings,
                                           const std::vector<quickswap::WeaponRename>& renames) {
  return quickswap::rewriteWeaponFile(oldText, settings, renames);
}

}  // namespace support
