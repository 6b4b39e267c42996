#pragma once

#include <algorithm>

#include "lanewise/threads.h"

namespace lanewise {

// A limit on the threads of a job, for a machine with fewer free cores than the pool has threads.
// There, a spinning thread keeps a working one off its core, and everyone waits for that one.
class CrowdingLimit {
 public:
  // Called after a job on `threads`, during which one was `waits` times found waiting for a core.
  void lower(int threads, int waits, double nanos) {
    limit_ = std::max(kLowest, std::min(limit_, threads - std::min(waits, threads / 2)));
    if (isTrying_) pause_ = std::min(4 * pause_, kLongestPause);
    isTrying_ = false;
    changedAt_ = nanos;
  }

  bool holdsBack(int threads) const { return threads > limit_; }

  // Tries one more thread now and then, since cores come free again; less often after a failure.
  int at(double nanos) {
    if (nanos - changedAt_ >= pause_) {
      if (isTrying_) pause_ = kShortestPause;
      isTrying_ = true;
      limit_ += 1 + (limit_ / 8);
      changedAt_ = nanos;
    }
    return limit_;
  }

 private:
  // The engine's own threads take a core now and then, which is no reason to give up the pool.
  static constexpr int kLowest = 2;
  // Long beside the time slice that a failed try costs.
  static constexpr double kShortestPause = 100e6;
  static constexpr double kLongestPause = 2e9;

  int limit_ = kMaxThreads;
  double changedAt_ = 0;
  double pause_ = kShortestPause;
  bool isTrying_ = false;
};

}  // namespace lanewise
