#include "threads/ledger.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

// The machines here are simulated, so no test depends on a clock.
namespace lanewise::test {
namespace {

constexpr double kAloneNanos = 100e3;
constexpr double kTimeSliceNanos = 4e6;

// How long call number `call` takes on two or more threads.
using Machine = std::function<double(int threads, int call)>;

struct Outcome {
  double slowdown;  // over one thread
  double sharedCalls;
};

Outcome simulate(Ledger& ledger, int poolThreads, const Machine& machine, int calls = 20'000) {
  Outcome total{0, 0};
  for (int call = 0, shared = 0; call < calls; ++call) {
    const int threads = std::min(ledger.limit(), poolThreads);
    const double nanos = threads == 1 ? kAloneNanos : machine(threads, shared++);
    ledger.record(threads, 1000, nanos);
    total.slowdown += nanos / kAloneNanos / calls;
    total.sharedCalls += threads > 1 ? 1.0 / calls : 0;
  }
  return total;
}

double idle(int threads, int /*call*/) { return kAloneNanos / threads; }

double busy(int threads, int call) { return call % 5 == 4 ? kTimeSliceNanos : idle(threads, call); }

TEST(Ledger, KeepsNearlyAllOfAGain) {
  for (const int threads : {2, 8}) {
    Ledger ledger;
    EXPECT_LT(simulate(ledger, threads, idle).slowdown, 1.03 / threads);
  }
}

TEST(Ledger, SharesTheFirstCalls) {
  Ledger ledger;
  EXPECT_EQ(simulate(ledger, 2, idle, 4).sharedCalls, 1);
}

TEST(Ledger, LosesLittleOnABusyMachineAndRegainsAllOnAnIdleOne) {
  Ledger ledger;
  simulate(ledger, 8, idle);
  EXPECT_LT(simulate(ledger, 8, busy).slowdown, 1.05);
  simulate(ledger, 8, idle);
  EXPECT_LT(simulate(ledger, 8, idle).slowdown, 1.03 / 8);
}

TEST(Ledger, SparesACoreThatGainsNothing) {
  for (const double slowdown : {0.98, 1.02, 1.2}) {
    Ledger ledger;
    const auto machine = [=](int, int) { return slowdown * kAloneNanos; };
    EXPECT_LT(simulate(ledger, 2, machine).sharedCalls, 0.05);
  }
}

TEST(Ledger, RidesOutARareStall) {
  Ledger ledger;
  const auto machine = [](int threads, int call) {
    return call % 2000 == 1999 ? kTimeSliceNanos : idle(threads, call);
  };
  EXPECT_GT(simulate(ledger, 2, machine).sharedCalls, 0.98);
}

TEST(Ledger, SoonForgivesAStallAtTheStart) {
  Ledger ledger;
  const auto machine = [](int threads, int call) {
    return call == 8 ? kTimeSliceNanos : idle(threads, call);
  };
  EXPECT_GT(simulate(ledger, 2, machine, 500).sharedCalls, 0.85);
}

TEST(Ledger, TriesAgainOnceItsDebtIsForgiven) {
  Ledger ledger;
  while (simulate(ledger, 2, [](int, int) { return kTimeSliceNanos; }, 50).sharedCalls > 0) {
  }
  ledger.forgiveDebt();
  EXPECT_GT(simulate(ledger, 2, idle, 50).sharedCalls, 0.9);
}

TEST(Ledger, DropsThreadsThatGainLessThanTwoWould) {
  Ledger ledger;
  const auto machine = [](int threads, int) { return (threads > 2 ? 0.8 : 0.5) * kAloneNanos; };
  EXPECT_LT(simulate(ledger, 8, machine).slowdown, 0.6);
}

TEST(Ledger, FindsTheThreadsThatHaveCores) {
  Ledger ledger;
  const auto twoFreeCores = [](int threads, int call) {
    return (threads > 2 ? busy : idle)(threads, call);
  };
  EXPECT_LT(simulate(ledger, 8, twoFreeCores, 100'000).slowdown, 0.7);
}

}  // namespace
}  // namespace lanewise::test
