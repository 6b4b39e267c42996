#include "threads/parallel.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cstdint>

#include "base/arithmetic.h"
#include "lanewise/threads.h"
#include "threads/pool.h"
#include "threads/signal.h"

namespace lanewise {
namespace {

struct alignas(kCacheLine) Counter {
  std::atomic<int> value = 0;
};

// The next task of each thread's share of a parallelFor.
std::array<Counter, kMaxThreads> nextInShare;

// For each slot of a pipeline, one more than the last task computed in it.
std::array<Counter, kMaxPipelineSlots> computedUpTo;

class Pipeline {
 public:
  Pipeline(int tasks, int slots, Step compute) : tasks_(tasks), slots_(slots), compute_(compute) {
    for (int slot = 0; slot < slots; ++slot) computedUpTo[slot].value.store(0);
  }

  // The caller does first what only it can do, and computes when the workers are the bottleneck.
  void lead(int workers, Step load, Step store) {
    int loaded = 0;
    int stored = 0;
    while (stored < tasks_) {
      const bool canLoad = loaded < tasks_ && loaded - stored < slots_;
      const bool workersRunShort = loaded - claimed_.value.load() <= workers;
      const uint32_t computedBefore = computed_.count();
      const bool canStore = computedUpTo[stored % slots_].value.load() > stored;

      if (canLoad && (workersRunShort || !canStore)) {
        load(loaded, loaded % slots_);
        loaded_.value.store(++loaded);
        workAdded.raise(loaded == tasks_ ? workers : 1);
      } else if (canStore) {
        store(stored, stored % slots_);
        ++stored;
      } else if (!computeOneBelow(loaded)) {
        computed_.await(computedBefore);
      }
    }
  }

  void help() {
    while (true) {
      const uint32_t seen = workAdded.count();
      if (isJobAbandoned()) return;
      const int loaded = loaded_.value.load();
      if (computeOneBelow(loaded)) continue;
      if (loaded == tasks_) return;
      workAdded.await(seen);
    }
  }

 private:
  bool computeOneBelow(int limit) {
    int task = claimed_.value.load();
    while (task < limit) {
      if (claimed_.value.compare_exchange_weak(task, task + 1)) {
        compute_(task, task % slots_);
        computedUpTo[task % slots_].value.store(task + 1);
        computed_.raise();
        return true;
      }
    }
    return false;
  }

  Counter claimed_;
  Counter loaded_;
  Signal computed_;
  int tasks_;
  int slots_;
  Step compute_;
};

}  // namespace

// Each thread starts on a share of its own, so that threads do not contend for one counter and a
// repeated call finds its data in the same caches. It then helps with the other shares.
void parallelFor(int tasks, int threads, Step compute) {
  threads = std::min(threads, tasks);
  if (threads <= 1) {
    for (int task = 0; task < tasks; ++task) compute(task, 0);
    return;
  }

  const auto shareStart = [=](int share) {
    return static_cast<int>(int64_t{tasks} * share / threads);
  };
  for (int share = 0; share < threads; ++share) nextInShare[share].value.store(shareStart(share));

  shareWork(threads, [&](int thread) {
    for (int step = 0; step < threads; ++step) {
      const int share = (thread + step) % threads;
      const int end = shareStart(share + 1);
      std::atomic<int>& next = nextInShare[share].value;
      while (next.load() < end && !isJobAbandoned()) {
        if (const int task = next.fetch_add(1); task < end) compute(task, thread);
      }
    }
  });
}

void pipeline(int tasks, int threads, int slots, Step load, Step compute, Step store) {
  assert(slots >= 1 && slots <= kMaxPipelineSlots);
  Pipeline job(tasks, slots, compute);
  shareWork(threads, [&](int thread) {
    if (thread == 0) {
      job.lead(threads - 1, load, store);
    } else {
      job.help();
    }
  });
}

}  // namespace lanewise
