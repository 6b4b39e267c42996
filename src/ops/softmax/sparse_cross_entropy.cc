// The cross-entropy for labels that are class numbers.

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "base/arithmetic.h"
#include "base/scratch.h"
#include "engine/axis/axis.h"
#include "engine/axis/skipped.h"
#include "engine/axis/sweep.h"
#include "engine/staging.h"
#include "lanewise/cross_entropy.h"
#include "ops/softmax/passes.h"
#include "ops/softmax/rules.h"
#include "simd/convert.h"

namespace lanewise {
namespace {

// The per-line inputs.
constexpr int kLabels = 0;
constexpr int kDy = 1;

// The index of a line's labelled element, or -1 if it is not in this panel or is no class.
template <class T>
int indexOfLabel(const Lines<T>& lines, const Panel<T>& panel, int line) {
  const double label = lines.perLine(kLabels)[line];
  return label >= 0 && label < lines.length() ? panel.indexOf(line, static_cast<int>(label)) : -1;
}

// Pass 1, which also picks out each line's labelled logit.
template <class T>
Shift<T> findMaximaAndLabelled(Lines<T>& lines, double temperature, T* labelled) {
  T* maxima = lines.newValues();
  lines.reduce(Reduction::kMax, {maxima, labelled}, kLightPassNanos<T>,
               [&](const Panel<T>& panel, const Results<T>& results) {
                 const T* x = panel.inputs[0];
                 findMaxima(panel, x, results[0]);
                 for (int line = 0; line < panel.lines; ++line) {
                   const int index = indexOfLabel(lines, panel, line);
                   results[1][line] = index < 0 ? -kInfinity<T> : x[index];
                 }
               });
  return {maxima, static_cast<T>(temperature), lines.length()};
}

// ln(total) - z at the label
template <class T>
void lossOf(Lines<T>& lines, double temperature) {
  T* labelled = lines.newValues();
  const Shift<T> shift = findMaximaAndLabelled(lines, temperature, labelled);
  T* losses = findLogTotals(lines, shift);
  for (int line = 0; line < lines.count(); ++line) losses[line] -= shift.zOf(labelled[line], line);
  lines.writePerLine(losses);
}

template <class T>
struct UnlessDominant {
  const T* terms;
  PerLine<T> total;
  Vec<T> dominant = pinned(kDominant<T>);

  HWY_INLINE void moveTo(auto line) { total.moveTo(line); }
  HWY_INLINE auto operator()(auto at) const {
    return std::array{hn::IfThenZeroElse(at(terms) > total.value * dominant, at(terms))};
  }
};

// For each line whose labelled class dominates, 1 - p there, which is the others' share. For any
// other line, 1.
template <class T>
T* findShareOfOthers(Lines<T>& lines, const Terms<T>& terms, const T* labelled) {
  T* shares = lines.newValues();
  const T* maxima = terms.shift.maxima;
  // Only a label at the maximum can dominate.
  if (std::equal(labelled, labelled + lines.count(), maxima, std::not_equal_to())) {
    std::fill_n(shares, lines.count(), 1);
    return shares;
  }
  lines.reduce(Reduction::kSum, {shares}, terms.passNanos(),
               [&](const Panel<T>& panel, const Results<T>& results) {
                 sumFormula(panel, UnlessDominant<T>{terms.in(panel), terms.totals}, results);
               });
  // If no class dominates, the sum was in the total's own order, and the share is exactly 1.
  const auto share = [one = splat<T>(1)](Vec<T> others, Vec<T> total, Vec<T> logit, Vec<T> max) {
    return hn::IfThenElse(logit == max, others / total, one);
  };
  transform(lines.count(), shares, share, shares, terms.totals, labelled, maxima);
  return shares;
}

// dy (softmax - 1 at the label) / temperature
template <class T>
void gradientOf(Lines<T>& lines, double temperature) {
  T* labelled = lines.newValues();
  const Shift<T> shift = findMaximaAndLabelled(lines, temperature, labelled);
  const Terms<T> terms = sumTerms(lines, shift);
  const T* shares = findShareOfOthers(lines, terms, labelled);
  const T* dy = roundPerLine(lines, kDy);

  lines.write(terms.passNanos(), [&](const Panel<T>& panel, T* result) {
    writeScaledProbabilities(panel, terms, dy, result);
    for (int line = 0; line < panel.lines; ++line) {
      const int index = indexOfLabel(lines, panel, line);
      if (index < 0) continue;
      // p dy - dy, or -share dy where the share is below 1, with no branch to mispredict.
      result[index] = (result[index] * std::floor(shares[line])) - (shares[line] * dy[line]);
    }
    divideByTemperature(panel, shift.temperature, result);
  });
}

// Labels have the shape of the losses, are flat, or have a 1 where the logits have their classes.
Status checkShapeOfLabels(SoftmaxCall& call, const Tensor& logits, const Tensor& labels) {
  Shape rows;
  LANEWISE_TRY(call.findShapeOfLines(rows));
  if (labels.shape == rows || (labels.shape.rank <= 1 && labels.size() == rows.size)) {
    return Status::kOk;
  }
  Shape withAxis = logits.shape;
  withAxis.extents[call.job().axis] = 1;
  if (labels.shape == withAxis) return Status::kOk;
  return rangeError("labels has shape ", labels.shape, ", but logits of shape ", logits.shape,
                    " need one label a row, in shape ", rows, " or ", withAxis);
}

// Checks each label, and notes the rows to ignore.
Status readLabels(const Tensor& labels, int classes, double ignoreIndex, SkippedLines& ignored,
                  Scratch& scratch) {
  constexpr int kRunLength = 2048;
  for (int index = 0; index < ceilDiv(labels.size(), kRunLength); ++index) {
    const Region run = runOf(index, kRunLength, labels.size());
    std::array<double, kRunLength> stored;
    std::array<double, kRunLength> values;
    readElements(labels, run.first, run.count, stored.data());
    convert(labels.dtype, stored.data(), DType::kFloat64, values.data(), run.count);
    for (int i = 0; i < run.count; ++i) {
      const double label = values[i];
      if (label == ignoreIndex) {
        if (ignored.isEmpty()) LANEWISE_TRY(ignored.reserve(labels.size(), scratch));
        ignored.add(run.first + i);
      } else if (!(label >= 0 && label < classes && label == std::floor(label))) {
        return rangeError("row ", run.first + i, " has label ", label,
                          ", but a label must be an integer from 0 to below the ", classes,
                          " classes, or ignoreIndex");
      }
    }
  }
  return Status::kOk;
}

// Computes the losses if `dy` is null, and otherwise their gradient.
Status crossEntropy(const Tensor* dy, const Tensor& logits, const Tensor& labels, int axis,
                    double temperature, double ignoreIndex, Tensor& result) {
  if (logits.shape.rank == 0) {
    return rangeError("logits must have an axis of classes, not shape []");
  }
  SoftmaxCall call({.axis = axis,
                    .inputs = {&logits},
                    .perLine = {&labels, dy},
                    .isReduction = !dy,
                    .keeps = dy != nullptr},
                   result);
  LANEWISE_TRY(call.check({&logits, dy ? dy : &logits}, temperature));
  if (isComplex(labels.dtype)) return typeError("labels must be integers, not ", labels.dtype);
  LANEWISE_TRY(checkShapeOfLabels(call, logits, labels));
  if (dy) LANEWISE_TRY(call.checkPerLineGradient(*dy));

  Scratch scratch;
  SkippedLines ignored;
  const int classes = logits.shape.extents[call.job().axis];
  LANEWISE_TRY(readLabels(labels, classes, ignoreIndex, ignored, scratch));
  if (!ignored.isEmpty()) call.job().skipped = &ignored;

  return call.run({.exps = 1, .lightPasses = dy ? 2 : 1}, [=](auto& lines) {
    return dy ? gradientOf(lines, temperature) : lossOf(lines, temperature);
  });
}

}  // namespace

Status sparseSoftmaxCrossEntropy(const Tensor& logits, const Tensor& labels, int axis,
                                 double temperature, double ignoreIndex, Tensor& result) {
  return crossEntropy(nullptr, logits, labels, axis, temperature, ignoreIndex, result);
}

Status sparseSoftmaxCrossEntropyGrad(const Tensor& dy, const Tensor& logits, const Tensor& labels,
                                     int axis, double temperature, double ignoreIndex,
                                     Tensor& result) {
  return crossEntropy(&dy, logits, labels, axis, temperature, ignoreIndex, result);
}

}  // namespace lanewise
