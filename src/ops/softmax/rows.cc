#include "ops/softmax/rows.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>

#include "base/arithmetic.h"
#include "engine/axis/layout.h"
#include "engine/axis/lines.h"
#include "ops/softmax/passes.h"

namespace lanewise {
namespace {

// So that all working space fits on the stack.
constexpr int kMostRows = 64;
constexpr int kLongestSegment = 8192;
constexpr int kPartialResults = partialResultsOf({1, kLongestSegment, 1, false});

template <class T>
Panel<T> panelOf(const Extents& extents, int lines, const T* x, T* partialResults) {
  return {extents, lines, 0, {x}, nullptr, partialResults};
}

// The total and the rest of part of one long row, which is halved where layout.h allows.
template <class T>
std::array<T, 2> sumPairwise(const T* x, int length, const Shift<T>& shift,  // NOLINT(*-recursion)
                             T* partialResults) {
  if (length > kLongestSegment) {
    const int half = static_cast<int>(std::bit_floor<unsigned>(length - 1));
    const auto [firstTotal, firstRest] = sumPairwise(x, half, shift, partialResults);
    const auto [total, rest] = sumPairwise(x + half, length - half, shift, partialResults);
    return {firstTotal + total, firstRest + rest};
  }
  std::array<T, 2> sums;
  sumExponentials(panelOf({1, length, 1, false}, 1, x, partialResults), shift, &sums[0], &sums[1]);
  return sums;
}

template <class T>
void logSoftmaxOfFew(const T* rows, int count, int length, T temperature, const T* knownMaxima,
                     T* picked, int k) {
  std::array<T, kPartialResults> partialResults;
  std::array<T, size_t{kMostRows} * kStripLength> interleaved;
  Panel<T> panel =
      panelOf({count, length, 1, length <= kStripLength}, count, rows, partialResults.data());
  if (panel.extents.isShort) {
    const int columns = roundUp(count, kLanes<T>);
    interleaveSlabs(panel.extents, rows, interleaved.data(), columns);
    panel = panelOf({1, length, columns, true}, count, interleaved.data(), partialResults.data());
  }

  std::array<T, kMostRows> maxima{};
  if (knownMaxima) {
    std::copy_n(knownMaxima, count, maxima.begin());
  } else {
    findMaxima(panel, panel.inputs[0], maxima.data());
  }

  const Shift<T> shift{maxima.data(), temperature, length};
  std::array<T, kMostRows> totals;
  std::array<T, kMostRows> rests;
  if (length <= kLongestSegment) {
    sumExponentials(panel, shift, totals.data(), rests.data());
  } else {
    for (ptrdiff_t row = 0; row < count; ++row) {
      const auto sums = sumPairwise(rows + (row * length), length,
                                    {&maxima[row], temperature, length}, partialResults.data());
      totals[row] = sums[0];
      rests[row] = sums[1];
    }
  }
  T* logTotals = totals.data();
  takeLogs(count, totals.data(), rests.data(), logTotals);

  for (int row = 0; row < count; ++row) {
    for (int i = 0; i < k; ++i, ++picked) *picked = shift.zOf(*picked, row) - logTotals[row];
  }
}

}  // namespace

template <class T>
void logSoftmaxAt(const T* rows, int count, int length, T temperature, const T* maxima, T* picked,
                  int k) {
  assert(k <= length && temperature > 0);
  for (ptrdiff_t first = 0; first < count && k > 0; first += kMostRows) {
    logSoftmaxOfFew(rows + (first * length), std::min<int>(kMostRows, count - first), length,
                    temperature, maxima ? maxima + first : nullptr, picked + (first * k), k);
  }
}

template void logSoftmaxAt(const float*, int, int, float, const float*, float*, int);
template void logSoftmaxAt(const double*, int, int, double, const double*, double*, int);

}  // namespace lanewise
