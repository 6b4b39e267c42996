#include "threads/pool.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <latch>
#include <numeric>
#include <set>
#include <thread>
#include <vector>

#include "lanewise/threads.h"
#include "test_host.h"
#include "threads/budget.h"
#include "threads/parallel.h"
#include "threads/signal.h"

// The tasks here write plain memory, so TSan reports any ordering that the pool fails to provide.
namespace lanewise::test {
namespace {

using testing::Each;

void expectEachTaskOnce(int tasks, int threads) {
  std::vector<int> runs(tasks);
  std::vector<int> runsInSlot(threads);
  parallelFor(tasks, threads, [&](int task, int slot) {
    ++runs.at(task);
    ++runsInSlot.at(slot);
  });
  EXPECT_THAT(runs, Each(1));
  EXPECT_EQ(std::reduce(runsInSlot.begin(), runsInSlot.end()), tasks);
}

void expectSerialLoop(int tasks, int threads, int slots) {
  const std::thread::id caller = std::this_thread::get_id();
  std::vector<int> inSlot(slots);
  int loaded = 0;
  int stored = 0;
  pipeline(
      tasks, threads, slots,
      [&](int task, int slot) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        EXPECT_EQ(task, loaded++);
        EXPECT_EQ(slot, task % slots);
        inSlot[slot] = task;
      },
      [&](int task, int slot) { inSlot[slot] = (2 * inSlot[slot]) + task + 1; },
      [&](int task, int slot) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        EXPECT_EQ(task, stored++);
        EXPECT_EQ(inSlot[slot], (3 * task) + 1);
      });
  EXPECT_EQ(stored, tasks);
}

// The parameter is how many threads the pool has. Jobs ask for fewer and for more.
class PoolOf : public testing::TestWithParam<int> {
  Threads threads_{GetParam()};
};
INSTANTIATE_TEST_SUITE_P(Threads, PoolOf, testing::Values(1, 2, 3, 8));

TEST_P(PoolOf, ParallelForRunsEachTaskOnce) {
  for (const int threads : {1, 2, 3, 8, kMaxThreads}) {
    for (const int tasks : {0, 1, 2, 7, 8, 9, 1000}) expectEachTaskOnce(tasks, threads);
  }
}

TEST_P(PoolOf, PipelineEqualsItsSerialLoop) {
  for (const int threads : {1, 2, 8}) {
    for (const int slots : {1, 2, 7, kMaxPipelineSlots}) {
      for (const int tasks : {0, 1, 2, 8, 300}) expectSerialLoop(tasks, threads, slots);
    }
  }
}

// No task can end until all have begun, so the job ends only if each thread takes one.
TEST_P(PoolOf, EveryThreadJoinsAJobEvenFromSleep) {
  const int threads = GetParam();
  const auto nothing = [](int, int) {};
  for (const bool isPipeline : {false, true}) {
    std::this_thread::sleep_for(std::chrono::duration<double, std::nano>(20 * Signal::kSpinNanos));
    std::latch allBegun(threads);
    std::vector<std::thread::id> runners(threads);
    const auto meet = [&](int task, int /*slot*/) {
      runners[task] = std::this_thread::get_id();
      allBegun.arrive_and_wait();
    };
    if (isPipeline) {
      pipeline(threads, threads, threads, nothing, meet, nothing);
    } else {
      parallelFor(threads, threads, meet);
    }
    EXPECT_EQ(std::set(runners.begin(), runners.end()).size(), threads);
  }
}

TEST_P(PoolOf, SmallJobsStayOnTheCallerAndLargeOnesGetEveryThread) {
  EXPECT_EQ(threadsFor(100), 1);
  EXPECT_EQ(threadsFor(1e12), GetParam());
}

// Stands in for a caller that was unwound: it offers a job and never finishes it.
TEST(Pool, WorkersLeaveAnAbandonedJob) {
  const Threads threads(3);
  std::atomic<int> computed = 0;
  const auto nothing = [](int, int) {};
  const auto count = [&](int, int) { ++computed; };
  int computedWhenAbandoned = -1;
  const auto load = [&](int task, int /*slot*/) {
    if (task != 2) return;
    abandonJob();
    computedWhenAbandoned = computed;
  };
  pipeline(50, 3, 9, load, count, nothing);
  EXPECT_THAT(computedWhenAbandoned, testing::AllOf(testing::Ge(0), testing::Le(2)));
  EXPECT_EQ(computed, 50);
  expectEachTaskOnce(50, 3);
}

TEST(Pool, WorksThroughManyStartsAndStops) {
  for (int round = 0; round < 30; ++round) {
    const Threads threads(1 + (round % 4));
    expectEachTaskOnce(50, 4);
    expectSerialLoop(20, 4, 6);
  }
  EXPECT_EQ(runningWorkers(), 0);
}

TEST(Pool, JobsFinishWhileWorkersLeave) {
  for (int round = 0; round < 10; ++round) {
    const Threads threads(4);
    stopWorkers();
    expectEachTaskOnce(50, 4);
    expectSerialLoop(20, 4, 6);
  }
}

}  // namespace
}  // namespace lanewise::test
