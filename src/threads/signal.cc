#include "threads/signal.h"

#include <atomic>
#include <cstdint>

#ifdef __EMSCRIPTEN__
#include <emscripten/emscripten.h>
#include <emscripten/threading.h>

#include <cmath>
#else
#include <chrono>
#endif

namespace lanewise {
namespace {

// Emscripten's std::atomic::wait polls, and its steady_clock goes through a BigInt.
#ifdef __EMSCRIPTEN__
void sleepOn(std::atomic<uint32_t>& word, uint32_t seen) {
  emscripten_futex_wait(&word, seen, INFINITY);
}
void wake(std::atomic<uint32_t>& word, int threads) { emscripten_futex_wake(&word, threads); }
double readClock() { return emscripten_get_now() * 1e6; }
#else
void sleepOn(std::atomic<uint32_t>& word, uint32_t seen) { word.wait(seen); }
void wake(std::atomic<uint32_t>& word, int /*threads*/) { word.notify_all(); }
double readClock() {
  const auto sinceEpoch = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::nano>(sinceEpoch).count();
}
#endif

}  // namespace

double nowInNanos() { return readClock(); }

void Signal::raise(int toWake) {
  count_.fetch_add(1);
  if (toWake > 0 && sleepers_.load() > 0) wake(count_, toWake);
}

// Polls for a few microseconds, which is long beside a reading of the clock.
bool Signal::changesSoon(uint32_t seen) const {
  constexpr int kPolls = 8192;
  for (int i = 0; i < kPolls; ++i) {
    if (count_.load() != seen) return true;
  }
  return false;
}

void Signal::await(uint32_t seen) {
  if (!changesSoon(seen)) await(seen, nowInNanos() + kSpinNanos);
}

bool Signal::await(uint32_t seen, double spinUntil) {
  while (nowInNanos() < spinUntil) {
    if (changesSoon(seen)) return false;
  }

  sleepers_.fetch_add(1);
  while (count_.load() == seen) sleepOn(count_, seen);
  sleepers_.fetch_sub(1);
  return true;
}

}  // namespace lanewise
