// The entry points that are not ops: resident memory, the workers, and recovery.

#include <emscripten/bind.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/heap.h"
#include "base/scratch.h"
#include "lanewise/threads.h"
#include "threads/budget.h"
#include "threads/demand.h"
#include "threads/pool.h"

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
