#include "threads/pool.h"

#include <pthread.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "base/arithmetic.h"
#include "base/not_nested.h"
#include "lanewise/threads.h"
#include "threads/signal.h"

namespace lanewise {
namespace {

// The job on offer.
struct alignas(kCacheLine) Offer {
  FunctionRef<void(int)> work;
  std::atomic<int> unclaimed = 0;  // how many more workers may join
  std::atomic<int> helpers = 0;    // how many have joined, or are about to, and have not left
  std::atomic<bool> isAbandoned = false;
};

Offer offer;
Signal offerMade;
Signal helperLeft;

std::atomic<int> workerCount = 0;
// stopWorkers ends a generation. A worker leaves when its own is over.
std::atomic<uintptr_t> generation = 0;

// Joins the job on offer. False if that has all the threads it wants.
bool help() {
  if (offer.unclaimed.load() == 0) return false;
  // Counted first, so that a caller who has withdrawn the offer and sees no helper has none.
  offer.helpers.fetch_add(1);
  int thread = offer.unclaimed.load();
  while (thread > 0 && !offer.unclaimed.compare_exchange_weak(thread, thread - 1)) {
  }
  if (thread > 0) offer.work(thread);
  offer.helpers.fetch_sub(1);
  helperLeft.raise();
  return thread > 0;
}

void* workerMain(void* ownGeneration) {
  workerCount.fetch_add(1);
  double spinUntil = 0;
  while (true) {
    const uint32_t seen = offerMade.count();
    if (generation.load() != reinterpret_cast<uintptr_t>(ownGeneration)) break;
    if (help()) spinUntil = nowInNanos() + Signal::kSpinNanos;

    const bool slept = offerMade.await(seen, spinUntil);
    // Woken too late for one job, it is in time for the next.
    if (slept) spinUntil = nowInNanos() + Signal::kSpinNanos;
  }
  workerCount.fetch_sub(1);
  return nullptr;
}

// Emscripten's pthread_create does not check its allocation, and would put the stack at address 0.
bool hasRoomForThread() {
  constexpr size_t kTwiceTheStack = 512 << 10;
  // Volatile, or the compiler would drop the pair of calls and assume success.
  void* volatile room = std::malloc(kTwiceTheStack);
  const bool fits = room != nullptr;
  std::free(room);
  return fits;
}

}  // namespace

bool startWorker() {
  if (!hasRoomForThread()) return false;
  pthread_t thread{};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the argument carries a number.
  void* argument = reinterpret_cast<void*>(generation.load());
  return pthread_create(&thread, nullptr, workerMain, argument) == 0 && pthread_detach(thread) == 0;
}

void stopWorkers() {
  abandonJob();
  generation.fetch_add(1);
  offerMade.raise();
}

int runningWorkers() { return workerCount.load(); }

void shareWork(int threads, FunctionRef<void(int)> work) {
  [[maybe_unused]] const NotNested<Offer> ownsOffer;
  const int wanted = threads - 1;
  const int awake = workerCount.load() - offerMade.sleepers();
  offer.work = work;
  offer.unclaimed.store(wanted);
  offerMade.raise(wanted - awake);

  work(0);

  offer.unclaimed.store(0);
  for (uint32_t seen = helperLeft.count(); offer.helpers.load() > 0; seen = helperLeft.count()) {
    helperLeft.await(seen);
  }
}

Signal workAdded;

bool isJobAbandoned() { return offer.isAbandoned.load(); }

// Safe to repeat, since it may be interrupted too.
void abandonJob() {
  offer.isAbandoned.store(true);
  offer.unclaimed.store(0);
  workAdded.raise();
  while (offer.helpers.load() > 0) {
  }
  offer.isAbandoned.store(false);
}

}  // namespace lanewise
