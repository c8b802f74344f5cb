// What is inside a save's envelope: the switcher, its slots, then the ammo.
#pragma once
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../ammo.hpp"
#include "../envelope.hpp"
#include "../fields.hpp"

namespace quickswap::detail {

// Stands for the Ammo of a game that has none.
struct NoAmmo {};

inline void writeAmmo(ByteWriter& out, NoAmmo /*none*/) { out.u8(0); }

template <int TypeCount>
void writeAmmo(ByteWriter& out, const Ammo<TypeCount>& ammo) {
  out.u8(TypeCount);
  transferAmmo(out, ammo.state());
  for (const Reserve& reserve : ammo.state().reserves) transferReserve(out, reserve);
}

template <class Weapon, int SlotCount, class WriteWeapon>
void writeSwitcher(ByteWriter& out, const WeaponSwitcher<Weapon, SlotCount>& hands, WriteWeapon& writeWeapon) {
  const SwitcherState<SlotCount> state = hands.state();
  transferSwitcher(out, state);
  out.u8(SlotCount);
  for (int slot = 0; slot < SlotCount; ++slot) {
    transfer(out, state.carried[slot].id);
    const Weapon* const weapon = hands.weapon(slot);
    if (weapon == nullptr) continue;
    transferSlot(out, state.carried[slot]);
    ByteWriter length = out;
    out.u32(0);
    const std::size_t start = out.size();
    writeWeapon(out, *weapon);
    length.u32(static_cast<std::uint32_t>(out.size() - start));
  }
}

template <class Switcher, class AnyAmmo, class WriteWeapon>
SaveResult writeSave(ByteWriter& out, const Switcher& hands, const AnyAmmo& ammo, WriteWeapon& writeWeapon) {
  return writeEnvelope(out, [&] {
    writeSwitcher(out, hands, writeWeapon);
    writeAmmo(out, ammo);
  });
}

template <class Switcher, class AnyAmmo, class WriteWeapon>
std::size_t measureSave(const Switcher& hands, const AnyAmmo& ammo, WriteWeapon& writeWeapon) {
  ByteWriter counter;
  writeSave(counter, hands, ammo, writeWeapon);
  return counter.size();
}

inline SaveResult readAmmo(ByteReader& in, NoAmmo /*none*/) {
  return in.u8() == 0 ? SaveError::none : SaveError::ammoUnexpected;
}

// A type that the save does not know keeps its settings, and has no rounds.
template <int TypeCount>
SaveResult readAmmo(ByteReader& in, Ammo<TypeCount>& ammo) {
  const int savedCount = in.u8();
  if (savedCount == 0) return SaveError::ammoMissing;
  AmmoState<TypeCount> state = ammo.state();
  for (Reserve& reserve : state.reserves) reserve.rounds = 0;
  transferAmmo(in, state);
  for (int type = 0; type < savedCount; ++type) {
    Reserve extra;
    transferReserve(in, type < TypeCount ? state.reserves[type] : extra);
    if (extra.rounds != 0) return SaveError::tooFewAmmoTypes;
  }
  return ammo.restore(state) ? SaveError::none : SaveError::corruptState;
}

// A switcher as read, with its weapons still bytes.
template <int SlotCount>
struct SavedSwitcher {
  SwitcherState<SlotCount> state;
  ByteReader weapons[static_cast<unsigned>(SlotCount)];

  bool carries(int slot) const { return state.carried[slot].id != WeaponId::none; }

  SaveResult read(ByteReader& in) {
    transferSwitcher(in, state);
    const int savedCount = in.u8();
    for (int slot = 0; slot < savedCount; ++slot) {
      const auto id = static_cast<WeaponId>(in.u32());
      if (id == WeaponId::none) continue;
      if (slot >= SlotCount) return SaveError::tooFewSlots;
      state.carried[slot].id = id;
      transferSlot(in, state.carried[slot]);
      weapons[slot] = in.part(in.u32());
    }
    return in.ok() && isRestorable() ? SaveError::none : SaveError::corruptState;
  }

  // Asks a switcher of stand-ins, since the weapons are not made yet.
  bool isRestorable() const {
    typename WeaponSwitcher<int, SlotCount>::Weapons standIns;
    for (int slot = 0; slot < SlotCount; ++slot) {
      if (carries(slot)) standIns[static_cast<std::size_t>(slot)] = slot;
    }
    return bool{WeaponSwitcher<int, SlotCount>{}.restore(state, standIns)};
  }
};

// The game's reader runs last, so that it makes no weapon for a save that is refused for another reason.
template <class Weapon, int SlotCount, class AnyAmmo, class ReadWeapon>
SaveResult loadSave(ByteReader& in, WeaponSwitcher<Weapon, SlotCount>& hands, AnyAmmo& ammo, ReadWeapon& readWeapon) {
  ByteReader rest = in;
  ByteReader body;
  if (const SaveResult result = openEnvelope(rest, body); !result) return result;
  SavedSwitcher<SlotCount> saved;
  if (const SaveResult result = saved.read(body); !result) return result;
  AnyAmmo savedAmmo = ammo;
  if (const SaveResult result = readAmmo(body, savedAmmo); !result) return body.ok() ? result : SaveError::corruptState;
  if (!body.finished()) return SaveError::corruptState;

  typename WeaponSwitcher<Weapon, SlotCount>::Weapons weapons;
  for (int slot = 0; slot < SlotCount; ++slot) {
    if (!saved.carries(slot)) continue;
    std::optional<Weapon> weapon = readWeapon(saved.weapons[slot]);
    if (!weapon || !saved.weapons[slot].finished()) return SaveError::badWeapon;
    weapons[static_cast<std::size_t>(slot)].emplace(std::move(*weapon));
  }

  if (!hands.restore(saved.state, weapons)) return SaveError::corruptState;
  ammo = savedAmmo;
  in = rest;
  return {};
}

}  // namespace quickswap::detail
