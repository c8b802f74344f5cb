// A game's weapons, defined once and shared by every character.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "detail/fingerprint.hpp"
#include "detail/row_maker.hpp"
#include "mistake.hpp"
#include "row.hpp"

namespace quickswap {

struct TableResult;

namespace detail {

class TablePointer;

class TableContent {
 protected:
  std::vector<WeaponRow> rows_;
  std::vector<AmmoSettings> ammo_;
  std::vector<std::pair<WeaponKind, int>> byKind_;
  std::vector<AmmoKind> ammoKinds_;
  Config config_;
  WhenDry whenDry_ = WhenDry::atOnce;
  std::uint64_t fingerprint_ = fingerprintOf({});
};

}  // namespace detail

/// Checked settings. Make one with `makeWeaponTable`, or read one with toml.hpp.
/// It must outlive every Loadout that points to it, and must not be moved from while one does.
class WeaponTable : detail::TableContent {
 public:
  /// No weapons, and the default rules.
  WeaponTable() = default;
  /// The same content.
  WeaponTable(const WeaponTable& other) : TableContent(other) {}
  /// Takes over the content.
  WeaponTable(WeaponTable&& other) noexcept : TableContent(std::move(other)) {}
  /// A Loadout goes on with the old content until its `retune`, so that is kept for as long as this table lives.
  WeaponTable& operator=(WeaponTable other) {
    replaced_.push_back(std::move(*this));
    static_cast<TableContent&>(*this) = std::move(other);
    return *this;
  }

  /// The weapon of that name, or `WeaponKind::none`.
  WeaponKind weapon(std::string_view name) const {
    const WeaponSettings* const found = settings(weaponKind(name));
    return found != nullptr && found->name == name ? weaponKind(name) : WeaponKind::none;
  }
  /// The ammo type of that name, or `AmmoKind::none`.
  AmmoKind ammo(std::string_view name) const {
    const int index = indexOf(ammoKind(name));
    return index != noReserve && ammoAt(index).name == name ? ammoKind(name) : AmmoKind::none;
  }

  /// Its name; empty if there is no such weapon.
  const char* name(WeaponKind kind) const { return settings(kind) != nullptr ? settings(kind)->name.c_str() : ""; }
  /// Its name; empty if there is no such ammo type.
  const char* name(AmmoKind kind) const { return indexOf(kind) != noReserve ? ammoAt(indexOf(kind)).name.c_str() : ""; }

  /// Its settings; null if there is no such weapon.
  const WeaponSettings* settings(WeaponKind kind) const {
    const int index = indexOf(kind);
    return index >= 0 ? &row(index).settings : nullptr;
  }
  /// All that the table was made from: change a copy, and make a new table of it.
  TableSettings settings() const {
    TableSettings all{config_, whenDry_, ammo_, {}};
    for (const WeaponRow& each : rows_) all.weapons.push_back(each.settings);
    return all;
  }

  /// One of the game's own values for that weapon; null if it has none of that name.
  const GameValue* gameValue(WeaponKind kind, std::string_view valueName) const {
    const WeaponSettings* const found = settings(kind);
    for (std::size_t index = 0; found != nullptr && index < found->game.size(); ++index) {
      if (found->game[index].name == valueName) return &found->game[index];
    }
    return nullptr;
  }
  /// One of the game's own numbers for that weapon, or `otherwise`.
  double game(WeaponKind kind, std::string_view valueName, double otherwise = 0) const {
    const GameValue* const value = gameValue(kind, valueName);
    return value != nullptr && !value->text ? value->number : otherwise;
  }

  /// The tick rate and the rules that a Loadout starts with.
  const Config& config() const { return config_; }
  /// Likewise.
  WhenDry whenDry() const { return whenDry_; }

  /// How many weapons it has.
  int weaponCount() const { return static_cast<int>(rows_.size()); }
  /// The weapon at an index below `weaponCount`, in the order that they were given.
  const WeaponRow& row(int index) const { return rows_[static_cast<std::size_t>(index)]; }
  /// Where that weapon is, or -1.
  int indexOf(WeaponKind kind) const {
    const auto found = std::lower_bound(byKind_.begin(), byKind_.end(), std::pair{kind, 0});
    return found != byKind_.end() && found->first == kind ? found->second : -1;
  }

  /// How many ammo types it has.
  int ammoCount() const { return static_cast<int>(ammo_.size()); }
  /// The ammo type at an index below `ammoCount`.
  const AmmoSettings& ammoAt(int index) const { return ammo_[static_cast<std::size_t>(index)]; }
  /// Where that ammo type is, or `noReserve`.
  int indexOf(AmmoKind kind) const {
    const auto found = std::find(ammoKinds_.begin(), ammoKinds_.end(), kind);
    return found != ammoKinds_.end() ? static_cast<int>(found - ammoKinds_.begin()) : noReserve;
  }

  /// A 64-bit hash of all its content, order included. It is the same on every platform.
  std::uint64_t fingerprint() const { return fingerprint_; }

  /// Whether the content is the same, by the fingerprints.
  friend bool operator==(const WeaponTable& a, const WeaponTable& b) { return a.fingerprint_ == b.fingerprint_; }
  /// The opposite of `==`.
  friend bool operator!=(const WeaponTable& a, const WeaponTable& b) { return !(a == b); }

 private:
  friend class detail::TablePointer;
  friend TableResult makeWeaponTable(const TableSettings& settings);

  std::optional<TableMistake> fill(const TableSettings& from) {
    if (auto mistake = detail::checkRulesAndAmmo(from)) return mistake;
    config_ = from.config;
    whenDry_ = from.whenDry;
    ammo_ = from.ammo;
    for (const AmmoSettings& each : ammo_) ammoKinds_.push_back(ammoKind(each.name));
    for (const WeaponSettings& each : from.weapons) {
      if (auto mistake = detail::RowMaker{from, each, rows_.emplace_back()}.make()) return mistake;
      byKind_.emplace_back(rows_.back().kind, weaponCount() - 1);
    }
    std::sort(byKind_.begin(), byKind_.end());
    const auto twins =
        std::adjacent_find(byKind_.begin(), byKind_.end(), [](auto a, auto b) { return a.first == b.first; });
    if (twins != byKind_.end()) {
      return TableMistake{row(twins[1].second).settings.name, noMode, "",
                          detail::unlike(row(twins->second).settings.name)};
    }
    fingerprint_ = detail::fingerprintOf(from);
    return std::nullopt;
  }

  std::list<WeaponTable> replaced_;  // by assignments, oldest first
};

namespace detail {

// Points to a table as it is now, even once it has been assigned to.
class TablePointer {
 public:
  TablePointer() = default;
  explicit TablePointer(const WeaponTable& table) : table_(&table), version_(table.replaced_.size()) {}

  const WeaponTable& operator*() const {
    const std::list<WeaponTable>& replaced = table_->replaced_;
    if (version_ >= replaced.size()) return *table_;
    auto found = replaced.begin();
    for (std::size_t version = 0; version < version_; ++version) ++found;
    return *found;
  }
  const WeaponTable* operator->() const { return &**this; }

 private:
  const WeaponTable* table_ = nullptr;
  std::size_t version_ = 0;
};

}  // namespace detail

/// A table, or why there is none. True on success.
struct TableResult {
  WeaponTable table;     ///< empty after a failure
  std::string error;     ///< the whole message; empty on success
  TableMistake mistake;  ///< its parts, for an editor to point at

  /// Whether it succeeded.
  explicit operator bool() const { return error.empty(); }
  /// The cause, for a log. It lasts as long as this result.
  const char* message() const { return error.empty() ? "no error" : error.c_str(); }
};

/// Checks the settings, and names the weapon and the key of the first mistake.
inline TableResult makeWeaponTable(const TableSettings& settings) {
  TableResult result;
  if (std::optional<TableMistake> mistake = result.table.fill(settings)) {
    return {{}, detail::describe(*mistake, settings), std::move(*mistake)};
  }
  return result;
}

}  // namespace quickswap
