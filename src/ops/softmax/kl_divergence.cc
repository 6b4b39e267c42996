// With zp and zq the shifted logits of the two lines, and Tp and Tq their totals,
//
//   divergence = sum(exp(zp) (zp - zq)) / Tp - ln(Tp / Tq).
//
// One pass finds the three sums. Two kinds of line need more:
//
// - If ln(Tp / Tq) is large, the two parts may cancel. The pass is repeated with that added to zq,
//   which leaves the divergence as it is, and makes the totals equal.
// - If a tiny p meets a huge zp - zq, as when q alone is masked, p needs more digits and more
// range.
//   Such a line gets a pass in double.

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <type_traits>

#include "engine/axis/axis.h"
#include "engine/axis/sweep.h"
#include "lanewise/softmax.h"
#include "ops/softmax/passes.h"
#include "ops/softmax/rules.h"
#include "simd/exp.h"
#include "simd/log.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

constexpr double kLargestLogRatio = 1;
constexpr double kLargestDifference = 64;

// z = distance / divisor, where a distance is x - max scaled so that it cannot overflow. Only a
// logit of -infinity then has a distance of -infinity.
template <class T>
struct Scaling {
  // Halving rounds subnormal logits, which matter only at a temperature about as small.
  explicit Scaling(T temperature)
      : prescale(temperature > 0x1p30 * std::numeric_limits<T>::min() ? 0.5 : 1),
        divisor(temperature * prescale) {}

  T prescale;
  T divisor;
};

template <class T>
struct Distance {
  const T* x;
  const T* maxima;
  Vec<T> prescale;
  Vec<T> max = prescale;

  HWY_INLINE void moveTo(auto line) { max = line(maxima) * prescale; }
  HWY_INLINE Vec<T> operator()(auto at) const { return (at(x) * prescale) - max; }
};

// Tp, Tq and sum(exp(zp) (zp - zq)). A difference that is too large makes the last NaN.
template <class T>
struct Sums {
  static constexpr Tuning kTuning = Tuning::kRows;

  using Vectors = std::array<Vec<T>, kStripLength>;

  Distance<T> p;
  Distance<T> q;
  PerLine<T> qOffset;
  Vec<T> divisor;
  Vec<T> largestGap;  // kLargestDifference as a distance
  Vec<T> lowest = pinned(ExpConstants<T>::kLowest);
  Exp<T> exp = {};

  HWY_INLINE void moveTo(auto line) { moveAllTo(line, p, q, qOffset); }

  HWY_INLINE Vec<T> sumExps(auto strip, const Distance<T>& distance, Vec<T> offset, Vectors& z,
                            Vectors& terms) const {
    ReducedStrip<T> reduced;
    // That is a temperature of 1, where an addition does the division's work.
    const bool isOneHalf = hn::GetLane(divisor) == T{0.5};
    strip.assign(reduced, [&](auto at) {
      const Vec<T> scaled = distance(at);
      return exp.reduce(z[at.step] = (isOneHalf ? scaled + scaled : scaled / divisor) + offset);
    });
    return strip.pairwiseSum(
        [&](auto at) { return terms[at.step] = exp.finish(reduced[at.step]); });
  }

  HWY_INLINE std::array<Vec<T>, 3> ofStrip(auto strip) const {
    std::array<Vectors, 2> z;
    std::array<Vec<T>, 2> totals;
    Vectors terms;
    // p comes last, and leaves its terms. A loop keeps the code to one copy.
    HWY_UNROLL(1)
    for (int side = 1; side >= 0; --side) {
      const Vec<T> offset = side == 0 ? hn::Zero(kTag<T>) : qOffset.value;
      totals[side] = sumExps(strip, side == 0 ? p : q, offset, z[side], terms);
    }
    const Vec<T> weighted = strip.pairwiseSum([&](auto at) {
      // In this order, Max replaces the NaN of two masked logits, whose term is 0.
      const Vec<T> difference = hn::Max(z[0][at.step] - z[1][at.step], lowest);
      const auto isTooLarge = p(at) - q(at) > largestGap;
      return hn::Or(terms[at.step] * difference, hn::VecFromMask(kTag<T>, isTooLarge));
    });
    return {totals[0], totals[1], weighted};
  }
};

// What the pass in double knows of a vector of elements, for p and for q.
template <class T>
struct Side {
  Vec<T> x;
  Vec<T> max;
  Vec<T> logTotal;
};

// p, q and p ln(p / q). The last is +infinity or NaN where only q's logit is -infinity.
HWY_INLINE std::array<Vec<double>, 3> normalisedTerms(const Side<double>& p, const Side<double>& q,
                                                      const Scaling<double>& scaling) {
  const Exp<double> exp;
  const Vec<double> prescale = splat(scaling.prescale);
  const Vec<double> divisor = splat(scaling.divisor);
  const Vec<double> pDistance = (p.x * prescale) - (p.max * prescale);
  const Vec<double> qDistance = (q.x * prescale) - (q.max * prescale);
  const Vec<double> pTerm = exp((pDistance / divisor) - p.logTotal);
  const Vec<double> qTerm = exp((qDistance / divisor) - q.logTotal);
  // Dividing last keeps a huge difference from overflowing before its tiny weight applies.
  const Vec<double> term =
      (pTerm * (pDistance - qDistance) / divisor) + (pTerm * (q.logTotal - p.logTotal));
  return {pTerm, qTerm, hn::IfThenZeroElse(hn::IsInf(p.x), term)};
}

// Not inlined, because this pass is rare and its code long.
template <class T>
HWY_NOINLINE HWY_FLATTEN std::array<Vec<T>, 3> normalisedTermsIn(const Side<T>& p, const Side<T>& q,
                                                                 const Scaling<double>& scaling) {
  if constexpr (std::is_same_v<T, double>) {
    return normalisedTerms(p, q, scaling);
  } else {
    const auto lower = [](const Side<T>& side) {
      return Side<double>{hn::PromoteLowerTo(kTag<double>, side.x),
                          hn::PromoteLowerTo(kTag<double>, side.max),
                          hn::PromoteLowerTo(kTag<double>, side.logTotal)};
    };
    const auto upper = [](const Side<T>& side) {
      return Side<double>{hn::PromoteUpperTo(kTag<double>, side.x),
                          hn::PromoteUpperTo(kTag<double>, side.max),
                          hn::PromoteUpperTo(kTag<double>, side.logTotal)};
    };
    const auto low = normalisedTerms(lower(p), lower(q), scaling);
    const auto high = normalisedTerms(upper(p), upper(q), scaling);
    const hn::Half<hn::Full128<T>> half;
    std::array<Vec<T>, 3> terms;
    for (int k = 0; k < 3; ++k) {
      terms[k] = hn::Combine(kTag<T>, hn::DemoteTo(half, high[k]), hn::DemoteTo(half, low[k]));
    }
    return terms;
  }
}

template <class T>
struct WideSums {
  static constexpr Tuning kTuning = Tuning::kNone;

  std::array<const T*, 2> x;
  PerLine<T> pMax;
  PerLine<T> qMax;
  PerLine<T> pLogTotal;
  PerLine<T> qLogTotal;
  Scaling<double> scaling;

  HWY_INLINE void moveTo(auto line) { moveAllTo(line, pMax, qMax, pLogTotal, qLogTotal); }

  HWY_INLINE std::array<Vec<T>, 3> ofStrip(auto strip) const {
    std::array<std::array<Vec<T>, 3>, kStripLength> terms;
    strip.assign(terms, [&](auto at) {
      return normalisedTermsIn<T>({at(x[0]), pMax.value, pLogTotal.value},
                                  {at(x[1]), qMax.value, qLogTotal.value}, scaling);
    });
    std::array<Vec<T>, 3> sums;
    HWY_UNROLL(1)
    for (size_t k = 0; k < sums.size(); ++k) {
      sums[k] = strip.pairwiseSum([&](auto at) { return terms[at.step][k]; });
    }
    return sums;
  }
};

template <class T>
HWY_NOINLINE HWY_FLATTEN void takeLogsOfRatios(int count, const T* above, const T* below, T* logs) {
  const Log<T> log;
  transform(count, logs, [&](Vec<T> a, Vec<T> b) { return log(a / b); }, above, below);
}

template <class T>
class Divergences {
 public:
  Divergences(Lines<T>& lines, double temperature)
      : lines_(lines), temperature_(static_cast<T>(temperature)) {}

  void write() {
    std::fill_n(values_, lines_.count(), 0);
    if (lines_.length() > 0) {
      findBothMaxima();
      std::fill_n(qOffsets_, lines_.count(), 0);
      sumWithOffsets();
      if (offsetLargeRatios()) sumWithOffsets();
      if (!finishOrMark()) finishMarkedInDouble();
    }
    lines_.writePerLine(values_);
  }

 private:
  // In `values_`, where no result is negative.
  static constexpr T kMarked = -1;

  void findBothMaxima() {
    lines_.reduce(Reduction::kMax, {pMaxima_, qMaxima_}, 2 * kLightPassNanos<T>,
                  [](const Panel<T>& panel, const Results<T>& results) {
                    findMaxima(panel, panel.inputs[0], results[0]);
                    findMaxima(panel, panel.inputs[1], results[1]);
                  });
  }

  // Sets the three sums, and `values_` to ln(Tp / Tq).
  void sumWithOffsets() {
    const Scaling<T> scaling(temperature_);
    const T largestGap =
        std::min<double>(kLargestDifference * scaling.divisor, std::numeric_limits<T>::max());
    const auto sum = [&](const Panel<T>& panel, const Results<T>& results) {
      const Vec<T> prescale = splat(scaling.prescale);
      const Sums<T> sums{{panel.inputs[0], pMaxima_, prescale},
                         {panel.inputs[1], qMaxima_, prescale},
                         qOffsets_,
                         splat(scaling.divisor),
                         splat(largestGap)};
      reduceStrips<Reduction::kSum>(panel, sums, results);
    };
    lines_.reduce(Reduction::kSum, {pTotals_, qTotals_, weighted_}, 3 * kExpNanos<T>, sum);
    takeLogsOfRatios(lines_.count(), pTotals_, qTotals_, values_);
  }

  // Whether any line got an offset.
  bool offsetLargeRatios() {
    bool any = false;
    for (int line = 0; line < lines_.count(); ++line) {
      const bool needsOne =
          std::abs(values_[line]) > kLargestLogRatio && !std::isnan(weighted_[line]);
      qOffsets_[line] = needsOne ? values_[line] : 0;
      any |= needsOne;
    }
    return any;
  }

  // Whether no line had to be marked. One with a total of NaN stays NaN.
  bool finishOrMark() {
    bool finishedAll = true;
    for (int line = 0; line < lines_.count(); ++line) {
      if (std::isnan(values_[line])) continue;
      const T divergence = (weighted_[line] / pTotals_[line]) - values_[line];
      values_[line] = std::isnan(divergence) ? kMarked : std::max<T>(0, divergence);
      finishedAll &= !std::isnan(divergence);
    }
    return finishedAll;
  }

  // A marked line has no offset. Its probabilities sum to 1 but for the error of its totals, which
  // their own sums correct.
  void finishMarkedInDouble() {
    T* pSums = qOffsets_;
    T* qSums = lines_.newValues();
    T* pLogTotals = pTotals_;
    T* qLogTotals = qTotals_;
    std::fill_n(pSums, lines_.count(), 1);
    takeLogsOfRatios(lines_.count(), pTotals_, pSums, pLogTotals);
    takeLogsOfRatios(lines_.count(), qTotals_, pSums, qLogTotals);
    const auto sum = [&](const Panel<T>& panel, const Results<T>& results) {
      const WideSums<T> sums{panel.inputs, pMaxima_,   qMaxima_,
                             pLogTotals,   qLogTotals, Scaling<double>(temperature_)};
      reduceStrips<Reduction::kSum>(panel, sums, results);
    };
    lines_.reduce(Reduction::kSum, {pSums, qSums, weighted_}, 3 * kExpNanos<double>, sum);

    for (int line = 0; line < lines_.count(); ++line) {
      if (values_[line] != kMarked) continue;
      const T divergence = (weighted_[line] + (qSums[line] - pSums[line])) / pSums[line];
      values_[line] = std::isnan(divergence) ? kInfinity<T> : std::max<T>(0, divergence);
    }
  }

  Lines<T>& lines_;
  T temperature_;
  T* pMaxima_ = lines_.newValues();
  T* qMaxima_ = lines_.newValues();
  T* qOffsets_ = lines_.newValues();
  T* pTotals_ = lines_.newValues();
  T* qTotals_ = lines_.newValues();
  T* weighted_ = lines_.newValues();
  T* values_ = lines_.newValues();
};

}  // namespace

Status klDivergence(const Tensor& pLogits, const Tensor& qLogits, int axis, double temperature,
                    Tensor& result) {
  SoftmaxCall call({.axis = axis, .inputs = {&pLogits, &qLogits}, .isReduction = true}, result);
  LANEWISE_TRY(call.check({&pLogits, &qLogits}, temperature));
  LANEWISE_TRY(call.checkSecondInput("qLogits"));
  return call.run({.exps = 2, .lightPasses = 6},
                  [=](auto& lines) { Divergences(lines, temperature).write(); });
}

}  // namespace lanewise
