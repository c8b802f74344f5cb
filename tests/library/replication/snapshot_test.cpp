#include <vector>

#include "support/catch.hpp"
#include "support/watched.hpp"

using namespace quickswap;

namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr WeaponSnapshot sample{0x04030201, 0xDEADBEEF, 5000,           21000, 0x0A09, 11,   12,
                                13,         14,         Phase::raising, true,  false,  true, true};

Bytes bytesOf(const WeaponSnapshot& snapshot) {
  const watched::Packet packet = watched::bytesOf(snapshot);
  return {packet.begin(), packet.end()};
}

// The error that a proxy gives, which must then be as it was.
SnapshotError refusalOf(const Bytes& bytes) {
  WeaponSnapshot earlier = sample;
  --earlier.sequence;
  WeaponProxy proxy;
  proxy.apply(earlier);
  WeaponProxy untouched = proxy;
  const ApplyResult result = proxy.apply(bytes.data(), bytes.size());
  CHECK_FALSE(result.newest);
  CHECK(proxy.snapshot() == earlier);
  CHECK(watched::textOf(proxy.nextView()) == watched::textOf(untouched.nextView()));
  return result.error;
}

}  // namespace

TEST_CASE("A snapshot is these 23 bytes") {
  static_assert(snapshotSize <= 24);
  ByteWriter measure;
  writeSnapshot(measure, sample);
  CHECK(measure.size() == snapshotSize);
  CHECK(bytesOf(sample) ==
        Bytes{1, 2, 3, 4, 0xEF, 0xBE, 0xAD, 0xDE, 0x88, 0x13, 0, 0, 0x08, 0x52, 0, 0, 9, 10, 11, 12, 13, 14, 0x36});
  WeaponSnapshot firing;
  firing.phase = Phase::ready;
  firing.firing = true;
  CHECK(bytesOf(firing).back() == 0x08);
}

TEST_CASE("A snapshot is read from among other data, and a refusal moves nothing") {
  Bytes bytes = bytesOf(sample);
  bytes.push_back(77);
  ByteReader in{bytes.data(), bytes.size()};
  WeaponSnapshot read;
  CHECK(readSnapshot(in, read));
  CHECK(read == sample);
  CHECK(readSnapshot(in, read).error == SnapshotError::truncated);
  CHECK(read == sample);
  CHECK(in.u8() == 77);
  CHECK(in.finished());
}

TEST_CASE("Bytes that are too few, too many or of another format are refused") {
  Bytes bytes = bytesOf(sample);
  for (auto end = bytes.begin(); end != bytes.end(); ++end) {
    CHECK(refusalOf({bytes.begin(), end}) == SnapshotError::truncated);
  }
  CHECK(WeaponProxy{}.apply(nullptr, snapshotSize).error == SnapshotError::truncated);
  bytes.push_back(0);
  CHECK(refusalOf(bytes) == SnapshotError::trailingBytes);
  bytes.pop_back();
  bytes.back() |= GENERATE(as<std::uint8_t>{}, 0x40, 0x80);
  CHECK(refusalOf(bytes) == SnapshotError::unknownFormat);
}

TEST_CASE("A pose that no hand can be in is refused") {
  std::vector<WeaponSnapshot> poses(5, sample);
  poses[0].phaseLeft = -1;
  poses[1].phaseLeft = sample.phaseLength + 1;
  poses[2].phaseLength = INT32_MAX;
  poses[3].firing = true;
  poses[4].phase = Phase::ready;
  poses.emplace_back().weapon = 1;
  poses.emplace_back().phaseLength = 1;
  for (const auto flag :
       {&WeaponSnapshot::drawn, &WeaponSnapshot::firing, &WeaponSnapshot::reloading, &WeaponSnapshot::aiming}) {
    poses.emplace_back().*flag = true;
  }
  for (const WeaponSnapshot& pose : poses) {
    CHECK(refusalOf(bytesOf(pose)) == SnapshotError::impossiblePose);
    CHECK(WeaponProxy{}.apply(pose).error == SnapshotError::impossiblePose);
  }
}

TEST_CASE("A proxy with a rate past the limits says so, and stays bare") {
  WeaponProxy proxy{TickRate{60, 0}};
  const ApplyResult result = proxy.apply(sample);
  CHECK(result.error == SnapshotError::rateOutOfRange);
  CHECK(fmt::format("{}", result) == describe(Error::rateOutOfRange));
  proxy.update();
  CHECK_FALSE(proxy.joined());
  CHECK(proxy.nextView().phase == Phase::bare);
}
