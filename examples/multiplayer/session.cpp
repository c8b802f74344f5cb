#include "multiplayer/session.hpp"

#include <csignal>
#include <utility>

namespace multiplayer {
namespace {

volatile std::sig_atomic_t stopRequested = 0;

void handleStopSignals(void (*handler)(int)) {
  stopRequested = 0;
  for (const int signal : {SIGINT, SIGTERM}) static_cast<void>(std::signal(signal, handler));
}

}  // namespace

int WallClock::ticksDue() {
  const Clock::time_point now = Clock::now();
  return ticks_.advance(now - std::exchange(last_, now));
}

StopRequest::StopRequest() {
  handleStopSignals([](int /*signal*/) { stopRequested = 1; });
}

StopRequest::~StopRequest() { handleStopSignals(SIG_DFL); }

bool StopRequest::made() { return stopRequested != 0; }

}  // namespace multiplayer
