#include "threads/ledger.h"

#include <algorithm>
#include <array>
#include <utility>

namespace lanewise {
namespace {

// A smaller gain is not worth another core.
constexpr double kLeastGain = 0.05;
// More than two threads must gain about what two can.
constexpr double kLeastGainOfMany = 0.42;
// The share of its time that a call on one thread saves towards the next try.
constexpr double kSavingRate = 0.04;
// A try starts with enough to wake the workers and warm their caches.
constexpr double kStakeNanos = 200e3;
// Past gains cover a worker's losing its core for a time slice or two, and no more.
constexpr double kMostCreditNanos = 6e6;
// What a failed try costs, by the number that have failed in a row. A try that lost nothing has
// still burnt a core. The first is free, since the engine's own compiler takes a core now and then.
constexpr std::array kDebtNanos{0.0, 0.5e6, 4e6, 20e6};
// Many times what it costs to find that more threads have no cores.
constexpr double kGainForMoreThreads = 100e6;

// One thread is timed again after so many times its own duration, and at first a little sooner.
constexpr double kSamplingPeriod = 100;
constexpr double kFirstSamplingPeriod = 6;
// The first call on one thread finds its data in other cores' caches.
constexpr int kSamples = 2;
// The coarsest tick of a browser's clock.
constexpr double kTickNanos = 20e3;

}  // namespace

void Ledger::record(int threads, double size, double nanos) {
  if (threads == 1) return recordAlone(size, nanos);
  recordShared(threads, size, nanos);
}

void Ledger::recordAlone(double size, double nanos) {
  if (paceAlone_ == 0 || (samplesWanted_ == 1 && 2 * nanos < paceAlone_ * size)) {
    paceAlone_ = nanos / size;
  } else if (samplesWanted_ < kSamples) {
    // Clipped, since one call that lost its core would make any sharing look good.
    const double expected = paceAlone_ * size;
    paceAlone_ = (expected + std::min(nanos, (2 * expected) + kTickNanos)) / (2 * size);
  }
  samplesWanted_ = std::max(samplesWanted_ - 1, 0);
  nanosSinceAlone_ = 0;
  if (isSolvent_) return;
  balance_ += kSavingRate * nanos;
  isSolvent_ = balance_ >= kStakeNanos;
}

void Ledger::recordShared(int threads, double size, double nanos) {
  nanosSinceAlone_ += nanos;
  const double alone = paceAlone_ * size;
  if (nanosSinceAlone_ >= (alone > 0 ? kSamplingPeriod * alone : kFirstSamplingPeriod * nanos)) {
    samplesWanted_ = kSamples;
  }
  if (alone == 0) {
    balance_ = kStakeNanos;
    return;
  }

  const double gain = ((1 - (threads > 2 ? kLeastGainOfMany : kLeastGain)) * alone) - nanos;
  balance_ = std::min(balance_ + gain, std::max(kMostCreditNanos, alone));
  if (balance_ >= kMostCreditNanos) failures_ = 0;
  gainAtLimit_ += gain;
  if (balance_ < 0 && threads > 2) {
    // The machine may have cores free for fewer threads.
    setLimit(std::max(threads / 2, 2));
    balance_ = kStakeNanos;
  } else if (balance_ < 0) {
    setLimit(2);
    isSolvent_ = false;
    balance_ = std::min(std::max(balance_, -failures_ * alone), -kDebtNanos[failures_]);
    failures_ = std::min<int>(failures_ + 1, kDebtNanos.size() - 1);
  } else if (gainAtLimit_ >= kGainForMoreThreads) {
    setLimit(std::min(2 * limit_, kMaxThreads));
  }
}

void Ledger::forgiveDebt() {
  if (!std::exchange(isSolvent_, true)) balance_ = kStakeNanos;
}

void Ledger::setLimit(int threads) {
  limit_ = threads;
  gainAtLimit_ = 0;
}

}  // namespace lanewise
