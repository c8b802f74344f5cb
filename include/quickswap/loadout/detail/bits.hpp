// Whole numbers in as few bits as their size needs.
#pragma once
#include <cstdint>

#include "../../bytes.hpp"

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
  static constexpr int widest = 48;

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

}  // namespace quickswap::detail
