#include "ops/tokens/weights.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <type_traits>

#include "ops/tokens/keys.h"
#include "simd/exp.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// Exp's first half, for e^(x / temperature) over a power of two that brings the largest near 1.
// Rounding x - max, or the quotient, would cost a logit far below the largest many units in the
// last place. So x itself is split, as k h + r with h = temperature ln 2, which is all but exact.
class TemperedReduction {
 public:
  explicit TemperedReduction(const Scale& scale) {
    assert(scale.allowsEstimates());
    // Beyond this, any x that has a weight is within a factor of 2 of the largest, so subtracting
    // that is exact. Within it, k has at most 9 bits, so its product with 15 bits of h is exact.
    constexpr double kLargestUnshifted = 180;
    constexpr uint32_t kUpper15Bits = 0xfffffe00;
    const double shift =
        std::abs(scale.max) > kLargestUnshifted * scale.temperature ? scale.max : 0;
    const double h = scale.temperature * std::numbers::ln2;
    const double largestK = std::nearbyint((scale.max - shift) / h);
    const auto high =
        std::bit_cast<float>(std::bit_cast<uint32_t>(static_cast<float>(h)) & kUpper15Bits);
    shift_ = splat<float>(shift);
    lowest_ = splat<float>((largestK - 127) * h);
    perStep_ = splat<float>(1 / h);
    rounder_ = splat<float>(0x1.8p23 + 127 - largestK);
    stepHigh_ = splat(high);
    stepLow_ = splat<float>(h - high);
    perTemperature_ = splat<float>(1 / scale.temperature);
  }

  HWY_INLINE Exp<float>::Reduced operator()(Vec<float> logits) const {
    const Vec<float> x = hn::Max(logits - shift_, lowest_);
    const Vec<float> rounded = (x * perStep_) + rounder_;
    const Vec<float> k = rounded - rounder_;
    return {((x - (k * stepHigh_)) - (k * stepLow_)) * perTemperature_,
            fromBits<float>(hn::ShiftLeft<kMantissaBits<float>>(bitsOf(rounded)))};
  }

 private:
  Vec<float> shift_;
  Vec<float> lowest_;
  Vec<float> perStep_;
  Vec<float> rounder_;
  Vec<float> stepHigh_;
  Vec<float> stepLow_;
  Vec<float> perTemperature_;
};

void estimateWeights(const Spans<float>& logits, const Scale& scale, int first, int end,
                     const Weights<float>& weights) {
  constexpr int kLane = kLanes<float>;
  const TemperedReduction reduce(scale);
  const Exp<float> exp;
  for (int span = first; span < end; ++span) {
    const float* from = logits[span];
    float* to = weights.span(span);
    std::array<float, kSpanLength> powers;
    HWY_UNROLL(2)
    for (int i = 0; i < kSpanLength; i += kLane) {
      const auto [r, power] = reduce(load(from + i));
      store(r, to + i);
      store(power, &powers[i]);
    }
    weights.sums[span] = sumOverSpan<float>([&](int i) {
      const Vec<float> weight = exp.finish({load(to + i), load(&powers[i])});
      store(weight, to + i);
      return weight;
    });
  }
}

template <class Logit>
void computeWeights(const Spans<Logit>& logits, const Scale& scale, int first, int end,
                    const Weights<double>& weights) {
  const Vec<double> max = splat(scale.max);
  const Vec<double> temperature = splat(scale.temperature);
  for (int span = first; span < end; ++span) {
    const Logit* from = logits[span];
    double* to = weights.span(span);
    HWY_UNROLL(2)
    for (int i = 0; i < kSpanLength; i += kLanes<double>) {
      const Vec<double> shifted = loadAs<double>(from + i) - max;
      store(scale.temperature == 1 ? shifted : shifted / temperature, to + i);
    }
    exponentiate(to, kSpanLength);
    weights.sums[span] = sumOverSpan<double>([&](int i) { return load(to + i); });
  }
}

}  // namespace

// It may touch one value past an odd count.
HWY_NOINLINE void exponentiate(double* values, int count) {
  const Exp<double> exp;
  std::array<double, kSpanLength> powers;
  for (; count > 0; count -= kSpanLength, values += kSpanLength) {
    const int end = std::min(count, kSpanLength);
    HWY_UNROLL(1)
    for (int i = 0; i < end; i += kLanes<double>) {
      const auto [r, power] = exp.reduce(load(values + i));
      store(r, values + i);
      store(power, &powers[i]);
    }
    HWY_UNROLL(1)
    for (int i = 0; i < end; i += kLanes<double>)
      store(exp.finish({load(values + i), load(&powers[i])}), values + i);
    if (count <= kSpanLength) return;
  }
}

template <class Logit, class Weight>
HWY_NOINLINE void weigh(const Spans<Logit>& logits, const Scale& scale, int first, int end,
                        const Weights<Weight>& weights) {
  if constexpr (std::is_same_v<Weight, float>) {
    estimateWeights(logits, scale, first, end, weights);
  } else {
    computeWeights(logits, scale, first, end, weights);
  }
}

template <class Logit, class Weight>
HWY_NOINLINE void applyCut(const Spans<Logit>& logits, const Cut<Logit>& cut,
                           const Weights<Weight>& weights) {
  // Up to the span in which the kept ties end, all ties are kept at first.
  const int lastSpan = (cut.tiesEnd - 1) / kSpanLength;
  HWY_UNROLL(1)
  for (int i = cut.tiesEnd; i % kSpanLength != 0 && i < logits.length(); ++i) {
    if (logits.at(i) == cut.floor) weights.values[i] = 0;
  }
  const Logit aboveFloor = floatOf(keyOf(cut.floor) + 1);
  for (int span = 0; span < logits.count(); ++span) {
    const Vec<Weight> floor = splat<Weight>(span <= lastSpan ? cut.floor : aboveFloor);
    const Logit* from = logits[span];
    Weight* values = weights.span(span);
    weights.sums[span] = sumOverSpan<Weight>([&](int i) {
      const Vec<Weight> kept =
          hn::IfThenElseZero(loadAs<Weight>(from + i) >= floor, load(values + i));
      store(kept, values + i);
      return kept;
    });
  }
}

template void weigh(const Spans<float>&, const Scale&, int, int, const Weights<float>&);
template void weigh(const Spans<float>&, const Scale&, int, int, const Weights<double>&);
template void weigh(const Spans<double>&, const Scale&, int, int, const Weights<double>&);
template void applyCut(const Spans<float>&, const Cut<float>&, const Weights<float>&);
template void applyCut(const Spans<float>&, const Cut<float>&, const Weights<double>&);
template void applyCut(const Spans<double>&, const Cut<double>&, const Weights<double>&);

}  // namespace lanewise
