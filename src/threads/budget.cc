#include "threads/budget.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

#include "lanewise/threads.h"
#include "threads/ledger.h"
#include "threads/signal.h"

namespace lanewise {
namespace {

// The least work worth handing to a spinning worker: several times the cost of the hand-over.
constexpr double kNanosPerAwakeThread = 3e3;
// A sleeping worker costs the caller a system call, and arrives tens of microseconds later.
constexpr double kNanosPerWokenThread = 30e3;

// By then the machine may be idle again. A try that fails costs a time slice or two.
constexpr double kLongestWaitNanos = 300e6;

struct Entry {
  uint32_t key = 0;
  double forgivenAt = 0;
  std::optional<Ledger> ledger;  // unset at first, which keeps the table out of the binary
};
std::array<Entry, 251> ledgers;

// The call in progress. Its clock starts at its first job that is worth sharing.
struct Call {
  uint32_t kind = 0;
  double size = 0;  // 0 outside a call
  Ledger* ledger = nullptr;
  double start = 0;
  bool followsPause = false;
  int threads = 1;
};
Call call;

double lastEnd = 0;
double sharableSoFar = 0;

void startClock(double nanos) {
  call.start = nowInNanos();
  call.followsPause = call.start - lastEnd > Signal::kSpinNanos;
  uint32_t key = call.kind;
  for (const int part : {std::ilogb(call.size), std::ilogb(nanos), int{call.followsPause}}) {
    key = mixKind(key, part);
  }
  Entry& entry = ledgers[key % ledgers.size()];
  if (entry.key != key) entry = {.key = key, .forgivenAt = call.start, .ledger = {}};
  call.ledger = entry.ledger ? &*entry.ledger : &entry.ledger.emplace();
  // A lone call is short beside the pause before it, and has to earn its tries.
  if (!call.followsPause && call.start - entry.forgivenAt > kLongestWaitNanos) {
    call.ledger->forgiveDebt();
    entry.forgivenAt = call.start;
  }
}

}  // namespace

int threadsFor(double nanos) {
  if (nanos < 2 * kNanosPerAwakeThread) return 1;
  sharableSoFar += nanos;
  int limit = std::min(runningWorkers() + 1, kMaxThreads);
  if (limit > 1 && call.size > 0) {
    if (!call.ledger) startClock(nanos);
    limit = std::min(limit, call.ledger->limit());
  }
  const bool mustWake = call.followsPause && call.threads == 1;
  const double affordable = nanos / (mustWake ? kNanosPerWokenThread : kNanosPerAwakeThread);
  const int threads = static_cast<int>(std::clamp<double>(affordable, 1, limit));
  call.threads = std::max(call.threads, threads);
  return threads;
}

void beginCall(uint32_t kind, double size) { call = {.kind = kind, .size = size}; }

void endCall() {
  if (call.ledger) {
    lastEnd = nowInNanos();
    call.ledger->record(call.threads, call.size, lastEnd - call.start);
  }
  call.size = 0;
}

double sharableNanos() { return sharableSoFar; }

}  // namespace lanewise
