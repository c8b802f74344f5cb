// The contender whose characters are in a Crowd.
#pragma once
#include <cstdint>
#include <quickswap/crowd.hpp>

namespace bench {

template <class KindOfCharacter>
struct InCrowd {
  using Kind = KindOfCharacter;
  static constexpr std::uint32_t ticksAStep = 1;

  explicit InCrowd(std::uint32_t count) {
    crowd.reserve(count);
    while (crowd.size() < count) crowd.add(Kind::spawn());
  }

  std::uint64_t step(const typename Kind::Input* inputs) {
    std::uint64_t attacks = 0;
    for (const auto& each : crowd.update(inputs, crowd.size())) attacks += each.event.kind == Kind::attack;
    return attacks;
  }

  quickswap::Crowd<typename Kind::Character> crowd;
};

}  // namespace bench
