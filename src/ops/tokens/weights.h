#pragma once

#include <algorithm>
#include <array>
#include <type_traits>

#include "base/arithmetic.h"
#include "base/plain_loop.h"
#include "simd/vector.h"

// A logit's *weight* is in proportion to exp((logit - max) / temperature). Weights in double are
// those that define a sample. Weights in float are estimates, which cost a third as much.
namespace lanewise {

// Weights are summed in *spans* of this many, so that a draw has only one span to search.
inline constexpr int kSpanLength = 128;

// A bound on the relative error of a weight, and of a span's sum, against the weights in double.
// In units of 2^-24, the reduced argument costs at most 1, the polynomial 2, rounding its
// coefficients 2, evaluating it 2.2, and the sum, whose tree is 6 deep, 6. A weight below 2^-100 of
// the largest comes out as about that, which is far less than `roundingOfTotal` allows for.
template <class Weight>
inline constexpr double kWeightError = std::is_same_v<Weight, float> ? 14 * 0x1p-24 : 0;

// How far apart two sums of the same doubles, in different orders, can be, as a share of either.
constexpr double roundingOfTotal(int count) { return (count + 4.0) * 0x1p-52; }

struct Scale {
  double max;
  double temperature;

  // Whether weights in float are within kWeightError.
  bool allowsEstimates() const { return temperature > 0x1p-20 && temperature < 0x1p20; }
};

// Logits in whole spans: the last is a copy, padded with -infinity.
template <class Logit>
class Spans {
 public:
  HWY_NOINLINE Spans(const Logit* logits, int length)
      : logits_(logits), length_(length), count_(ceilDiv(length, kSpanLength)) {
    const int first = (count_ - 1) * kSpanLength;
    LANEWISE_PLAIN_LOOP
    for (int i = 0; i < kSpanLength; i += kLanes<Logit>) store(splat(-kInfinity<Logit>), &last_[i]);
    std::copy(logits + first, logits + length, last_.begin());
  }

  int length() const { return length_; }
  int count() const { return count_; }
  const Logit* operator[](int span) const {
    return span + 1 < count_ ? logits_ + (span * kSpanLength) : last_.data();
  }
  Logit at(int index) const { return logits_[index]; }

 private:
  const Logit* logits_;
  int length_;
  int count_;
  std::array<Logit, kSpanLength> last_;
};

template <class Weight>
struct Weights {
  Weight* values;  // padded to whole spans
  double* sums;    // one a span

  Weight* span(int index) const { return values + (index * kSpanLength); }
};

// Keeps the logits above `floor`, and those equal to it that come before index `tiesEnd`.
template <class Logit>
struct Cut {
  Logit floor;
  int tiesEnd;
};

// Replaces each of (logit - max) / temperature by its weight.
void exponentiate(double* values, int count);

// Sets the weights and the sums of spans `first` up to `end`.
template <class Logit, class Weight>
void weigh(const Spans<Logit>& logits, const Scale& scale, int first, int end,
           const Weights<Weight>& weights);

// Zeroes the weights that a cut drops, and sums the spans again.
template <class Logit, class Weight>
void applyCut(const Spans<Logit>& logits, const Cut<Logit>& cut, const Weights<Weight>& weights);

// A vector of logits, in the lanes of their weights.
template <class Weight, class Logit>
HWY_INLINE Vec<Weight> loadAs(const Logit* logits) {
  if constexpr (std::is_same_v<Logit, Weight>) {
    return load(logits);
  } else {
    return hn::PromoteTo(kTag<Weight>, hn::LoadU(hn::Full64<Logit>(), logits));
  }
}

// The sum of term(i), for the start i of each vector in a span. Four terms make a tree, and those
// are added in two rounds, which keeps both the loop and the error small.
template <class Weight, class Term>
HWY_INLINE double sumOverSpan(const Term& term) {
  constexpr int kLane = kLanes<Weight>;
  const Vec<Weight> zero = hn::Zero(kTag<Weight>);
  Vec<Weight> sum = zero;
  Vec<Weight> other = zero;
  LANEWISE_PLAIN_LOOP
  for (int i = 0; i < kSpanLength; i += 4 * kLane) {
    const Vec<Weight> next =
        other + ((term(i) + term(i + kLane)) + (term(i + (2 * kLane)) + term(i + (3 * kLane))));
    other = sum;
    sum = next;
  }
  sum += other;
  if constexpr (std::is_same_v<Weight, double>) {
    return hn::ReduceSum(kTag<double>, sum);
  } else {
    return hn::ReduceSum(kTag<double>, hn::PromoteLowerTo(kTag<double>, sum) +
                                           hn::PromoteUpperTo(kTag<double>, sum));
  }
}

}  // namespace lanewise
