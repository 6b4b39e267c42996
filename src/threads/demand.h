#pragma once

#include "threads/budget.h"
#include "threads/signal.h"

namespace lanewise {

// Decides when stopped workers are worth starting again, from the sharable work since it was made.
class Demand {
 public:
  // Whether this second has had about as much as starting a worker costs. Ask after each call.
  bool isEnough() {
    constexpr double kPeriodNanos = 1e9;
    constexpr double kWorkerStartNanos = 20e6;
    if (sharableNanos() == work_) return false;
    if (const double now = nowInNanos(); now > periodEnd_) {
      periodEnd_ = now + kPeriodNanos;
      workBeforePeriod_ = work_;
    }
    work_ = sharableNanos();
    return work_ - workBeforePeriod_ >= kWorkerStartNanos;
  }

 private:
  double work_ = sharableNanos();
  double workBeforePeriod_ = 0;
  double periodEnd_ = 0;
};

}  // namespace lanewise
