// The entry points that are not ops: resident memory, the workers, and recovery.

#include <emscripten/bind.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/heap.h"
#include "base/scratch.h"
#include "lanewise/threads.h"
#include "threads/budget.h"
#include "threads/pool.h"
#include "threads/signal.h"

namespace lanewise {
namespace {

// The address of zeroed memory for a resident tensor, or 0 if there is none.
uintptr_t allocate(double bytes) {
  if (bytes > INT32_MAX) return 0;
  const auto size = static_cast<size_t>(bytes);
  void* memory = heap::allocate(size);
  return reinterpret_cast<uintptr_t>(memory ? std::memset(memory, 0, size) : nullptr);
}

void release(uintptr_t address) { heap::release(reinterpret_cast<void*>(address)); }

// Cleans up after a call that JavaScript unwound, which ran no destructor.
void recover() {
  abandonJob();
  Scratch::releaseAll();
}

// The sharable work since the workers were stopped, in periods of a second.
class Demand {
 public:
  // Whether this period has had about as much as starting a worker costs. Ask after each call.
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
Demand demand;

void stopWorkersUntilWanted() {
  stopWorkers();
  demand = {};
}

}  // namespace

EMSCRIPTEN_BINDINGS(runtime) {
  using emscripten::function;
  function("allocate", allocate);
  function("release", release);
  function("recover", recover);
  function("startWorker", startWorker);
  function("stopWorkers", stopWorkersUntilWanted);
  function("wantsWorkers", +[] { return demand.isEnough(); });
  function("runningWorkers", runningWorkers);
  function("sharableNanos", sharableNanos);
}

}  // namespace lanewise
