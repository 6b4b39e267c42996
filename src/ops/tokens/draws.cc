#include "ops/tokens/draws.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/arithmetic.h"
#include "base/plain_loop.h"
#include "ops/random/variates.h"
#include "ops/tokens/weights.h"

namespace lanewise {
namespace {

HWY_NOINLINE double accumulateInPlace(double* values, int count) {
  double total = 0;
  HWY_UNROLL(2)
  for (int i = 0; i < count; ++i) values[i] = total += values[i];
  return total;
}

// For each target, the first index whose total exceeds it, or else the last. The searches have no
// branches, and advance together so that their loads overlap.
HWY_INLINE void search(const double* totals, int length, const double* targets, int count,
                       int32_t* indices) {
  LANEWISE_PLAIN_LOOP
  for (int i = 0; i < count; ++i) indices[i] = 0;
  for (; length > 1; length -= length / 2) {
    const int half = length / 2;
    LANEWISE_PLAIN_LOOP
    for (int i = 0; i < count; ++i)
      indices[i] += half & -static_cast<int>(totals[indices[i] + half - 1] <= targets[i]);
  }
}

int searchOne(const double* totals, int length, double target) {
  int32_t index = 0;
  search(totals, length, &target, 1, &index);
  return index;
}

}  // namespace

HWY_NOINLINE void Uniforms::refill() {
  const uint32_t block = index_ / kPerBlock;
  Variates<double>::uniforms(philox_, block, kAtOnce / kPerBlock, values_.data());
  end_ = (block * kPerBlock) + kAtOnce;
}

HWY_NOINLINE void drawByTotals(double* weights, int length, Draws& draws) {
  const double total = accumulateInPlace(weights, length);
  if (draws.count == 1) {
    *draws.samples++ = searchOne(weights, length, draws.uniforms.next() * total);
    draws.count = 0;
  }
  std::array<double, 32> targets;
  while (draws.count > 0) {
    const int count = std::min<int>(draws.count, targets.size());
    LANEWISE_PLAIN_LOOP
    for (int i = 0; i < count; ++i) targets[i] = draws.uniforms.next() * total;
    search(weights, length, targets.data(), count, draws.samples);
    draws.samples += count;
    draws.count -= count;
  }
}

// A running total c exceeds u times the total z just if (1 - u) c > u (z - c). Each side is a sum
// of weights, and has their relative error. Near the target, each is about u (1 - u) z. The span
// that is searched counts again, since its sum and its single weights are rounded differently.
template <class Weight>
HWY_NOINLINE void drawBySpans(const Weights<Weight>& weights, int length, Draws& draws) {
  const int spans = ceilDiv(length, kSpanLength);
  const double total = accumulateInPlace(weights.sums, spans);
  for (; draws.count > 0; --draws.count) {
    const double u = draws.uniforms.peek();
    const double target = u * total;
    const int span = searchOne(weights.sums, spans, target);
    double before = span == 0 ? 0 : weights.sums[span - 1];
    const double margin =
        (kWeightError<Weight> * ((2 * (1 - u) * target) + (2 * (weights.sums[span] - before)))) +
        (2 * roundingOfTotal(length) * total);

    const Weight* values = weights.span(span);
    int i = 0;
    while (i + 1 < kSpanLength && before + values[i] <= target) before += values[i++];
    if (!(target - before > margin && before + values[i] - target > margin)) return;
    *draws.samples++ = (span * kSpanLength) + i;
    draws.uniforms.next();
  }
}

template void drawBySpans(const Weights<float>&, int, Draws&);
template void drawBySpans(const Weights<double>&, int, Draws&);

}  // namespace lanewise
