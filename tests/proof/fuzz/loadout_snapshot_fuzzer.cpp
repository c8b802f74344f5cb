// Any bytes, as packets for a loadout's proxy whose views go to a driver. A refusal changes nothing, what is accepted
// is written back byte for byte, and every view is one that a game can draw.
#include <algorithm>
#include <array>
#include <quickswap/animation/loadout_driver.hpp>
#include <quickswap/replication/loadout_proxy.hpp>

#include "proof/fuzz/fuzzer.hpp"

using namespace quickswap;
using fuzz::require;

namespace {

using Packet = std::array<std::uint8_t, loadoutSnapshotSize>;

Packet bytesOf(const LoadoutSnapshot& snapshot) {
  Packet packet{};
  ByteWriter out{packet.data(), packet.size()};
  writeSnapshot(out, snapshot);
  return packet;
}

// A new driver's first frame writes out the whole pose.
LoadoutCommands poseOf(LoadoutProxy proxy) { return LoadoutDriver{}.update(proxy.nextView()); }

void offer(LoadoutProxy& proxy, const std::uint8_t* bytes, std::size_t size) {
  const LoadoutProxy before = proxy;
  const ApplyResult result = proxy.apply(bytes, size);
  if (result.newest) {
    const Packet again = bytesOf(proxy.snapshot());
    require(std::equal(again.begin(), again.end(), bytes, bytes + size), "a snapshot has one spelling");
    return;
  }
  require(proxy.snapshot() == before.snapshot() && poseOf(proxy) == poseOf(before), "only the newest changes anything");
  ByteReader in{bytes, size};
  LoadoutSnapshot read;
  require(readSnapshot(in, read) || (in.remaining() == size && read == LoadoutSnapshot{}),
          "a refused read changes nothing");
}

// Few random bytes are a pose, so a few of the last one's are changed.
Packet nextTo(LoadoutSnapshot pose, ByteReader& in) {
  pose.sequence += static_cast<std::uint32_t>(in.i8());
  Packet packet = bytesOf(pose);
  for (unsigned changes = in.u8() % 8U; changes > 0; --changes) {
    const std::size_t index = in.u8() % packet.size();
    packet[index] ^= in.u8();
  }
  return packet;
}

void drawFrame(const LoadoutView& view, LoadoutDriver& driver) {
  for (const float share :
       {view.progress, view.height, view.windUp, view.charge, view.reloadProgress, view.spin, view.heat / 100}) {
    require(share >= 0 && share <= 1, "fractions are 0 to 1");
  }
  require(view.mode >= 0 && view.mode < altMode && view.attackMode >= noMode && view.attackMode <= altMode,
          "modes are in range");
  std::uint64_t given = 0;
  CueStage stage = CueStage::equip;
  for (const LoadoutCommand& command : driver.update(view)) {
    const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(command.cue);
    require((given & bit) == 0 && stageOf(command.cue) >= stage, "each cue comes once, in its stage");
    given |= bit;
    stage = stageOf(command.cue);
  }
  require(driver.update(view).size() <= 1, "the same view again fires nothing, and only ends `attacking`");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  ByteReader in{data, size};
  LoadoutProxy proxy{1 + in.u16() % limits::highestHertz};
  LoadoutDriver driver;
  while (in.remaining() > 0) {
    const unsigned choice = in.u8();
    const std::size_t length = std::min<std::size_t>(choice / 4, in.remaining());
    if (choice % 4 == 0) offer(proxy, data + size - in.remaining(), length);
    if (choice % 4 == 1) offer(proxy, nextTo(proxy.snapshot(), in).data(), loadoutSnapshotSize);
    if (choice % 4 == 3) drawFrame(proxy.nextView(in.f32()), driver);
    for (std::size_t tick = 0; choice % 4 == 2 && tick <= length; ++tick) proxy.update();
  }
  return 0;
}
