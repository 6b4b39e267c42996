#include "ops/tokens/nucleus.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

#include "base/plain_loop.h"
#include "ops/tokens/keys.h"
#include "ops/tokens/weights.h"
#include "simd/compress.h"
#include "simd/vector.h"

// The search is for the *floor*: the largest logit such that those below it weigh no more than the
// *allowance*, which is what the nucleus may leave out. It bisects a range of values. Once few
// logits are in the range, they are copied out, and the search goes on among them.
namespace lanewise {
namespace {

// Logits are copied out when at most one in this many is in the range.
constexpr int kThinning = 4;
// A row of at least this many spans gets its first pivots from a sample, of one logit a span.
constexpr int kFewestSampled = 64;

int roomFor(int length) { return (length / kThinning) + (2 * kSpanLength); }

template <class T>
T above(T value) {
  return floatOf(keyOf(value) + 1);
}

// Some logits, counted and weighed.
struct Tally {
  int count;
  double weight;
};

// Both ends are included.
template <class T>
struct Range {
  T low;
  T high;
};

template <class Logit, class Weight>
HWY_NOINLINE Tally tallyBelow(const Spans<Logit>& logits, const Weight* weights, Weight pivot) {
  const Vec<Weight> pivots = splat(pivot);
  auto counts = hn::Zero(kTag<KeyOf<Weight>>);
  double weight = 0;
  for (int span = 0; span < logits.count(); ++span, weights += kSpanLength) {
    const Logit* from = logits[span];
    weight += sumOverSpan<Weight>([&](int i) {
      const Vec<Weight> isBelow = hn::VecFromMask(kTag<Weight>, loadAs<Weight>(from + i) < pivots);
      counts -= bitsOf(isBelow);
      return hn::And(isBelow, load(weights + i));
    });
  }
  return {static_cast<int>(hn::ReduceSum(kTag<KeyOf<Weight>>, counts)), weight};
}

// The least and the largest logit in a range.
template <class Logit, class Weight>
HWY_NOINLINE Range<Weight> tighten(const Spans<Logit>& logits, Range<Weight> range) {
  const Vec<Weight> low = splat(range.low);
  const Vec<Weight> high = splat(range.high);
  Vec<Weight> least = high;
  Vec<Weight> largest = low;
  for (int span = 0; span < logits.count(); ++span) {
    const Logit* from = logits[span];
    LANEWISE_PLAIN_LOOP
    for (int i = 0; i < kSpanLength; i += kLanes<Weight>) {
      const Vec<Weight> x = loadAs<Weight>(from + i);
      least = hn::Min(least, hn::IfThenElse(x >= low, x, high));
      largest = hn::Max(largest, hn::IfThenElse(x <= high, x, low));
    }
  }
  return {hn::ReduceMin(kTag<Weight>, least), hn::ReduceMax(kTag<Weight>, largest)};
}

// Logits with their weights, in the workspace.
template <class Weight>
struct Shortlist {
  Weight* logits;
  Weight* weights;
  int room;

  // Pads the weights of the first `count`, and gives their logits.
  HWY_NOINLINE Spans<Weight> close(int count) const {
    std::memset(weights + count, 0, kSpanLength * sizeof(Weight));
    return {logits, count};
  }
};

// Copies out the logits in a range, and returns their number. They may be in the list already.
template <class Logit, class Weight>
HWY_NOINLINE int copyRange(const Spans<Logit>& logits, const Weight* weights, Range<Weight> range,
                           Shortlist<Weight> list) {
  const Vec<Weight> low = splat(range.low);
  const Vec<Weight> high = splat(range.high);
  int count = 0;
  // They fit, unless another thread has written to the row since they were counted.
  for (int span = 0; span < logits.count() && count + (2 * kSpanLength) <= list.room;
       ++span, weights += kSpanLength) {
    const Logit* from = logits[span];
    HWY_UNROLL(2)
    for (int i = 0; i < kSpanLength; i += kLanes<Weight>) {
      const Vec<Weight> x = loadAs<Weight>(from + i);
      const unsigned lanes = laneBits(hn::And(x >= low, x <= high));
      store(compress<Weight>(load(weights + i), lanes), list.weights + count);
      store(compress<Weight>(x, lanes), list.logits + count);
      count += std::popcount(lanes);
    }
  }
  return std::max(count, 1);
}

template <class Weight>
struct Floor {
  Weight logit;
  Weight weight;       // of one logit that equals it
  int ties;            // the number of those
  double weightBelow;  // of all that are less
};

template <class Weight>
struct Search {
  double allowance;
  Range<Weight> range;             // holds the floor
  std::span<const Weight> pivots;  // to try first
  Shortlist<Weight> list;
  double weightLeftOut = 0;  // by copying, below the range
};

// Halving the values finds the floor in few steps, and halving their keys bounds the steps.
template <class Weight>
HWY_NOINLINE Weight nextPivot(Search<Weight>& search, int step) {
  constexpr int kMostHalvedByValue = 24;
  const auto [low, high] = search.range;
  const auto isInside = [=](Weight pivot) { return pivot > low && pivot <= high; };
  while (!search.pivots.empty()) {
    const Weight pivot = search.pivots.front();
    search.pivots = search.pivots.subspan(1);
    if (isInside(pivot)) return pivot;
  }
  const Weight middle = (low / 2) + (high / 2);
  return step < kMostHalvedByValue && isInside(middle)
             ? middle
             : floatOf(upperMidpoint(keyOf(low), keyOf(high)));
}

template <class Logit, class Weight>
HWY_NOINLINE Floor<Weight> findFloor(const Spans<Logit>& logits, const Weight* weights,
                                     Search<Weight> search) {
  Range<Weight>& range = search.range;
  int upToHigh = logits.count() * kSpanLength;
  Tally belowRange{upToHigh - logits.length(), 0};  // the padding
  for (int step = 0; range.low < range.high; ++step) {
    const Weight pivot = nextPivot(search, step);
    const Tally below = tallyBelow(logits, weights, pivot);
    const bool splitsRange = below.count != belowRange.count && below.count != upToHigh;
    if (below.count != upToHigh && search.weightLeftOut + below.weight <= search.allowance) {
      range.low = pivot;
      belowRange = below;
    } else {
      range.high = floatOf(keyOf(pivot) - 1);
      upToHigh = below.count;
    }

    if (logits.count() > 1 && upToHigh - belowRange.count <= logits.length() / kThinning) {
      const Spans<Weight> fewer = search.list.close(copyRange(logits, weights, range, search.list));
      search.weightLeftOut += belowRange.weight;
      range = tighten(fewer, range);
      return findFloor(fewer, search.list.weights, search);
    }
    if (!splitsRange) range = tighten(logits, range);
  }

  int index = 0;
  while (index + 1 < logits.length() && logits.at(index) != range.low) ++index;
  const int ties = std::max(upToHigh - belowRange.count, 1);
  return {range.low, weights[index], ties, search.weightLeftOut + belowRange.weight};
}

// The floor for a sample of the row. The logits below a floor are many and light, so a sample
// tells their weight well. Each span gives a different place, lest the row have that period.
template <class Logit, class Weight>
HWY_NOINLINE Weight floorOfSample(const Spans<Logit>& logits, const Weight* weights,
                                  Search<Weight> search, double factor) {
  const int count = logits.count() - 1;
  LANEWISE_PLAIN_LOOP
  for (int span = 0; span < count; ++span) {
    const int index = (span * kSpanLength) + ((span * 37) & (kSpanLength - 1));
    search.list.logits[span] = logits.at(index);
    search.list.weights[span] = weights[index];
  }
  search.allowance *= factor / kSpanLength;
  const Spans<Weight> sample = search.list.close(count);
  search.range.high = tighten(sample, search.range).high;
  return findFloor(sample, search.list.weights, search).logit;
}

// One past the index of the last of the first `ties` logits that equal `floor`.
template <class Logit>
HWY_NOINLINE int endOfTies(const Spans<Logit>& logits, Logit floor, int ties) {
  int span = 0;
  for (; span + 1 < logits.count(); ++span) {
    const Logit* from = logits[span];
    auto counts = hn::Zero(kTag<KeyOf<Logit>>);
    HWY_UNROLL(4)
    for (int i = 0; i < kSpanLength; i += kLanes<Logit>) {
      counts -= bitsOf(hn::VecFromMask(kTag<Logit>, load(from + i) == splat(floor)));
    }
    const auto found = static_cast<int>(hn::ReduceSum(kTag<KeyOf<Logit>>, counts));
    if (found >= ties) break;
    ties -= found;
  }
  int end = span * kSpanLength;
  LANEWISE_PLAIN_LOOP
  while (ties > 0 && end < logits.length()) ties -= logits.at(end++) == floor ? 1 : 0;
  return end;
}

}  // namespace

int64_t nucleusWorkspaceBytes(int length) { return 2 * int64_t{roomFor(length)} * sizeof(double); }

template <class Logit, class Weight>
std::optional<Cut<Logit>> findNucleus(const Spans<Logit>& logits, const Scale& scale,
                                      const Weights<Weight>& weights, double share,
                                      std::byte* workspace) {
  double total = 0;
  LANEWISE_PLAIN_LOOP
  for (int span = 0; span < logits.count(); ++span) total += weights.sums[span];
  // Not (1 - share) * total, which rounds otherwise where equal weights meet the share exactly.
  const double allowance = total - (share * total);
  const int room = roomFor(logits.length());
  auto* list = reinterpret_cast<Weight*>(workspace);

  // Even if every logit were this low, together they would weigh less than the allowance.
  const Weight negligible =
      scale.max + (scale.temperature * std::log(allowance / 2 / logits.length()));
  std::array<Weight, 3> pivots{negligible, negligible, negligible};
  Search<Weight> search{allowance,
                        {-kInfinity<Weight>, static_cast<Weight>(scale.max)},
                        pivots,
                        {list, list + room, room}};
  if (logits.count() >= kFewestSampled) {
    const double doubt = 5 / std::sqrt(logits.count());
    const Weight low = floorOfSample(logits, weights.values, search, 1 - doubt);
    const Weight high = floorOfSample(logits, weights.values, search, 1 + doubt);
    pivots = {low, above(high), negligible};
  }
  const Floor<Weight> floor = findFloor(logits, weights.values, search);

  const double spare = allowance - floor.weightBelow;
  const int dropped =
      floor.weight > 0
          ? static_cast<int>(std::clamp<double>(spare / floor.weight, 0, floor.ties - 1))
          : 0;
  if constexpr (kWeightError<Weight> > 0) {
    // Both the allowance and the weight that is dropped may be off, and they are about equal.
    const double unused = spare - (static_cast<double>(dropped) * floor.weight);
    const double margin = (kWeightError<Weight> * ((2 * allowance) + floor.weight)) +
                          (2 * roundingOfTotal(logits.length()) * total);
    if (!(unused > margin && floor.weight - unused > margin)) return std::nullopt;
  }
  const auto logit = static_cast<Logit>(floor.logit);
  return Cut<Logit>{
      logit, dropped == 0 ? logits.length() : endOfTies(logits, logit, floor.ties - dropped)};
}

template std::optional<Cut<float>> findNucleus(const Spans<float>&, const Scale&,
                                               const Weights<float>&, double, std::byte*);
template std::optional<Cut<float>> findNucleus(const Spans<float>&, const Scale&,
                                               const Weights<double>&, double, std::byte*);
template std::optional<Cut<double>> findNucleus(const Spans<double>&, const Scale&,
                                                const Weights<double>&, double, std::byte*);

}  // namespace lanewise
