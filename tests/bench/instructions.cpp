// `instructions WORKLOAD SLOTS` plays a million character-ticks inside `measured`, for callgrind to count.
#include <string_view>

#include "contenders.hpp"

namespace {

template <class Crowd>
__attribute__((noinline)) void measured(Crowd& crowd) {
  crowd.play(1000);
}

template <int SlotCount>
void play(bench::Workload workload) {
  bench::Crowd<bench::Quickswap<SlotCount>> crowd{workload, 1000};
  crowd.play(100);
  measured(crowd);
}

}  // namespace

int main(int argc, char** argv) {
  for (const bench::Workload workload : bench::workloads) {
    if (argc != 3 || argv[1] != std::string_view{toString(workload)}) continue;
    (argv[2] == std::string_view{"16"} ? play<16> : play<3>)(workload);
    return 0;
  }
  return 2;
}
