#include "ops/softmax/passes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/axis/sweep.h"
#include "ops/softmax/logits.h"
#include "ops/softmax/totals.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

template <class T>
void writeLogSoftmax(const Lines& lines) {
  const T* maxima = lines.statistic<T>(kMax);
  const T* logTotals = lines.statistic<T>(kLogTotal);
  withTemperature<T>(lines, [&](auto shiftBy) {
    mapLines<T>(lines, [=](auto line) {
      return [z = shiftBy(line(maxima)), logTotal = line(logTotals)](auto at) {
        return z(at) - logTotal;
      };
    });
  });
}

template <class T>
void writeSoftmax(const Lines& lines) {
  mapLines<T>(lines, probabilitiesOf<T>(lines));
}

// The total cannot tell a NaN from an infinite maximum, so the NaNs are counted apart.
template <class T>
void sumTotalAndNaNs(const Lines& lines) {
  sumTotalAndRest<T>(lines);
  const T* x = lines.input<T>(0);
  const T* maxima = lines.statistic<T>(kMax);
  T* nans = lines.statistic<T>(kExtra);
  if (std::none_of(maxima, maxima + lines.count, [](T max) { return std::isinf(max); })) {
    return static_cast<void>(std::fill_n(nans, lines.count, 0));
  }
  foldLines<Fold::kSum>(lines, std::array{nans}, [=](auto /*line*/) {
    return [=](auto strip) {
      return std::array{
          strip.sum([=](auto at) { return hn::IfThenElseZero(hn::IsNaN(at(x)), at(x)); })};
    };
  });
}

template <class T>
void settleLogSumExp(const Lines& lines) {
  takeLogOfTotal<T>(lines);
  const auto logSumExp = [](Vec<T> max, Vec<T> logTotal, Vec<T> zeroOrNaN) {
    return max + hn::IfThenElse(hn::IsInf(max), zeroOrNaN, logTotal);
  };
  transform(lines.count, lines.statistic<T>(kResult), logSumExp, lines.statistic<T>(kMax),
            lines.statistic<T>(kLogTotal), lines.statistic<T>(kExtra));
}

template <class T>
constexpr LinePasses kLogSoftmax{.folds = {kMaxPass<T>, totalPass<T>(sumTotalAndRest<T>, 2)},
                                 .settle = takeLogOfTotal<T>,
                                 .write = writeLogSoftmax<T>,
                                 .writeNanosPerElement = kLightPassNanos<T>};
template <class T>
constexpr LinePasses kSoftmax{.folds = {kMaxPass<T>, totalPass<T>(sumTotalKeepingTerms<T>, 1)},
                              .write = writeSoftmax<T>,
                              .writeNanosPerElement = kLightPassNanos<T>,
                              .keeps = true};
template <class T>
constexpr LinePasses kLogSumExp{.folds = {kMaxPass<T>, totalPass<T>(sumTotalAndNaNs<T>, 3)},
                                .settle = settleLogSumExp<T>};
}  // namespace

const LinePasses& logSoftmaxPasses(DType computeType) {
  return computeType == DType::kFloat32 ? kLogSoftmax<float> : kLogSoftmax<double>;
}

const LinePasses& softmaxPasses(DType computeType) {
  return computeType == DType::kFloat32 ? kSoftmax<float> : kSoftmax<double>;
}

const LinePasses& logSumExpPasses(DType computeType) {
  return computeType == DType::kFloat32 ? kLogSumExp<float> : kLogSumExp<double>;
}

}  // namespace lanewise
