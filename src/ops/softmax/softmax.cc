#include "lanewise/softmax.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/axis/axis.h"
#include "engine/axis/sweep.h"
#include "ops/softmax/passes.h"
#include "ops/softmax/rules.h"

namespace lanewise {
namespace {

template <class T>
void logSoftmaxOf(Lines<T>& lines, double temperature) {
  const Shift<T> shift = findMaxima(lines, temperature);
  const T* logTotals = findLogTotals(lines, shift);
  writeLogProbabilities(lines, shift, logTotals);
}

template <class T>
void softmaxOf(Lines<T>& lines, double temperature) {
  const Shift<T> shift = findMaxima(lines, temperature);
  const Terms<T> terms = sumTerms(lines, shift);
  writeProbabilities(lines, terms);
}

// Sums to NaN if the line has one, and otherwise to 0.
template <class T>
struct OnlyNaNs {
  static constexpr Tuning kTuning = Tuning::kNone;

  const T* x;

  static HWY_INLINE void moveTo(auto /*line*/) {}
  HWY_INLINE auto operator()(auto at) const {
    return std::array{hn::IfThenElseZero(hn::IsNaN(at(x)), at(x))};
  }
};

// max / temperature + ln(total)
template <class T>
void logSumExpOf(Lines<T>& lines, double temperature) {
  const Shift<T> shift = findMaxima(lines, temperature);
  T* values = findLogTotals(lines, shift);
  const T* maxima = shift.maxima;

  // An infinite maximum is the result, unless there is a NaN too. The total is NaN either way.
  if (std::any_of(maxima, maxima + lines.count(), [](T max) { return std::isinf(max); })) {
    T* nans = lines.newValues();
    lines.reduce(Reduction::kSum, {nans}, kLightPassNanos<T>,
                 [](const Panel<T>& panel, const Results<T>& results) {
                   sumFormula(panel, OnlyNaNs<T>{panel.inputs[0]}, results);
                 });
    for (int line = 0; line < lines.count(); ++line) {
      if (std::isinf(maxima[line])) values[line] = nans[line];
    }
  }
  const Vec<T> divisor = splat(shift.temperature);
  const auto addMax = [=](Vec<T> max, Vec<T> logTotal) { return (max / divisor) + logTotal; };
  transform(lines.count(), values, addMax, maxima, values);
  lines.writePerLine(values);
}

// dy * softmax / temperature
template <class T>
void logSumExpGradOf(Lines<T>& lines, double temperature) {
  const Shift<T> shift = findMaxima(lines, temperature);
  // A line that is all -infinity then has terms of 0 rather than NaN, and a total of 0.
  std::replace(shift.maxima, shift.maxima + lines.count(), -kInfinity<T>, T{0});
  const Terms<T> terms = sumTerms(lines, shift);
  T* dy = roundPerLine(lines, 0);
  for (int line = 0; line < lines.count(); ++line) {
    if (terms.totals[line] != 0) continue;
    terms.totals[line] = 1;
    dy[line] = 0;
  }
  lines.write(terms.passNanos(), [&](const Panel<T>& panel, T* result) {
    writeScaledProbabilities(panel, terms, dy, result);
    divideByTemperature(panel, shift.temperature, result);
  });
}

}  // namespace

Status logSoftmax(const Tensor& logits, int axis, double temperature, Tensor& result) {
  SoftmaxCall call({.axis = axis, .inputs = {&logits}}, result);
  LANEWISE_TRY(call.check({&logits}, temperature));
  return call.run({.exps = 1, .lightPasses = 2},
                  [=](auto& lines) { logSoftmaxOf(lines, temperature); });
}

Status softmax(const Tensor& logits, int axis, double temperature, Tensor& result) {
  SoftmaxCall call({.axis = axis, .inputs = {&logits}, .keeps = true}, result);
  LANEWISE_TRY(call.check({&logits}, temperature));
  return call.run({.exps = 1, .lightPasses = 2},
                  [=](auto& lines) { softmaxOf(lines, temperature); });
}

Status logSumExp(const Tensor& logits, int axis, double temperature, Tensor& result) {
  SoftmaxCall call({.axis = axis, .inputs = {&logits}, .isReduction = true}, result);
  LANEWISE_TRY(call.check({&logits}, temperature));
  return call.run({.exps = 1, .lightPasses = 1},
                  [=](auto& lines) { logSumExpOf(lines, temperature); });
}

Status logSumExpGrad(const Tensor& dy, const Tensor& logits, int axis, double temperature,
                     Tensor& result) {
  SoftmaxCall call({.axis = axis, .inputs = {&logits}, .perLine = {&dy}, .keeps = true}, result);
  LANEWISE_TRY(call.check({&logits, &dy}, temperature));
  LANEWISE_TRY(call.checkPerLineGradient(dy));
  return call.run({.exps = 1, .lightPasses = 2},
                  [=](auto& lines) { logSumExpGradOf(lines, temperature); });
}

}  // namespace lanewise
