#pragma once

#include "lanewise/threads.h"

namespace lanewise {

// Decides whether one kind of call gets threads, from what they have lately gained it. A busy
// machine, cores that share no cache and workers that wake too late all show up as a loss.
//
// A shared call adds to a balance what it saved over one thread, or takes what it lost. Once that
// is spent, calls get fewer threads, and in the end run alone. They then put a small share of their
// time towards another try, which bounds what tries cost unless the debt is forgiven.
class Ledger {
 public:
  // The most threads that the next call may use.
  int limit() const { return isSolvent_ && samplesWanted_ == 0 ? limit_ : 1; }

  // `size` is in any unit that the time grows in proportion to.
  void record(int threads, double size, double nanos);

  // Lets the next call try threads again.
  void forgiveDebt();

 private:
  void recordAlone(double size, double nanos);
  void recordShared(int threads, double size, double nanos);
  void setLimit(int threads);

  double paceAlone_ = 0;  // nanoseconds a unit of size on one thread; 0 until that is measured
  double balance_ = 0;
  double gainAtLimit_ = 0;  // since `limit_` was set
  double nanosSinceAlone_ = 0;
  int samplesWanted_ = 0;  // calls to run alone, to keep `paceAlone_` current
  int failures_ = 0;
  int limit_ = kMaxThreads;
  bool isSolvent_ = true;
};

}  // namespace lanewise
