#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "engine/axis/layout.h"
#include "engine/axis/lines.h"
#include "engine/axis/strip.h"
#include "simd/vector.h"

// Takes a formula over a panel in any layout. A formula is a struct:
//
//   struct LessMax {
//     const T* x;
//     PerLine<T> max;
//
//     void moveTo(auto line) { max.moveTo(line); }
//     Vec<T> operator()(auto at) const { return at(x) - max.value; }
//   };
//
//   writeFormula(panel, LessMax{x, maxima}, result);
//
// `moveTo` is called whenever the lanes move to other lines. `line(values)` is then a vector with,
// in each lane, the value for that lane's line.
namespace lanewise {

// An array with a value for each line, and those of the lines that the lanes are on.
template <class T>
struct PerLine {
  HWY_INLINE PerLine(const T* values) : values(values) {}  // NOLINT(google-explicit-constructor)
  HWY_INLINE void moveTo(auto line) { value = line(values); }

  const T* values;
  Vec<T> value = hn::Zero(kTag<T>);
};

HWY_INLINE void moveAllTo(auto line, auto&... parts) { (parts.moveTo(line), ...); }

// One loop serves every layout. A formula's `kTuning` says which others are worth a further copy of
// it in the binary. The bits are the same.
enum class Tuning : uint8_t { kNone, kRows, kRowsAndShortLines };

template <class Formula>
inline constexpr Tuning kTuningOf = Tuning::kRowsAndShortLines;
template <class Formula>
  requires requires { Formula::kTuning; }
inline constexpr Tuning kTuningOf<Formula> = Formula::kTuning;

namespace sweep {

// The steps that are the same for every kernel. sweep.cc has one copy of them.

// A vector from `values[first]` on, which wraps around at `count`.
template <class T>
Vec<T> loadAround(const T* values, int first, int count);

// Reduces the strips of a leaf. `strips` has, for each of `count` results, kLanes rows of a value
// for each of `columns` lines.
template <class T>
void combineStrips(Reduction reduction, const T* strips, int count, int columns, T* leaf);

// Reduces the leaves of a slab into its lines' results.
template <class T>
void combineLeaves(Reduction reduction, const Panel<T>& panel, int slab, int leaves, int count,
                   const Results<T>& results);

template <class Kernel, class T>
inline constexpr int kResultsOf =
    std::tuple_size_v<decltype(std::declval<Kernel>().ofStrip(Strip<T, Layout::kStrided>{}))>;

// The tree of `combineStrips`, across one vector.
template <Reduction kReduction, class T>
HWY_INLINE T combineLanes(Vec<T> value) {
  const auto combine = [](Vec<T> a, Vec<T> b) {
    return kReduction == Reduction::kSum ? a + b : hn::Max(b, a);
  };
  value = combine(value, hn::CombineShiftRightBytes<kVectorBytes / 2>(kTag<T>, value, value));
  if constexpr (kLanes<T> == 4) value = combine(value, hn::Reverse2(kTag<T>, value));
  return hn::GetLane(value);
}

// These cut a panel into strips. `kernel.ofStrip(strip)` gives an array of vectors, and each is
// reduced over each line, sums in the order of layout.h. They copy the kernel, so that its vectors
// stay in registers across stores. None is inlined: JavaScript engines optimise small functions
// much sooner.

// Each slab is one line, and each lane a strip of it.
template <Reduction kReduction, class T, class Kernel>
HWY_NOINLINE HWY_FLATTEN void overContiguous(const Panel<T>& panel, const Kernel& original,
                                             const Results<T>& results) {
  constexpr int kCount = kResultsOf<Kernel, T>;
  Kernel kernel = original;
  const auto [lines, length, columns, isShort] = panel.extents;
  T* const partials = panel.partialResults;
  // Only a sum has an order to keep.
  const int leafLength = kReduction == Reduction::kSum ? kLeafLength<T> : length;
  for (int line = 0; line < lines; ++line) {
    kernel.moveTo([=](const T* values) { return splat(values[line]); });
    const int end = (line + 1) * length;
    int leaves = 0;
    for (int start = line * length; start < end; start += leafLength, ++leaves) {
      const auto values = kernel.ofStrip(
          Strip<T, Layout::kContiguous>{start, kLanes<T>, std::min(start + leafLength, end)});
      for (int k = 0; k < kCount; ++k) {
        partials[(leaves * kCount) + k] = combineLanes<kReduction, T>(values[k]);
      }
    }
    if (kCount > 0 && leaves > 1) combineRows(kReduction, partials, leaves, kCount, kCount);
    for (int k = 0; k < kCount; ++k) results[k][line] = partials[k];
  }
}

// Any panel. Short lines are one to a lane. Long ones are taken kLanes rows at a time, which makes
// a slab a whole number of vectors wide, and each lane a strip of one of its lines.
template <Reduction kReduction, Layout kLayout, class T, class Kernel>
HWY_NOINLINE HWY_FLATTEN void overStrided(const Panel<T>& panel, const Kernel& original,
                                          const Results<T>& results) {
  constexpr int kCount = kResultsOf<Kernel, T>;
  Kernel kernel = original;
  const int columns = panel.extents.columns;
  const int slabSize = panel.extents.length * columns;
  const bool isShort = kLayout == Layout::kShort || panel.extents.isShort;
  const int stride = isShort ? columns : kLanes<T> * columns;
  T* const strips =
      panel.partialResults + (isShort ? 0 : partialResultsOf(panel.extents) - (kCount * stride));

  for (int slab = 0; slab < panel.extents.slabs; ++slab) {
    const int firstLine = slab * columns;
    const int end = (slab + 1) * slabSize;
    std::array<T*, kCount> targets;
    for (int k = 0; k < kCount; ++k)
      targets[k] = isShort ? results[k] + firstLine : strips + (k * stride);

    int start = slab * slabSize;
    int leaves = 0;
    do {
      const int leafEnd = std::min(start + (kStripLength * stride), end);
      for (int lane = 0, column = 0; lane < stride; lane += kLanes<T>) {
        kernel.moveTo([=](const T* values) {
          const bool wraps = kLayout != Layout::kShort && column + kLanes<T> > columns;
          return HWY_UNLIKELY(wraps) ? loadAround(values + firstLine, column, columns)
                                     : load(values + firstLine + column);
        });
        const auto values = kernel.ofStrip(Strip<T, kLayout>{start + lane, stride, leafEnd});
        for (int k = 0; k < kCount; ++k) store(values[k], targets[k] + lane);
        column += kLanes<T>;
        if (kLayout != Layout::kShort && HWY_UNLIKELY(column >= columns)) column %= columns;
      }
      if (kCount > 0 && !isShort) {
        T* leaf = panel.partialResults + (leaves++ * kCount * columns);
        combineStrips(kReduction, strips, kCount, columns, leaf);
      }
      start = leafEnd;
    } while (start < end);
    if (kCount > 0 && !isShort) combineLeaves(kReduction, panel, slab, leaves, kCount, results);
  }
}

template <class Formula>
struct Summed : Formula {
  HWY_INLINE auto ofStrip(auto strip) const { return strip.sums(*this); }
};

template <class T, class Formula>
struct Written : Formula {
  T* result;

  HWY_INLINE std::array<Vec<T>, 0> ofStrip(auto strip) const {
    strip.assign(result, *this);
    return {};
  }
};

}  // namespace sweep

// For a kernel that runs its own loops over a strip: it has `ofStrip(strip)` for `operator()`. With
// Reduction::kSum, a strip has at most kStripLength vectors.
template <Reduction kReduction, class T, class Kernel>
HWY_INLINE void reduceStrips(const Panel<T>& panel, const Kernel& kernel,
                             const Results<T>& results) {
  for (int k = 0; k < sweep::kResultsOf<Kernel, T>; ++k) assert(results[k]);
  const Extents& extents = panel.extents;
  assert(!extents.isShort || extents.columns % kLanes<T> == 0);
  if constexpr (kTuningOf<Kernel> >= Tuning::kRows) {
    if (extents.columns == 1) return sweep::overContiguous<kReduction>(panel, kernel, results);
  }
  if constexpr (kTuningOf<Kernel> == Tuning::kRowsAndShortLines) {
    if (extents.isShort)
      return sweep::overStrided<kReduction, Layout::kShort>(panel, kernel, results);
  }
  sweep::overStrided<kReduction, Layout::kStrided>(panel, kernel, results);
}

// The formula gives an array of terms. Sets results[k] to each line's sum of the k-th.
template <class T, class Formula>
HWY_INLINE void sumFormula(const Panel<T>& panel, const Formula& formula,
                           const Results<T>& results) {
  reduceStrips<Reduction::kSum>(panel, sweep::Summed<Formula>{formula}, results);
}

// Sets each element of `result` to the formula's value there.
template <class T, class Formula>
HWY_INLINE void writeFormula(const Panel<T>& panel, const Formula& formula, T* result) {
  reduceStrips<Reduction::kNone>(panel, sweep::Written<T, Formula>{formula, result}, Results<T>{});
}

}  // namespace lanewise
