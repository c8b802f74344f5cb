// What every fuzzer shares.
#pragma once
#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

// Each NAME_fuzzer.cpp defines this, and returns 0.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace fuzz {

inline std::string_view asText(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

// libFuzzer saves the input that made the program abort.
inline void require(bool holds, std::string_view claim) {
  if (holds) return;
  fmt::print(stderr, "Not true: {}\n", claim);
  std::abort();
}

}  // namespace fuzz
