#include "ops/softmax/totals.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

#include "engine/axis/sweep.h"
#include "ops/softmax/logits.h"
#include "simd/log.h"
#include "simd/relative_exp.h"

namespace lanewise {
namespace {

// Sums terms in proportion to exp(z). For each line, makeSum(exp) gives a function of a strip and
// its term.
template <class T, size_t kCount, class MakeSum>
HWY_INLINE void sumTerms(const Lines& lines, const std::array<T*, kCount>& sums,
                         const MakeSum& makeSum) {
  const T* maxima = lines.statistic<T>(kMax);
  const RelativeExp<T> atZero;
  // describe(max) gives a line's logits, less any shift, and an exp anchored at their maximum.
  const auto sweep = [&](const auto& describe) {
    foldLines<Fold::kSum>(lines, sums, [=](auto line) {
      const auto [logit, exp] = describe(line(maxima));
      return [exp, logit, sum = makeSum(exp)](auto strip) mutable {
        std::array<typename Exp<T>::Reduced, kBlockSteps> reduced;
        strip.assign(reduced, [&](auto at) {
          const auto [r, scale] = exp.reduce(logit(at));
          return typename Exp<T>::Reduced{logit.refine(at, r), scale};
        });
        return sum(strip, [&](auto at) { return exp.finish(reduced[at.step]); });
      };
    });
  };

  // Setting an anchor pays only on a long line. One whose maximum is too large is shifted to 0
  // instead. A shift by 0 changes nothing, so its neighbours keep their bits.
  if constexpr (constexpr T kLimit = RelativeExp<T>::kLargestAnchor; kLimit > 0) {
    if (!lines.panel.isShort && lines.options.temperature == 1) {
      const PlainLogits<T> logits{lines.input<T>(0)};
      if (std::all_of(maxima, maxima + lines.count, [](T max) { return std::abs(max) < kLimit; })) {
        return sweep([=](Vec<T> max) { return std::pair{logits, atZero.anchoredAt(max)}; });
      }
      return sweep([=, limit = splat(kLimit)](Vec<T> max) {
        const auto isAnchor = hn::Abs(max) < limit;
        return std::pair{ShiftedLogits<T>{logits, hn::IfThenZeroElse(isAnchor, max)},
                         atZero.anchoredAt(hn::IfThenElseZero(isAnchor, max))};
      });
    }
  }
  withTemperature<T>(lines, [&](auto shiftBy) {
    sweep([=](Vec<T> max) { return std::pair{shiftBy(max), atZero}; });
  });
}

// Below this total, the maximum's own term of 1 would swamp the logarithm, which is then taken from
// the rest.
template <class T>
constexpr T kDominatedTotal = 1.5;

}  // namespace

template <class T>
void findMax(const Lines& lines) {
  const T* x = lines.input<T>(0);
  foldLines<Fold::kMax>(lines, std::array{lines.statistic<T>(kMax)}, [=](auto /*line*/) {
    return [=](auto strip) { return std::array{strip.max(x)}; };
  });
}

template <class T>
void sumTotalAndRest(const Lines& lines) {
  // A little over, so that no difference in rounding from the line's total matters.
  static constexpr T kWithMargin = kDominatedTotal<T> + T{0.01};
  const Vec<T> dominatedTotal = pinned(kWithMargin);
  const std::array sums{lines.statistic<T>(kTotal), lines.statistic<T>(kRest)};
  sumTerms(lines, sums, [=](const RelativeExp<T>& exp) {
    const Vec<T> peak = exp.atAnchor();
    const Vec<T> dominated = peak * dominatedTotal;
    return [=, soFar = hn::Zero(kTag<T>)](auto strip, const auto& term) mutable {
      const auto belowPeak = [=](Vec<T> value) { return hn::IfThenElseZero(value < peak, value); };
      constexpr Layout kLayout = decltype(strip)::kLayout;
      if constexpr (kLayout == Layout::kShort) {
        std::array<Vec<T>, kBlockSteps> terms;
        const Vec<T> total = strip.sum([&](auto at) { return terms[at.step] = term(at); });
        return std::array{total / peak,
                          strip.sum([&](auto at) { return belowPeak(terms[at.step]); }) / peak};
      }
      // In most strips of a long line, the rest is the total or will not be needed.
      const Vec<T> total = strip.sum(term);
      soFar += kLayout == Layout::kContiguous ? hn::SumOfLanes(kTag<T>, total) : total;
      if (hn::AllFalse(kTag<T>, hn::And(total >= peak, soFar < dominated))) {
        return std::array{total / peak, total / peak};
      }
      const Vec<T> rest = strip.sum([&](auto at) { return belowPeak(term(at)); });
      return std::array{total / peak, rest / peak};
    };
  });
}

template <class T>
HWY_FLATTEN void takeLogOfTotal(const Lines& lines) {
  const Log<T> log;
  const Vec<T> one = log.onePlus(hn::Zero(kTag<T>));
  const auto logOfTotal = [&, dominated = pinned(kDominatedTotal<T>)](Vec<T> total, Vec<T> rest) {
    return log.ofOnePlus(hn::IfThenElse(total < dominated, rest, total - one));
  };
  transform(lines.panel.lines(), lines.statistic<T>(kLogTotal), logOfTotal,
            lines.statistic<T>(kTotal), lines.statistic<T>(kRest));
}

template <class T>
void sumTotalKeepingTerms(const Lines& lines) {
  T* terms = static_cast<T*>(lines.kept);
  sumTerms(lines, std::array{lines.statistic<T>(kTotal)}, [=](const RelativeExp<T>& /*exp*/) {
    return [=](auto strip, const auto& term) {
      return std::array{strip.sum([&](auto at) {
        const Vec<T> value = term(at);
        at.set(terms, value);
        return value;
      })};
    };
  });
}

template void findMax<float>(const Lines&);
template void findMax<double>(const Lines&);
template void sumTotalAndRest<float>(const Lines&);
template void sumTotalAndRest<double>(const Lines&);
template void takeLogOfTotal<float>(const Lines&);
template void takeLogOfTotal<double>(const Lines&);
template void sumTotalKeepingTerms<float>(const Lines&);
template void sumTotalKeepingTerms<double>(const Lines&);

}  // namespace lanewise
