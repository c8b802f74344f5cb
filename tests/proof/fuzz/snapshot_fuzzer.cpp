// Any bytes, as packets for a proxy whose views go to a driver. A refusal changes nothing, what is accepted is written
// back byte for byte, and every view is one that a game can draw.
#include <algorithm>
#include <cstring>

#include "proof/fuzz/fuzzer.hpp"
#include "support/watched.hpp"

using namespace quickswap;
using fuzz::require;

namespace {

bool looksTheSame(WeaponProxy a, WeaponProxy b) {
  return a.joined() == b.joined() && a.snapshot() == b.snapshot() &&
         watched::textOf(a.nextView()) == watched::textOf(b.nextView());
}

void receive(WeaponProxy& proxy, const std::uint8_t* bytes, std::size_t size) {
  ByteReader in{bytes, size};
  WeaponSnapshot read;
  if (readSnapshot(in, read)) {
    require(std::memcmp(watched::bytesOf(read).data(), bytes, snapshotSize) == 0, "a snapshot has one spelling");
  } else {
    require(in.ok() && in.remaining() == size && read == WeaponSnapshot{}, "a refused read changes nothing");
  }
  const WeaponProxy before = proxy;
  const ApplyResult result = proxy.apply(bytes, size);
  require(static_cast<bool>(result) == in.finished() || size == 0, "the proxy takes exactly one good snapshot");
  require(result.newest ? proxy.snapshot() == read : looksTheSame(proxy, before), "only the newest changes anything");
}

// Few random bytes are a pose, and fewer still are near the last one.
watched::Packet nearby(WeaponSnapshot pose, ByteReader& in) {
  const auto nudge = [&](auto& counter) { counter = static_cast<std::decay_t<decltype(counter)>>(counter + in.u8()); };
  pose.sequence += static_cast<std::uint32_t>(in.i16());
  pose.weapon = in.u8();
  pose.phaseLeft = in.u16();
  pose.phaseLength = pose.phaseLeft + in.u16();
  nudge(pose.equips);
  for (auto* counter : {&pose.attacks, &pose.altAttacks, &pose.attacksAtEquip, &pose.altAttacksAtEquip})
    nudge(*counter);
  watched::Packet packet = watched::bytesOf(pose);
  packet.back() = in.u8();
  return packet;
}

void checkView(const WeaponView& view, const WeaponView& before, TickRate rate) {
  require(view.progress >= 0 && view.progress <= 1 && view.height >= 0 && view.height <= 1, "fractions are 0 to 1");
  require(view.first || view.weapon == before.weapon || view.height == 0, "the model changes out of sight");
  const std::uint32_t attacks = view.attacks - before.attacks + view.altAttacks - before.altAttacks;
  require(attacks == 0 || view.phase != Phase::bare, "empty hands make no attack");
  // Half a second's worth, for this frame and for each of the four that earlier weapons can take.
  require(attacks <= 5 * detail::longGapTicks(rate), "no storm of attacks");
  const ClipFit fit = fitDrawClip(view, 1);
  require(fit.time >= 0 && fit.time <= 1 && fit.rate != 0, "a clip can be fitted");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  ByteReader in{data, size};
  const TickRate rates[] = {60, 1, 1000, {200, 3}};
  const TickRate rate = rates[in.u8() % 4];
  WeaponProxy proxy{rate};
  AnimationDriver driver;
  WeaponView before;
  while (in.remaining() > 0) {
    const std::uint8_t choice = in.u8();
    const std::size_t amount = choice / 4U;
    if (choice % 4 == 0) {
      const std::size_t length = std::min(amount, in.remaining());
      receive(proxy, data + size - in.remaining(), length);
      in.part(length);
    } else if (choice % 4 == 1) {
      receive(proxy, nearby(proxy.snapshot(), in).data(), snapshotSize);
    } else if (choice % 4 == 2) {
      for (std::size_t tick = 0; tick <= amount; ++tick) proxy.update();
    } else {
      const WeaponView view = proxy.nextView(in.f32());
      checkView(view, before, rate);
      static_cast<void>(driver.update(view));
      require(driver.update(view).size() <= 1, "the same view again fires nothing, and only ends `attacking`");
      before = view;
    }
  }
  return 0;
}
