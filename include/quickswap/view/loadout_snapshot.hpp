/// @file
/// One hand of a loadout at one tick, as other players are told of it, and its bytes.
/// docs/replication.md has the layout.
#pragma once
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

#include "snapshot.hpp"

namespace quickswap {

/// One hand of a loadout at one tick, to send to other players. Each is whole, so any may be lost. Counters wrap.
struct LoadoutSnapshot {
  std::uint32_t sequence = 0;        ///< rises by one a tick, from 1
  std::uint32_t weapon = 0;          ///< the WeaponKind in hand; 0 while bare
  Units phaseLeft = 0;               ///< what is left of the draw, holster, wind-up, charge or reload: only one can run
  Units phaseLength = 0;             ///< the whole of it; 0 if none runs
  std::uint16_t attacks = 0;         ///< shots of the main attack so far, in 12 bits, as are the next three
  std::uint16_t altAttacks = 0;      ///< shots of the alternate attack so far
  std::uint16_t attacksAtEquip = 0;  ///< `attacks` at the last equip: those came from earlier weapons
  std::uint16_t altAttacksAtEquip = 0;  ///< `altAttacks` at the last equip
  std::uint8_t equips = 0;              ///< how often a weapon has come into the hand
  Phase phase = Phase::bare;            ///< what the hand is doing
  bool drawn = false;                   ///< a weapon is in hand, and the game does not keep it lowered
  bool firing = false;                  ///< the main trigger is held, and its automatic fire is unbroken
  bool reloading = false;               ///< a reload is running
  bool aiming = false;                  ///< the game says that it aims
  bool windingUp = false;               ///< an attack has started, and its first shot has yet to leave
  bool charging = false;                ///< a charge is held
  bool blowLive = false;                ///< a blow is live
  bool overheated = false;              ///< heat keeps the weapon from attacking
  std::uint8_t mode = 0;                ///< the index of the selected fire mode
  std::uint8_t attackMode = 0;  ///< one more than the mode of this weapon's latest attack or charge; 0 before the first
  std::uint8_t spin = 0;        ///< in percent of full speed
  std::uint8_t heat = 0;        ///< from 0 to 100
  std::uint8_t windUps = 0;     ///< wind-ups begun so far, in 7 bits, as are the next four
  std::uint8_t charges = 0;     ///< charges begun so far
  std::uint8_t reloads = 0;     ///< reloads begun so far
  std::uint8_t loads = 0;       ///< how often a shell or a magazine has gone in
  std::uint8_t dryFires = 0;    ///< clicks of an empty weapon so far
  std::uint8_t overheats = 0;   ///< overheats so far, in 4 bits
};

/// How many bytes `writeSnapshot` writes of a LoadoutSnapshot.
inline constexpr std::size_t loadoutSnapshotSize = 32;

namespace detail {

inline constexpr unsigned shotCountBits = 12;
inline constexpr unsigned eventCountBits = 7;
inline constexpr unsigned overheatCountBits = 4;
inline constexpr unsigned highestAttackMode = 17;  // the alternate attack's

// The two bits that are spare in a switcher's snapshot name the format, so each reader refuses the other's bytes.
inline constexpr std::size_t formatByte = snapshotSize - 1;
inline constexpr unsigned loadoutFormat = 0x40;

// The wire's fields in order, each with its bits. Null stands for the format's.
template <class Visit>
constexpr void forEachField(Visit visit) {
  using Of = LoadoutSnapshot;
  for (const auto field : {&Of::sequence, &Of::weapon}) visit(field, 32U);
  for (const auto field : {&Of::phaseLeft, &Of::phaseLength}) visit(field, 31U);
  for (const auto field : {&Of::attacks, &Of::altAttacks, &Of::attacksAtEquip, &Of::altAttacksAtEquip}) {
    visit(field, shotCountBits);
  }
  visit(&Of::equips, 8U);
  visit(decltype(&Of::equips){}, 2U);
  visit(&Of::phase, 2U);
  for (const auto field : {&Of::drawn, &Of::firing, &Of::reloading, &Of::aiming, &Of::windingUp, &Of::charging,
                           &Of::blowLive, &Of::overheated}) {
    visit(field, 1U);
  }
  visit(&Of::mode, 4U);
  visit(&Of::attackMode, 5U);
  for (const auto field : {&Of::spin, &Of::heat}) visit(field, 7U);
  for (const auto field : {&Of::windUps, &Of::charges, &Of::reloads, &Of::loads, &Of::dryFires}) {
    visit(field, eventCountBits);
  }
  visit(&Of::overheats, overheatCountBits);
}

constexpr bool fitsTheWire(const LoadoutSnapshot& pose) {
  bool fits = true;
  forEachField([&](auto field, unsigned bits) {
    fits = fits && (field == nullptr || static_cast<std::uint64_t>(pose.*field) >> bits == 0);
  });
  return fits;
}

constexpr bool isPossible(const LoadoutSnapshot& pose) {
  const int timers = (pose.reloading ? 1 : 0) + (pose.windingUp ? 1 : 0) + (pose.charging ? 1 : 0);
  if (!fitsTheWire(pose) || timers > 1 || pose.spin > 100 || pose.heat > 100) return false;
  if (pose.attackMode > highestAttackMode || (pose.blowLive && timers > 0)) return false;
  if (pose.phase != Phase::ready && (timers > 0 || pose.blowLive || pose.spin > 0)) return false;
  if (pose.phase == Phase::bare && (pose.overheated || pose.mode + pose.attackMode + pose.heat > 0)) return false;
  return timers > 0 ? isPossibleTime(pose) : isPossibleMove(pose);
}

}  // namespace detail

/// Whether every field is equal.
constexpr bool operator==(const LoadoutSnapshot& a, const LoadoutSnapshot& b) {
  bool same = true;
  detail::forEachField(
      [&](auto field, unsigned /*bits*/) { same = same && (field == nullptr || a.*field == b.*field); });
  return same;
}
/// The opposite of `==`.
constexpr bool operator!=(const LoadoutSnapshot& a, const LoadoutSnapshot& b) { return !(a == b); }

/// Checks that a hand can be in that pose.
constexpr SnapshotResult validate(const LoadoutSnapshot& snapshot) {
  return detail::isPossible(snapshot) ? SnapshotError::none : SnapshotError::impossiblePose;
}

/// Appends `loadoutSnapshotSize` bytes. `out.ok()` says whether they fitted.
inline void writeSnapshot(ByteWriter& out, const LoadoutSnapshot& snapshot) {
  std::uint8_t bytes[loadoutSnapshotSize] = {};
  std::size_t filled = 0;
  std::uint64_t waiting = 0;  // bits that do not yet make a byte
  unsigned waitingCount = 0;
  detail::forEachField([&](auto field, unsigned bits) {
    const std::uint64_t value = field != nullptr ? static_cast<std::uint64_t>(snapshot.*field) : 0;
    waiting |= (value & ((std::uint64_t{1} << bits) - 1)) << waitingCount;
    for (waitingCount += bits; waitingCount >= 8; waitingCount -= 8, waiting >>= 8U) {
      bytes[filled++] = static_cast<std::uint8_t>(waiting);
    }
  });
  bytes[detail::formatByte] |= detail::loadoutFormat;
  out.bytes(bytes, sizeof bytes);
}

/// Reads one snapshot, and moves `in` past it. Any bytes are safe. A refusal leaves `in` and `snapshot` as they were.
[[nodiscard]] inline SnapshotResult readSnapshot(ByteReader& in, LoadoutSnapshot& snapshot) {
  ByteReader ahead = in;
  ahead.part(detail::formatByte);
  const unsigned format = ahead.u8() & detail::spareBits;
  if (ahead.ok() && format != detail::loadoutFormat) return SnapshotError::unknownFormat;

  ahead = in;
  LoadoutSnapshot read;
  std::uint64_t waiting = 0;  // bits that no field has taken yet
  unsigned waitingCount = 0;
  detail::forEachField([&](auto field, unsigned bits) {
    for (; waitingCount < bits; waitingCount += 8) waiting |= std::uint64_t{ahead.u8()} << waitingCount;
    using Field = std::remove_reference_t<decltype(read.*field)>;
    if (field != nullptr) read.*field = static_cast<Field>(waiting & ((std::uint64_t{1} << bits) - 1));
    waiting >>= bits;
    waitingCount -= bits;
  });
  if (!ahead.ok()) return SnapshotError::truncated;
  if (const SnapshotResult result = validate(read); !result) return result;
  in = ahead;
  snapshot = read;
  return {};
}

}  // namespace quickswap
