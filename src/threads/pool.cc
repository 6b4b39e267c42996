#include "threads/pool.h"

#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "base/arithmetic.h"
#include "lanewise/threads.h"
#include "threads/crowding.h"
#include "threads/signal.h"

namespace lanewise {
namespace {

// The least work worth handing to a spinning worker: several times the cost of the hand-over.
constexpr double kNanosPerAwakeThread = 3e3;
// A sleeping worker costs the caller a system call, and arrives tens of microseconds later.
constexpr double kNanosPerWokenThread = 40e3;

struct alignas(kCacheLine) Offer {
  FunctionRef<void(int)> work;
  std::atomic<int> openSeats = 0;
};

Offer offer;
Signal offerMade;
Signal seatLeft;

CrowdingLimit crowdingLimit;
std::atomic<int> workerCount = 0;
// stopWorkers ends a generation. A worker leaves when its own is over.
std::atomic<uintptr_t> generation = 0;

bool takeSeat() {
  int seat = offer.openSeats.load();
  while (seat > 0) {
    if (offer.openSeats.compare_exchange_weak(seat, seat - 1)) {
      offer.work(seat);
      seatLeft.raise();
      return true;
    }
  }
  return false;
}

void* workerMain(void* ownGeneration) {
  workerCount.fetch_add(1);
  double spinUntil = 0;
  while (true) {
    const uint32_t seen = offerMade.count();
    if (generation.load() != reinterpret_cast<uintptr_t>(ownGeneration)) break;
    if (takeSeat()) spinUntil = nowInNanos() + Signal::kSpinNanos;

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
  crowdingLimit = {};
  generation.fetch_add(1);
  offerMade.raise();
}

int runningWorkers() { return workerCount.load(); }

int threadsFor(double nanos) {
  if (nanos < 2 * kNanosPerAwakeThread) return 1;
  const double available = std::min(workerCount.load() + 1, kMaxThreads);
  int wanted = static_cast<int>(std::min(nanos / kNanosPerAwakeThread, available));
  if (crowdingLimit.holdsBack(wanted)) wanted = std::min(wanted, crowdingLimit.at(nowInNanos()));
  const int awake = awakeWorkers() + 1;
  if (wanted <= awake || jobsAreBackToBack()) return wanted;
  return std::max(awake, static_cast<int>(std::min<double>(nanos / kNanosPerWokenThread, wanted)));
}

void shareWork(int threads, FunctionRef<void(int)> work) {
  const int seats = threads - 1;
  const uint32_t leftBefore = seatLeft.count();
  const int awake = awakeWorkers();
  offer.work = work;
  offer.openSeats.store(seats);
  offerMade.raise(seats - awake);

  work(0);

  const int taken = seats - offer.openSeats.exchange(0);
  for (uint32_t left = seatLeft.count(); left != leftBefore + taken; left = seatLeft.count()) {
    seatLeft.await(left);
  }

  // A worker that is spinning takes a seat at once, unless it has no core to spin on.
  const int waits = Signal::takeInterruptions() + std::max(std::min(seats, awake) - taken, 0);
  if (waits > 0) crowdingLimit.lower(threads, waits, nowInNanos());
}

}  // namespace lanewise
