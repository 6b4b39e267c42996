// The gradients that start from an op's output y: a sum over each line, and then the results.

#include <array>
#include <type_traits>

#include "engine/axis/axis.h"
#include "engine/axis/sweep.h"
#include "engine/operands.h"
#include "lanewise/softmax.h"
#include "ops/softmax/passes.h"
#include "ops/softmax/rules.h"
#include "simd/exp.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

template <class T>
struct OutputAndDy {
  explicit OutputAndDy(const Panel<T>& panel) : y(panel.inputs[0]), dy(panel.inputs[1]) {}

  const T* y;
  const T* dy;
};

template <class T>
struct Dy {
  const T* dy;

  static HWY_INLINE void moveTo(auto /*line*/) {}
  HWY_INLINE auto operator()(auto at) const { return std::array{at(dy)}; }
};

// dy - exp(y) sum. With exp(y) = scale (1 + fraction), the two parts are subtracted in turn. Near
// y = 0 the scale is 1, so a one-hot dy cancels exactly, and leaves expm1(y) with all its digits.
template <class T>
struct LogSoftmaxGradient : OutputAndDy<T> {
  static constexpr T kOverflow = std::is_same_v<T, float> ? 89 : 710;

  PerLine<T> sum;
  T* result;
  Exp<T> exp = {};
  Vec<T> overflow = pinned(kOverflow);
  Vec<T> finiteSum = overflow;  // 0 for an infinite sum, whose two parts could cancel to NaN

  HWY_INLINE void moveTo(auto line) {
    sum.moveTo(line);
    finiteSum = hn::IfThenElseZero(sum.value - sum.value == hn::Zero(kTag<T>), sum.value);
  }

  HWY_INLINE std::array<Vec<T>, 0> ofStrip(auto strip) const {
    ReducedStrip<T> reduced;
    strip.assign(reduced, [&](auto at) { return exp.reduce(hn::Min(overflow, at(this->y))); });
    strip.assign(result, [&](auto at) {
      const auto [r, scale] = reduced[at.step];
      return (at(this->dy) - (scale * sum.value)) - (exp.fraction(r) * (scale * finiteSum));
    });
    return {};
  }
};

template <class T>
void logSoftmaxGradOf(Lines<T>& lines, double temperature) {
  T* sums = lines.newValues();
  lines.reduce(Reduction::kSum, {sums}, kLightPassNanos<T>,
               [](const Panel<T>& panel, const Results<T>& results) {
                 sumFormula(panel, Dy<T>{panel.inputs[1]}, results);
               });
  lines.write(kExpNanos<T>, [&](const Panel<T>& panel, T* result) {
    // It sums nothing, but needs the short strips of a sum.
    reduceStrips<Reduction::kSum>(panel, LogSoftmaxGradient<T>{OutputAndDy(panel), sums, result},
                                  {});
    divideByTemperature(panel, static_cast<T>(temperature), result);
  });
}

// The gradient of softmax is y (dy - mean), where mean = sum(y dy). As y sums to 1, taking any
// *pivot* off each dy leaves that as it is. The dy of a dominant y is the pivot that keeps
// dy - mean from cancelling there. A line with no dominant y has a pivot of 0.
template <class T>
struct MeanAndPivot : OutputAndDy<T> {
  Vec<T> dominant = pinned(kDominant<T>);

  static HWY_INLINE void moveTo(auto /*line*/) {}
  HWY_INLINE auto operator()(auto at) const {
    const Vec<T> y = at(this->y);
    const Vec<T> dy = at(this->dy);
    return std::array{dy * y, hn::IfThenElseZero(y > dominant, dy)};
  }
};

template <class T>
struct MeanLessPivot : OutputAndDy<T> {
  PerLine<T> pivot;

  HWY_INLINE void moveTo(auto line) { pivot.moveTo(line); }
  HWY_INLINE auto operator()(auto at) const {
    return std::array{(at(this->dy) - pivot.value) * at(this->y)};
  }
};

template <class T>
struct SoftmaxGradient : OutputAndDy<T> {
  PerLine<T> pivot;
  PerLine<T> mean;

  HWY_INLINE void moveTo(auto line) { moveAllTo(line, pivot, mean); }
  HWY_INLINE Vec<T> operator()(auto at) const {
    return at(this->y) * ((at(this->dy) - pivot.value) - mean.value);
  }
};

template <class T>
void softmaxGradOf(Lines<T>& lines, double temperature) {
  T* means = lines.newValues();
  T* pivots = lines.newValues();
  lines.reduce(Reduction::kSum, {means, pivots}, kLightPassNanos<T>,
               [](const Panel<T>& panel, const Results<T>& results) {
                 sumFormula(panel, MeanAndPivot<T>{OutputAndDy(panel)}, results);
               });
  auto isAnyPivot = hn::MaskFalse(kTag<T>);
  const auto unlessInfinite = [&](Vec<T> pivot) {
    isAnyPivot = hn::Or(isAnyPivot, pivot != hn::Zero(kTag<T>));
    return hn::IfThenZeroElse(hn::IsInf(pivot), pivot);
  };
  transform(lines.count(), pivots, unlessInfinite, pivots);
  if (!hn::AllFalse(kTag<T>, isAnyPivot)) {
    lines.reduce(Reduction::kSum, {means}, kLightPassNanos<T>,
                 [&](const Panel<T>& panel, const Results<T>& results) {
                   sumFormula(panel, MeanLessPivot<T>{OutputAndDy(panel), pivots}, results);
                 });
  }
  lines.write(kLightPassNanos<T>, [&](const Panel<T>& panel, T* result) {
    writeFormula(panel, SoftmaxGradient<T>{OutputAndDy(panel), pivots, means}, result);
    divideByTemperature(panel, static_cast<T>(temperature), result);
  });
}

Status checkGradient(SoftmaxCall& call, const Tensor& dy, const Tensor& output,
                     double temperature) {
  Tensor shaped;
  LANEWISE_TRY(shapeGradient(dy, output.shape, shaped));
  return call.check({&output, &dy}, temperature);
}

}  // namespace

Status logSoftmaxGrad(const Tensor& dy, const Tensor& output, int axis, double temperature,
                      Tensor& result) {
  SoftmaxCall call({.axis = axis, .inputs = {&output, &dy}}, result);
  LANEWISE_TRY(checkGradient(call, dy, output, temperature));
  return call.run({.exps = 1, .lightPasses = 1},
                  [=](auto& lines) { logSoftmaxGradOf(lines, temperature); });
}

Status softmaxGrad(const Tensor& dy, const Tensor& output, int axis, double temperature,
                   Tensor& result) {
  SoftmaxCall call({.axis = axis, .inputs = {&output, &dy}}, result);
  LANEWISE_TRY(checkGradient(call, dy, output, temperature));
  return call.run({.exps = 0, .lightPasses = 2},
                  [=](auto& lines) { softmaxGradOf(lines, temperature); });
}

}  // namespace lanewise
