// The cross-entropy for labels that are a weight for each class.

#include "lanewise/cross_entropy.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/axis/axis.h"
#include "engine/axis/sweep.h"
#include "ops/softmax/passes.h"
#include "ops/softmax/rules.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// (1 - smoothing) label + smoothing / classes
template <class T>
class SmoothedLabel {
 public:
  HWY_INLINE SmoothedLabel(const Panel<T>& panel, double smoothing, int classes)
      : labels_(panel.inputs[1]),
        retained_(splat(static_cast<T>(1 - smoothing))),
        uniform_(splat(static_cast<T>(smoothing / classes))) {}

  HWY_INLINE Vec<T> operator()(auto at) const { return (at(labels_) * retained_) + uniform_; }

 private:
  const T* labels_;
  Vec<T> retained_;
  Vec<T> uniform_;
};

// label (ln(total) - z), and 0 for a label of 0 whatever z is.
template <class T, class Logits>
struct LossTerm {
  static constexpr Tuning kTuning = Tuning::kRows;

  Logits z;
  PerLine<T> logTotal;
  SmoothedLabel<T> label;

  HWY_INLINE void moveTo(auto line) { moveAllTo(line, z, logTotal); }
  HWY_INLINE auto operator()(auto at) const {
    const Vec<T> weight = label(at);
    return std::array{
        hn::IfThenZeroElse(weight == hn::Zero(kTag<T>), weight * (logTotal.value - z(at)))};
  }
};

template <class T>
T* sumLosses(Lines<T>& lines, const Shift<T>& shift, const T* logTotals, double smoothing) {
  T* losses = lines.newValues();
  lines.reduce(Reduction::kSum, {losses}, 2 * kLightPassNanos<T>,
               [&](const Panel<T>& panel, const Results<T>& results) {
                 const SmoothedLabel<T> label(panel, smoothing, lines.length());
                 withShiftedLogits(panel.inputs[0], shift, [&]<class Logits>(const Logits& z) {
                   sumFormula(panel, LossTerm<T, Logits>{z, logTotals, label}, results);
                 });
               });
  return losses;
}

template <class T>
void lossOf(Lines<T>& lines, double temperature, double smoothing) {
  Shift<T> shift = findMaxima(lines, temperature);
  T* logTotals = findLogTotals(lines, shift);
  T* losses = sumLosses(lines, shift, logTotals, smoothing);

  // Under a huge finite mask z may overflow, though not its product with a small label. Such a line
  // is summed again, scaled down.
  const auto isInfinite = [](T loss) { return std::isinf(loss); };
  if (temperature < 2 && std::any_of(losses, losses + lines.count(), isInfinite)) {
    constexpr T kScale = 0x1p64;
    shift.temperature *= kScale;
    for (int line = 0; line < lines.count(); ++line) logTotals[line] /= kScale;
    const T* scaled = sumLosses(lines, shift, logTotals, smoothing);
    for (int line = 0; line < lines.count(); ++line) {
      if (isInfinite(losses[line])) losses[line] = scaled[line] * kScale;
    }
  }
  lines.writePerLine(losses);
}

// What the two passes of the gradient read.
template <class T>
struct TermAndLabel {
  static constexpr Tuning kTuning = Tuning::kRows;

  const T* terms;
  PerLine<T> total;
  SmoothedLabel<T> label;
  Vec<T> dominant = pinned(kDominant<T>);

  HWY_INLINE void moveTo(auto line) { total.moveTo(line); }
  HWY_INLINE auto dominates(auto at) const { return at(terms) > total.value * dominant; }
};

// All labels, and the labels and the terms of the classes that do not dominate.
template <class T>
struct LabelSums : TermAndLabel<T> {
  HWY_INLINE auto operator()(auto at) const {
    const Vec<T> label = this->label(at);
    return std::array{label, hn::IfThenZeroElse(this->dominates(at), label),
                      hn::IfThenZeroElse(this->dominates(at), at(this->terms))};
  }
};

// dy (p sum(labels) - label). Labels that sum to 0 leave p out, as they do in the loss.
template <class T>
struct Gradient : TermAndLabel<T> {
  PerLine<T> labelSum;
  PerLine<T> atDominant;
  PerLine<T> dy;

  HWY_INLINE void moveTo(auto line) { moveAllTo(line, this->total, labelSum, atDominant, dy); }
  HWY_INLINE Vec<T> operator()(auto at) const {
    const Vec<T> p = at(this->terms) / this->total.value;
    const Vec<T> expected =
        hn::IfThenZeroElse(labelSum.value == hn::Zero(kTag<T>), p * labelSum.value);
    return hn::IfThenElse(this->dominates(at), atDominant.value, expected - this->label(at)) *
           dy.value;
  }
};

template <class T>
void gradientOf(Lines<T>& lines, double temperature, double smoothing) {
  const Shift<T> shift = findMaxima(lines, temperature);
  const Terms<T> terms = sumTerms(lines, shift);
  const auto read = [&](const Panel<T>& panel) {
    return TermAndLabel<T>{terms.in(panel), terms.totals, {panel, smoothing, lines.length()}};
  };

  T* labelSums = lines.newValues();
  T* otherLabels = lines.newValues();
  T* otherTerms = lines.newValues();
  lines.reduce(Reduction::kSum, {labelSums, otherLabels, otherTerms}, terms.passNanos(),
               [&](const Panel<T>& panel, const Results<T>& results) {
                 sumFormula(panel, LabelSums<T>{read(panel)}, results);
               });
  // A line's gradient sums to 0, so that of a dominant class is minus the sum of the others.
  T* atDominant = otherLabels;
  for (int line = 0; line < lines.count(); ++line) {
    atDominant[line] -= otherTerms[line] / terms.totals[line] * labelSums[line];
  }

  const T* dy = roundPerLine(lines, 0);
  lines.write(terms.passNanos(), [&](const Panel<T>& panel, T* result) {
    writeFormula(panel, Gradient<T>{read(panel), labelSums, atDominant, dy}, result);
    divideByTemperature(panel, shift.temperature, result);
  });
}

// Computes the losses if `dy` is null, and otherwise their gradient.
Status crossEntropy(const Tensor* dy, const Tensor& logits, const Tensor& labels, int axis,
                    double temperature, double smoothing, Tensor& result) {
  SoftmaxCall call({.axis = axis,
                    .inputs = {&logits, &labels},
                    .perLine = {dy},
                    .isReduction = !dy,
                    .keeps = dy != nullptr},
                   result);
  // One-hot labels often come as integers, which are no reason to compute in float64.
  const Tensor* floatLabels = isInteger(labels.dtype) ? &logits : &labels;
  LANEWISE_TRY(call.check({&logits, floatLabels, dy ? dy : &logits}, temperature));
  LANEWISE_TRY(call.checkSecondInput("labels"));
  if (dy) LANEWISE_TRY(call.checkPerLineGradient(*dy));
  if (!(smoothing >= 0 && smoothing <= 1)) {
    return rangeError("labelSmoothing must be from 0 to 1, not ", smoothing);
  }
  return call.run({.exps = 1, .lightPasses = dy ? 5 : 3}, [=](auto& lines) {
    return dy ? gradientOf(lines, temperature, smoothing) : lossOf(lines, temperature, smoothing);
  });
}

}  // namespace

Status softmaxCrossEntropy(const Tensor& logits, const Tensor& labels, int axis, double temperature,
                           double labelSmoothing, Tensor& result) {
  return crossEntropy(nullptr, logits, labels, axis, temperature, labelSmoothing, result);
}

Status softmaxCrossEntropyGrad(const Tensor& dy, const Tensor& logits, const Tensor& labels,
                               int axis, double temperature, double labelSmoothing,
                               Tensor& result) {
  return crossEntropy(&dy, logits, labels, axis, temperature, labelSmoothing, result);
}

}  // namespace lanewise
