// Packs a struct's fields as their differences from a usual one's, in bits. docs/multiplayer.md gives the format.
// Each is the `io` of the field lists.
#pragma once
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "../../bytes.hpp"
#include "../../firing/table.hpp"

namespace quickswap::detail {

// Bits fill each byte from its top. Both codes are Elias's, for numbers from 1 up.
class BitWriter {
 public:
  explicit BitWriter(ByteWriter& out) : out_(out) {}

  void gamma(std::uint64_t number) {
    const int width = widthOf(number);
    bits(0, width - 1);
    bits(number, width);
  }

  void delta(std::uint64_t number) {
    const int width = widthOf(number);
    gamma(static_cast<std::uint64_t>(width));
    bits(number, width - 1);
  }

  void pad() { bits(0, (8 - used_) % 8); }

 private:
  static int widthOf(std::uint64_t number) {
    int width = 0;
    for (; number != 0; number >>= 1U) ++width;
    return width;
  }

  void bits(std::uint64_t number, int count) {
    while (count-- > 0) {
      byte_ = byte_ << 1U | (number >> count & 1U);
      used_ = (used_ + 1) % 8;
      if (used_ == 0) out_.u8(static_cast<std::uint8_t>(byte_));
    }
  }

  ByteWriter& out_;
  std::uint64_t byte_ = 0;
  int used_ = 0;
};

// A number that is too wide for any field reads as 0, as does one that is cut short.
class BitReader {
 public:
  explicit BitReader(ByteReader& in) : in_(in) {}

  std::uint64_t gamma() {
    int zeros = 0;
    while (zeros < widest && !bit()) ++zeros;
    return zeros < widest ? belowTopBit(zeros) : 0;
  }

  std::uint64_t delta() {
    const std::uint64_t width = gamma();
    return width > 0 && width <= widest ? belowTopBit(static_cast<int>(width) - 1) : 0;
  }

  bool isPadded() const { return (byte_ & ((1U << left_) - 1)) == 0; }

 private:
  static constexpr int widest = 48;

  bool bit() {
    if (left_ == 0) {
      byte_ = in_.u8();
      left_ = 8;
    }
    return (byte_ >> --left_ & 1U) != 0;
  }

  std::uint64_t belowTopBit(int count) {
    std::uint64_t number = 1;
    while (count-- > 0) number = number << 1U | (bit() ? 1U : 0U);
    return number;
  }

  ByteReader& in_;
  unsigned byte_ = 0;
  int left_ = 0;
};

// A weapon counts from 1 by its place in the table. One that a retune has dropped comes after those.
template <class Value>
std::int64_t toWireNumber(Value value, const WeaponTable& table) {
  if constexpr (std::is_same_v<Value, Duration>) {
    return value.microseconds();
  } else if constexpr (std::is_same_v<Value, WeaponKind>) {
    if (value == WeaponKind::none) return 0;
    const int index = table.indexOf(value);
    return index >= 0 ? index + 1 : table.weaponCount() + static_cast<std::int64_t>(value);
  } else {
    return static_cast<std::int64_t>(value);
  }
}

template <class Value>
Value fromWireNumber(std::int64_t number, const WeaponTable& table) {
  if constexpr (std::is_same_v<Value, Duration>) {
    return microseconds(number);
  } else if constexpr (std::is_same_v<Value, WeaponKind>) {
    if (number > table.weaponCount()) return static_cast<WeaponKind>(number - table.weaponCount());
    return number > 0 ? table.row(static_cast<int>(number) - 1).kind : WeaponKind::none;
  } else {
    return static_cast<Value>(number);
  }
}

template <class Whole>
class Packer {
 public:
  Packer(ByteWriter& out, const WeaponTable& table, const Whole& whole, const Whole& usual)
      : bits_(out), table_(table), whole_(whole), usual_(usual) {}

  // `value` is a field of `whole`.
  template <class Value>
  friend void transferField(Packer& io, const Value& value) {
    const std::int64_t change = toWireNumber(value, io.table_) - toWireNumber(io.usualOf(value), io.table_);
    ++io.step_;
    if (change == 0) return;
    io.bits_.gamma(io.step_);
    io.bits_.delta(static_cast<std::uint64_t>(change > 0 ? 2 * change - 1 : -2 * change));
    io.step_ = 0;
  }

  void finish() {
    bits_.gamma(step_ + 1);
    bits_.pad();
  }

 private:
  // The field at the same place in `usual`, so that the lists need name each field only once.
  template <class Value>
  Value usualOf(const Value& value) const {
    const auto bytesOf = [](const void* object) { return static_cast<const unsigned char*>(object); };
    Value usual{};
    std::memcpy(&usual, bytesOf(&usual_) + (bytesOf(&value) - bytesOf(&whole_)), sizeof usual);
    return usual;
  }

  BitWriter bits_;
  const WeaponTable& table_;
  const Whole& whole_;
  const Whole& usual_;
  std::uint64_t step_ = 0;  // fields since the last one that differed
};

// Changes the fields of a usual struct into those that were packed.
class Unpacker {
 public:
  Unpacker(ByteReader& in, const WeaponTable& table) : bits_(in), table_(table), step_(bits_.gamma()) {}

  template <class Value>
  friend void transferField(Unpacker& io, Value& value) {
    if (io.step_ == 0 || --io.step_ > 0) return;
    const auto code = static_cast<std::int64_t>(io.bits_.delta());
    const std::int64_t number = toWireNumber(value, io.table_) + (code % 2 != 0 ? (code + 1) / 2 : -code / 2);
    value = fromWireNumber<Value>(number, io.table_);
    if (code != 0 && toWireNumber(value, io.table_) == number) io.step_ = io.bits_.gamma();
  }

  // Whether each number fitted its field, and the last step led just past the end.
  bool isFinished() const { return step_ == 1 && bits_.isPadded(); }

 private:
  BitReader bits_;
  const WeaponTable& table_;
  std::uint64_t step_;  // fields to the next one that differs; 0 after a failure
};

}  // namespace quickswap::detail
