// The time of a character-tick: quickswap, the baseline and the floor, side by side in one run.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "contenders.hpp"

namespace {

using namespace bench;

constexpr std::uint32_t characterCounts[] = {1, 1000, 100'000};
constexpr int repetitions = 40;

// Enough character-ticks in one iteration that its overhead is lost among them.
std::uint32_t ticksAnIteration(std::uint32_t characters) { return std::max(1U, 16'384 / characters); }

std::string nameOf(Workload workload, std::uint32_t characters, const char* contender) {
  return fmt::format("{}/{}/{}", toString(workload), characters, contender);
}

// Returns the attacks of a warm-up, which also takes the crowd to its steady state.
template <class Contender>
std::uint64_t add(Workload workload, std::uint32_t characters, const char* contender) {
  const auto crowd = std::make_shared<Crowd<Contender>>(workload, characters);
  const std::uint32_t ticks = ticksAnIteration(characters);
  const auto measure = [crowd, ticks, characters](benchmark::State& state) {
    while (state.KeepRunningBatch(std::int64_t{ticks} * characters)) benchmark::DoNotOptimize(crowd->play(ticks));
  };
  benchmark::RegisterBenchmark(nameOf(workload, characters, contender).c_str(), measure)
      ->Repetitions(repetitions)
      ->Iterations(std::int64_t{ticks} * characters * 16);
  return crowd->play(std::max(ticks * 20, 200U));
}

// Keeps the best CPU time of each benchmark: noise only ever adds.
class BestTimes : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      double& best = best_.try_emplace(run.run_name.function_name, run.GetAdjustedCPUTime()).first->second;
      best = std::min(best, run.GetAdjustedCPUTime());
    }
  }

  void printRow(Workload workload, std::uint32_t characters) const {
    const double ours = best_.at(nameOf(workload, characters, "quickswap"));
    const double baseline = best_.at(nameOf(workload, characters, "baseline"));
    const double floor = best_.at(nameOf(workload, characters, "floor"));
    fmt::print("{:8} {:10} {:10.2f} {:9.2f} {:6.2f} {:19.2f} {:16.2f}\n", toString(workload), characters, ours,
               baseline, floor, baseline / ours, ours / floor);
  }

 private:
  std::map<std::string, double> best_;
};

}  // namespace

int main(int /*argc*/, char** argv) {
  // Interleaved, so that a slow spell of the machine falls on all contenders alike.
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  char* arguments[] = {argv[0], interleave.data()};
  int argumentCount = 2;
  benchmark::Initialize(&argumentCount, arguments);

  for (const Workload workload : workloads) {
    for (const std::uint32_t characters : characterCounts) {
      const std::uint64_t ours = add<Quickswap<3>>(workload, characters, "quickswap");
      const std::uint64_t theirs = add<Baseline<3>>(workload, characters, "baseline");
      add<Floor<3>>(workload, characters, "floor");
      if (ours == theirs) continue;
      fmt::print(stderr, "{}: {} attacks, but {} by the baseline\n", nameOf(workload, characters, ""), ours, theirs);
      return 1;
    }
  }

  BestTimes times;
  benchmark::RunSpecifiedBenchmarks(&times);
  fmt::print("ns a character-tick; a switcher is {} bytes\n", sizeof(Quickswap<3>::Character));
  fmt::print("workload characters  quickswap  baseline  floor  baseline/quickswap  quickswap/floor\n");
  for (const Workload workload : workloads) {
    for (const std::uint32_t characters : characterCounts) times.printRow(workload, characters);
  }
}
