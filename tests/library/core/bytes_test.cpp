#include <quickswap/bytes.hpp>
#include <vector>

#include "support/catch.hpp"

using namespace quickswap;
using Bytes = std::vector<std::uint8_t>;

TEST_CASE("Bytes: numbers are little-endian, and read back") {
  const Bytes expected{1,    2,    1,    4,    3, 2, 1, 8, 7, 6, 5, 4,    3, 2, 1, 0xFF, 0xFE, 0xFF,
                       0xFD, 0xFF, 0xFF, 0xFF, 0, 0, 0, 0, 0, 0, 0, 0x80, 1, 0, 0, 0xC0, 0x3F};
  Bytes buffer(expected.size());
  ByteWriter out{buffer.data(), buffer.size()};
  out.u8(1);
  out.u16(0x0102);
  out.u32(0x01020304);
  out.u64(0x0102030405060708);
  out.i8(-1);
  out.i16(-2);
  out.i32(-3);
  out.i64(INT64_MIN);
  out.flag(true);
  out.f32(1.5F);
  CHECK(out.ok());
  CHECK(buffer == expected);

  ByteReader in{expected.data(), expected.size()};
  CHECK((in.u8() == 1 && in.u16() == 0x0102 && in.u32() == 0x01020304 && in.u64() == 0x0102030405060708));
  CHECK((in.i8() == -1 && in.i16() == -2 && in.i32() == -3 && in.i64() == INT64_MIN));
  CHECK_FALSE(in.finished());
  CHECK((in.flag() && in.f32() == 1.5F));
  CHECK(in.finished());
}

TEST_CASE("Bytes: a writer stays in its buffer, and counts what would have fitted") {
  Bytes buffer(4, 9);
  ByteWriter out{buffer.data(), 3};
  out.u16(0);
  out.u16(0);
  out.u8(0);
  CHECK_FALSE(out.ok());
  CHECK(out.size() == 5);
  CHECK(buffer == Bytes{0, 0, 9, 9});

  ByteWriter measure;
  measure.u64(1);
  CHECK(measure.size() == 8);
}

TEST_CASE("Bytes: a reader's failure sticks") {
  const Bytes bytes{2, 1, 1};
  ByteReader in{bytes.data(), bytes.size()};
  SECTION("past the end") { CHECK(in.u32() == 0); }
  SECTION("a flag that is neither") { CHECK_FALSE(in.flag()); }
  SECTION("a part that is too long") { CHECK_FALSE(in.part(SIZE_MAX).ok()); }
  SECTION("no buffer") {
    in = {nullptr, 9};
    CHECK(in.u8() == 0);
  }
  CHECK_FALSE((in.ok() || in.finished()));
  CHECK(in.u8() == 0);
}

TEST_CASE("Bytes: a part reads its own bytes alone") {
  const Bytes bytes{1, 2, 3};
  ByteReader in{bytes.data(), bytes.size()};
  ByteReader part = in.part(2);
  CHECK(part.u16() == 0x0201);
  CHECK(part.u8() == 0);
  CHECK_FALSE(part.ok());
  CHECK(in.u8() == 3);
  CHECK(in.finished());
}
