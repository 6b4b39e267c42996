#include "ops/tokens/weights.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <type_traits>

#include "base/plain_loop.h"
#include "ops/tokens/keys.h"
#include "simd/exp.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// e^(x / temperature) times a factor that brings the largest near 1, and never below 2^-101 or so.
// It is 2^k P(r), with x = k h + r and h = temperature ln 2. Exp would need (x - max) /
// temperature, whose two roundings cost a logit far below the largest many units in the last place,
// whereas this r is all but exact. P is Exp's polynomial, in r / temperature and scaled to be
// monic.
class TemperedExp {
 public:
  explicit TemperedExp(const Scale& scale) {
    assert(scale.allowsEstimates());
    // Beyond this, any x that matters is within a factor of 2 of the largest, so subtracting that
    // is exact. Within it, k has at most 11 bits, so its product with 13 bits of h is exact.
    constexpr double kLargestUnshifted = 1000;
    constexpr uint32_t kUpper13Bits = 0xfffff800;
    shift_ = std::abs(scale.max) > kLargestUnshifted * scale.temperature
                 ? static_cast<float>(scale.max)
                 : 0;
    const double h = scale.temperature * std::numbers::ln2;
    const double largestK = std::nearbyint((scale.max - shift_) / h);
    lowest_ = static_cast<float>((largestK - 100) * h);
    perStep_ = static_cast<float>(1 / h);
    stepHigh_ = std::bit_cast<float>(std::bit_cast<uint32_t>(static_cast<float>(h)) & kUpper13Bits);
    stepLow_ = static_cast<float>(h - stepHigh_);

    double factor = 1.0 / kSeries.back();
    LANEWISE_PLAIN_LOOP
    for (int power = kDegree - 1; power >= 0; --power) {
      factor *= scale.temperature;
      coefficients_[power] = static_cast<float>(factor * (power == 0 ? 1 : kSeries[power - 1]));
    }
    const int exponent = (std::bit_cast<int32_t>(coefficients_[0]) >> kMantissaBits<float>)-127;
    rounder_ = static_cast<float>(0x1.8p23 - largestK - exponent);
  }

  // Writes the weights of a span, and returns their sum. Like Exp, it is faster as two loops.
  HWY_INLINE double weighSpan(const float* logits, float* weights) const {
    if (shift_ != 0) {
      LANEWISE_PLAIN_LOOP
      for (int i = 0; i < kSpanLength; i += kLanes<float>)
        store(load(logits + i) - splat(shift_), weights + i);
      logits = weights;
    }
    std::array<int32_t, kSpanLength> exponents;
    reduce(logits, weights, exponents.data());
    std::array<Vec<float>, kDegree> c;
    for (int i = 0; i < kDegree; ++i) c[i] = pinned(coefficients_[i]);
    return sumOverSpan<float>([&](int i) {
      const Vec<float> r = load(weights + i);
      const Vec<float> p = ((((((((r + c[4]) * r) + c[3]) * r) + c[2]) * r) + c[1]) * r) + c[0];
      const Vec<float> weight = fromBits<float>(bitsOf(p) + load(&exponents[i]));
      store(weight, weights + i);
      return weight;
    });
  }

 private:
  static constexpr auto kSeries = ExpConstants<float>::kSeries;
  static constexpr int kDegree = 5;
  static_assert(kSeries.size() == kDegree);

  // Adding the rounder leaves in the low bits what the exponent of P(r) is to change by.
  HWY_INLINE void reduce(const float* logits, float* remainders, int32_t* exponents) const {
    const Vec<float> lowest = pinned(lowest_);
    const Vec<float> perStep = pinned(perStep_);
    const Vec<float> rounder = pinned(rounder_);
    const Vec<float> stepHigh = pinned(stepHigh_);
    const Vec<float> stepLow = pinned(stepLow_);
    HWY_UNROLL(4)
    for (int i = 0; i < kSpanLength; i += kLanes<float>) {
      const Vec<float> x = hn::Max(load(logits + i), lowest);
      const Vec<float> rounded = (x * perStep) + rounder;
      const Vec<float> k = rounded - rounder;
      store((x - (k * stepHigh)) - (k * stepLow), remainders + i);
      store(hn::ShiftLeft<kMantissaBits<float>>(bitsOf(rounded)), exponents + i);
    }
  }

  float shift_;
  float lowest_;
  float perStep_;
  float rounder_;
  float stepHigh_;
  float stepLow_;
  std::array<float, kDegree> coefficients_;
};

void estimateWeights(const Spans<float>& logits, const Scale& scale, int first, int end,
                     const Weights<float>& weights) {
  const TemperedExp exp(scale);
  for (int span = first; span < end; ++span)
    weights.sums[span] = exp.weighSpan(logits[span], weights.span(span));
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
    LANEWISE_PLAIN_LOOP
    for (int i = 0; i < end; i += kLanes<double>) {
      const auto [r, power] = exp.reduce(load(values + i));
      store(r, values + i);
      store(power, &powers[i]);
    }
    LANEWISE_PLAIN_LOOP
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
  LANEWISE_PLAIN_LOOP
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
