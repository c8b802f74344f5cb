// From nodes to a table, or to the first mistake and its line.
#pragma once
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../firing/table.hpp"
#include "game_values.hpp"
#include "near_miss.hpp"
#include "node.hpp"
#include "spelling.hpp"

namespace quickswap::detail {

inline TableResult failureAt(std::string_view fileName, const FileMistake& mistake, TableMistake parts = {}) {
  if (parts.expected.empty()) parts.expected = mistake.cause;
  return {{}, std::string{fileName} + ":" + std::to_string(mistake.line) + ": " + mistake.cause, std::move(parts)};
}

inline std::string foundText(const FileNode& node) {
  if (node.kind == FileNode::Kind::text) return "the string " + quotedName(node.text);
  if (node.kind == FileNode::Kind::number) return spellNumber(node.number);
  if (node.kind == FileNode::Kind::flag) return node.number > 0 ? "true" : "false";
  return node.kind == FileNode::Kind::table ? "a table" : node.kind == FileNode::Kind::array ? "an array" : "a date";
}

// The same as `expectedSetting`, as a file must spell it.
inline std::string expectedInFile(const SettingInfo& key) {
  if (key.type == SettingType::flag) return "true or false";
  if (key.type == SettingType::name) return "a name in quotes";
  if (key.type != SettingType::time) return expectedSetting(key);
  return "a time from 0 to " + settingText(key, key.highest) + R"( s, such as 0.35, "350ms" or "21t")";
}

class FileReader {
 public:
  FileReader(const FileNode& root, std::string_view fileName) : root_(root), fileName_(fileName) {}

  TableResult read() {
    readRoot();
    if (failure_) return std::move(*failure_);
    TableResult made = makeWeaponTable(settings_);
    if (made) return made;
    const FileNode& node = nodeOf(made.mistake);
    return failureAt(fileName_, {node.at.first, made.error + nearName(made.mistake, node)}, made.mistake);
  }

 private:
  using Words = std::vector<std::string_view>;

  template <class Keys>
  static Words namesOf(const Keys& keys, Words others = {}) {
    for (const SettingInfo& key : keys) others.emplace_back(key.name);
    return others;
  }

  void readRoot() {
    if (const FileNode* format = root_.find("format")) readFormat(*format);
    checkKeys(root_, {"format", "rate", "rules", "ammo", "weapon"}, "format, rate, rules, ammo or weapon");
    if (const FileNode* node = root_.find("rate")) {
      const std::optional<TickRate> rate = rateIn(*node);
      if (!rate) failValue(*node, R"(1 to 1,000 Hz: a whole number, or a ratio such as "60000/1001")");
      settings_.config.tickRate = rate.value_or(TickRate{});
    }
    if (const FileNode* rules = tableIn(root_, "rules")) {
      checkKeys(*rules, namesOf(ruleKeys), "a rule");
      readKeys(*rules, ruleKeys, settings_);
    }
    if (const FileNode* ammo = tableIn(root_, "ammo")) readAmmo(*ammo);
    if (const FileNode* weapons = tableIn(root_, "weapon")) {
      for (const FileNode& weapon : weapons->children) {
        if (failure_ || settings_.weapons.size() > limits::mostWeapons) return;
        readWeapon(weapon);
      }
    }
  }

  void readFormat(const FileNode& node) {
    const std::optional<SettingValue> format = settingIn(node, countKey("format", "", "", 1, 1'000'000), {});
    if (format && *format <= weaponFileFormat) return;
    failValue(node, std::to_string(weaponFileFormat), format ? ": the file needs a newer quickswap" : "");
  }

  void readAmmo(const FileNode& table) {
    const SettingInfo capacity = countKey("ammo", "", "", 0, limits::mostRounds);
    for (const FileNode& node : table.children) {
      const std::optional<SettingValue> value = settingIn(node, capacity, {});
      if (!value) return fail(node, "ammo." + node.name, expectedSetting(capacity) + ", found " + foundText(node));
      settings_.ammo.push_back({node.name, static_cast<int>(*value)});
    }
  }

  void readWeapon(const FileNode& table) {
    WeaponSettings& weapon = settings_.addWeapon(table.name);
    weapon_ = table.name;
    mode_ = noMode;
    if (table.kind != FileNode::Kind::table)
      return fail(table, "", "a table, [weapon.NAME], found " + foundText(table));
    checkKeys(table, namesOf(modeKeys, namesOf(weaponKeys, {"mode", "alt", "game"})),
              "a key of a weapon or a fire mode");
    readKeys(table, weaponKeys, weapon);
    readKeys(table, modeKeys, weapon.modes.front());
    weapon.modes.front().ammo.clear();  // that key was the weapon's
    if (const FileNode* game = tableIn(table, "game")) readGame(*game, weapon);
    if (const FileNode* alt = tableIn(table, "alt")) readMode(*alt, altMode, weapon.alt.emplace());
    if (const FileNode* modes = table.find("mode")) readFurtherModes(*modes, weapon);
  }

  void readFurtherModes(const FileNode& modes, WeaponSettings& weapon) {
    const std::string expected = "[[weapon." + spellKey(quotedName(weapon_) == "'" + weapon_ + "'" ? weapon_ : "NAME") +
                                 ".mode]], in double brackets, found ";
    mode_ = noMode;
    if (modes.kind != FileNode::Kind::array) return fail(modes, "mode", expected + foundText(modes));
    for (const FileNode& mode : modes.children) {
      if (mode.kind != FileNode::Kind::table) return fail(mode, "mode", expected + foundText(mode));
      if (weapon.modes.size() > limits::mostModes) return;
      const auto index = static_cast<int>(weapon.modes.size());
      readMode(mode, index, weapon.addMode(""));
    }
  }

  void readMode(const FileNode& table, int index, FireMode& mode) {
    mode_ = index;
    checkKeys(table, namesOf(modeKeys), "a key of a fire mode");
    readKeys(table, modeKeys, mode);
  }

  void readGame(const FileNode& table, WeaponSettings& weapon) {
    for (const GameLeaf& leaf : gameLeaves(table)) {
      if (leaf.name.size() > limits::longestGameName) {
        return fail(*leaf.node, "game", "names of at most " + std::to_string(limits::longestGameName) + " bytes");
      }
      weapon.game.push_back(gameValueOf(leaf.name, *leaf.node));
    }
  }

  template <class Keys, class Owner>
  void readKeys(const FileNode& table, const Keys& keys, Owner& owner) {
    for (const FileNode& node : table.children) {
      for (const SettingKey<Owner>& key : keys) {
        if (!isWord(node.name, key.name)) continue;
        if (key.sameAs != nullptr && table.find(key.sameAs) != nullptr) {
          fail(node, key.name, "either " + quotedName(key.name) + " or " + quotedName(key.sameAs) + ", found both");
        } else if (key.text != nullptr && node.kind == FileNode::Kind::text) {
          owner.*key.text = node.text;
        } else if (const std::optional<SettingValue> value = settingIn(node, key, settings_.config.tickRate)) {
          key.set(owner, *value);
        } else {
          const Words choices{key.choices, key.choices + (key.choices != nullptr ? key.highest + 1 : 0)};
          failValue(node, expectedInFile(key), nearMiss(node.text, choices));
        }
      }
    }
  }

  void checkKeys(const FileNode& table, const Words& known, const std::string& expected) {
    for (const FileNode& node : table.children) {
      const auto key = std::find_if(known.begin(), known.end(), [&](auto word) { return isWord(node.name, word); });
      if (key == known.end()) return fail(node, node.name, expected + adviceOn(node.name, known));
      if (const FileNode* first = table.find(*key); first != &node) {
        return fail(node, node.name,
                    "it once and in one letter case, but line " + std::to_string(first->at.first) + " has " +
                        quotedName(first->name));
      }
    }
  }

  // A key that is right but for its place, or for a slip.
  std::string adviceOn(const std::string& name, const Words& known) const {
    const auto isIn = [&](const Words& words) {
      return std::any_of(words.begin(), words.end(), [&](auto word) { return isWord(name, word); });
    };
    if (isIn({"format", "rate"})) return "; it belongs at the top of the file, above every table";
    if (isIn(namesOf(ruleKeys))) return "; it belongs under [rules]";
    if (isIn(namesOf(modeKeys, namesOf(weaponKeys)))) return "; it belongs under [weapon.NAME]";
    const std::string slip = nearMiss(name, known);
    return slip.empty() && mode_ == noMode && !weapon_.empty() ? "; the game's own go under [weapon.NAME.game]" : slip;
  }

  const FileNode* tableIn(const FileNode& parent, std::string_view key) {
    const FileNode* const node = parent.find(key);
    if (node == nullptr || node->kind == FileNode::Kind::table) return node;
    failValue(*node, key == "weapon" ? "a table for each, [weapon.NAME]" : "a table");
    return nullptr;
  }

  void failValue(const FileNode& node, const std::string& expected, const std::string& advice = "") {
    fail(node, node.name, expected + ", found " + foundText(node) + advice);
  }

  // Only the first counts.
  void fail(const FileNode& node, const std::string& key, const std::string& expected) {
    if (failure_) return;
    const TableMistake mistake{weapon_, mode_, key, expected};
    const std::string cause =
        key.empty() && node.name.empty() ? "a key with no name: expected " + expected : describe(mistake, settings_);
    failure_ = failureAt(fileName_, {node.at.first, cause}, mistake);
  }

  // The key that a mistake names, or else the table that lacks it.
  const FileNode& nodeOf(const TableMistake& mistake) const {
    const FileNode* node = &root_;
    const auto enterKey = [&](std::string_view key) {
      if (const FileNode* child = node->find(key)) node = child;
    };
    const auto enterName = [&](std::string_view name) {
      const auto named = [&](const FileNode& child) { return child.name == name; };
      const auto child = std::find_if(node->children.begin(), node->children.end(), named);
      if (child != node->children.end()) node = &*child;
    };
    const std::string_view key = mistake.key;
    if (key.substr(0, 5) == "ammo.") {
      enterKey("ammo");
      enterName(key.substr(5));
      return *node;
    }
    if (!mistake.weapon.empty() || key.empty()) {
      enterKey("weapon");
      enterName(mistake.weapon);
    }
    if (mistake.mode == altMode) {
      enterKey("alt");
    } else if (mistake.mode > 0) {
      enterKey("mode");
      enterName(std::to_string(mistake.mode - 1));
    }
    const SettingKey<FireMode>* const modeKey = findKey(modeKeys, key);
    const SettingKey<FireMode>* const alias = modeKey != nullptr ? aliasOf(modeKeys, *modeKey) : nullptr;
    enterKey(alias != nullptr && node->find(alias->name) != nullptr ? alias->name : key);
    return *node;
  }

  // For an ammo type or a mode that the file does not have.
  std::string nearName(const TableMistake& mistake, const FileNode& node) const {
    Words names;
    for (const AmmoSettings& ammo : settings_.ammo) {
      if (mistake.key == "ammo") names.emplace_back(ammo.name);
    }
    for (const WeaponSettings& weapon : settings_.weapons) {
      if (mistake.key != "then" || weapon.name != mistake.weapon) continue;
      for (const FireMode& mode : weapon.modes) names.emplace_back(mode.name);
    }
    const bool isKnown = std::find(names.begin(), names.end(), node.text) != names.end();
    return node.text.empty() || isKnown ? "" : nearMiss(node.text, names);
  }

  const FileNode& root_;
  std::string_view fileName_;
  TableSettings settings_;
  std::string weapon_;  // the one being read, and its mode
  int mode_ = noMode;
  std::optional<TableResult> failure_;
};

}  // namespace quickswap::detail
