#include <algorithm>

#include "engine/axis/sweep.h"
#include "ops/softmax/passes.h"
#include "ops/softmax/totals.h"
#include "simd/pack.h"

namespace lanewise {
namespace {

// Calls visit(line, first) for each line, with the index of its first element in the panel.
template <class Visit>
HWY_INLINE void forEachLine(const Lines& lines, const Visit& visit) {
  const Panel panel = lines.panel;
  for (int slab = 0, line = 0; slab < panel.slabs; ++slab) {
    const int columns = std::min(panel.columns, lines.count - line);
    for (int column = 0; column < columns; ++column) {
      visit(line++, (slab * panel.length * panel.columns) + column);
    }
  }
}

constexpr int kLabels = 0;
constexpr int kDy = 1;

bool isIgnored(const Lines& lines, int line) {
  return lines.perLine[kLabels][line] == lines.options.ignoreIndex;
}

// How far a line's labelled element is from its first in the panel, or -1 if it has none there.
int offsetOfLabel(const Lines& lines, int line) {
  if (isIgnored(lines, line)) return -1;
  const int row = static_cast<int>(lines.perLine[kLabels][line]) - lines.firstRow;
  return row >= 0 && row < lines.panel.length ? row * lines.panel.columns : -1;
}

template <class T>
void sumTotalAndLabelled(const Lines& lines) {
  sumTotalAndRest<T>(lines);
  forEachLine(lines, [&](int line, int first) {
    const int offset = offsetOfLabel(lines, line);
    lines.statistic<T>(kExtra)[line] = offset < 0 ? 0 : lines.input<T>(0)[first + offset];
  });
}

template <class T>
void settleCrossEntropy(const Lines& lines) {
  takeLogOfTotal<T>(lines);
  for (int line = 0; line < lines.count; ++line) {
    const T z = lines.statistic<T>(kExtra)[line] - lines.statistic<T>(kMax)[line];
    const T loss = lines.statistic<T>(kLogTotal)[line] - z;
    lines.statistic<T>(kResult)[line] = isIgnored(lines, line) ? 0 : loss;
  }
}

template <class T>
void roundDy(const Lines& lines) {
  T* dys = lines.statistic<T>(kExtra);
  for (int line = 0; line < lines.panel.lines(); ++line) {
    dys[line] = line < lines.count ? static_cast<T>(lines.perLine[kDy][line]) : 0;
  }
}

template <class T>
void writeCrossEntropyGrad(const Lines& lines) {
  const T* dys = lines.statistic<T>(kExtra);
  mapLines<T>(lines, [dys, probabilities = probabilitiesOf<T>(lines)](auto line) {
    return [probability = probabilities(line), dy = line(dys)](auto at) {
      return vectorOf<T>(packOf(probability(at)) * packOf(dy));
    };
  });
  T* result = static_cast<T*>(lines.result);
  forEachLine(lines, [&](int line, int first) {
    if (const int offset = offsetOfLabel(lines, line); offset >= 0) {
      result[first + offset] -= dys[line];
    } else if (isIgnored(lines, line)) {
      for (int row = 0; row < lines.panel.length; ++row) {
        result[first + (row * lines.panel.columns)] = 0;
      }
    }
  });
}

template <class T>
constexpr LinePasses kCrossEntropy{.folds = {kMaxPass<T>, totalPass<T>(sumTotalAndLabelled<T>, 3)},
                                   .settle = settleCrossEntropy<T>};
template <class T>
constexpr LinePasses kCrossEntropyGrad{
    .folds = {kMaxPass<T>, totalPass<T>(sumTotalKeepingTerms<T>, 1)},
    .settle = roundDy<T>,
    .write = writeCrossEntropyGrad<T>,
    .writeNanosPerElement = kLightPassNanos<T>,
    .keeps = true};

}  // namespace

const LinePasses& crossEntropyPasses(DType computeType) {
  return computeType == DType::kFloat32 ? kCrossEntropy<float> : kCrossEntropy<double>;
}

const LinePasses& crossEntropyGradPasses(DType computeType) {
  return computeType == DType::kFloat32 ? kCrossEntropyGrad<float> : kCrossEntropyGrad<double>;
}

}  // namespace lanewise
