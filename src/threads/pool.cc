#include "threads/pool.h"

#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "base/arithmetic.h"
#include "base/not_nested.h"
#include "lanewise/threads.h"
#include "threads/crowding.h"
#include "threads/signal.h"

namespace lanewise {
namespace {

// The least work worth handing to a spinning worker: several times the cost of the hand-over.
constexpr double kNanosPerAwakeThread = 3e3;
// A sleeping worker costs the caller a system call, and arrives tens of microseconds later.
constexpr double kNanosPerWokenThread = 40e3;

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

CrowdingLimit crowdingLimit;
double sharableSoFar = 0;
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

// Whether jobs come so fast that a worker woken now would stay awake for the next ones.
bool jobsAreBackToBack() {
  constexpr int kLongEnoughStreak = 4;
  static double previousTime = 0;
  static int streak = 0;
  const double time = nowInNanos();
  streak = time - previousTime < Signal::kSpinNanos ? std::min(streak + 1, kLongEnoughStreak) : 0;
  previousTime = time;
  return streak == kLongEnoughStreak;
}

int awakeWorkers() { return workerCount.load() - offerMade.sleepers(); }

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
  crowdingLimit = {};
  generation.fetch_add(1);
  offerMade.raise();
}

int runningWorkers() { return workerCount.load(); }

double sharableNanos() { return sharableSoFar; }

int threadsFor(double nanos) {
  if (nanos < 2 * kNanosPerAwakeThread) return 1;
  sharableSoFar += nanos;
  const double available = std::min(workerCount.load() + 1, kMaxThreads);
  int wanted = static_cast<int>(std::min(nanos / kNanosPerAwakeThread, available));
  if (crowdingLimit.holdsBack(wanted)) wanted = std::min(wanted, crowdingLimit.at(nowInNanos()));
  const int awake = awakeWorkers() + 1;
  if (wanted <= awake || jobsAreBackToBack()) return wanted;
  return std::max(awake, static_cast<int>(std::min<double>(nanos / kNanosPerWokenThread, wanted)));
}

void shareWork(int threads, FunctionRef<void(int)> work) {
  const NotNested<Offer> ownsOffer;
  const int wanted = threads - 1;
  const int awake = awakeWorkers();
  offer.work = work;
  offer.unclaimed.store(wanted);
  offerMade.raise(wanted - awake);

  work(0);

  const int joined = wanted - offer.unclaimed.exchange(0);
  for (uint32_t seen = helperLeft.count(); offer.helpers.load() > 0; seen = helperLeft.count()) {
    helperLeft.await(seen);
  }

  // A worker that is spinning joins at once, unless it has no core to spin on.
  const int waits = Signal::takeInterruptions() + std::max(std::min(wanted, awake) - joined, 0);
  if (waits > 0) crowdingLimit.lower(threads, waits, nowInNanos());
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
