#pragma once

#include <atomic>
#include <climits>
#include <cstdint>

#include "base/arithmetic.h"

namespace lanewise {

// A monotonic clock.
double nowInNanos();

// A counter that threads wait on: they spin for a while, because the next event is usually
// microseconds away, and then sleep.
class alignas(kCacheLine) Signal {
 public:
  // Longer than falling asleep and waking takes, and short enough for an idle pool to cost nothing.
  static constexpr double kSpinNanos = 200e3;

  uint32_t count() const { return count_.load(); }
  int sleepers() const { return sleepers_.load(); }

  // Adds one to the count. Every spinning thread sees that; at most `toWake` sleeping ones do.
  void raise(int toWake = INT_MAX);

  // Returns once the count is not `seen`.
  void await(uint32_t seen);

  // The same, spinning no later than the time `spinUntil`. True if the thread slept.
  bool await(uint32_t seen, double spinUntil);

 private:
  bool changesSoon(uint32_t seen) const;

  std::atomic<uint32_t> count_ = 0;
  std::atomic<int> sleepers_ = 0;
};

}  // namespace lanewise
