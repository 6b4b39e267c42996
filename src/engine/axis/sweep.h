#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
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

namespace sweep {

// Cuts a panel into strips. `kernel.ofStrip(strip)` gives an array of vectors, and each is reduced
// over each line, sums in the order of layout.h.
template <Reduction kReduction, class T, class Kernel>
class Sweeper {
 public:
  HWY_INLINE Sweeper(const Panel<T>& panel, const Kernel& kernel, const Results<T>& results)
      : extents_(panel.extents),
        partials_(panel.partialResults),
        results_(results),
        kernel_(kernel) {
    for (int k = 0; k < kMaxReductions; ++k) assert(k >= kCount || results[k]);
  }

  template <Layout kLayout>
  HWY_INLINE void run() {
    for (int slab = 0; slab < extents_.slabs; ++slab) {
      const int start = slab * extents_.length * extents_.columns;
      const int end = start + (extents_.length * extents_.columns);
      if constexpr (kLayout == Layout::kShort) {
        shortLines(slab * extents_.columns, start, end);
      } else if constexpr (kLayout == Layout::kContiguous) {
        contiguousLine(slab, start, end);
      } else {
        interleavedLines(slab * extents_.columns, start, end);
      }
    }
  }

 private:
  using Values = decltype(std::declval<Kernel>().ofStrip(Strip<T, Layout::kShort>{}));
  static constexpr int kCount = std::tuple_size_v<Values>;
  static constexpr int kWidth = kLanes<T>;
  static_assert(kCount <= kMaxReductions);

  static HWY_INLINE Vec<T> combine(Vec<T> soFar, Vec<T> term) {
    return kReduction == Reduction::kSum ? soFar + term : hn::Max(term, soFar);
  }

  // Each lane is a line.
  HWY_INLINE void shortLines(int firstLine, int start, int end) {
    for (int column = 0; column < extents_.columns; column += kWidth) {
      const int line = firstLine + column;
      kernel_.moveTo([=](const T* perLine) { return load(perLine + line); });
      const Values values =
          kernel_.ofStrip(Strip<T, Layout::kShort>{start + column, extents_.columns, end});
      for (int k = 0; k < kCount; ++k) store(values[k], results_[k] + line);
    }
  }

  // Each lane is a strip of the one line.
  HWY_INLINE void contiguousLine(int line, int start, int end) {
    kernel_.moveTo([=](const T* perLine) { return splat(perLine[line]); });
    // Only a sum has an order to keep.
    const int leafLength = kReduction == Reduction::kSum ? kLeafLength<T> : end - start;
    int leaves = 0;
    for (; start < end; start += leafLength, ++leaves) {
      const Values values = kernel_.ofStrip(
          Strip<T, Layout::kContiguous>{start, kWidth, std::min(start + leafLength, end)});
      for (int k = 0; k < kCount; ++k) partials_[(leaves * kCount) + k] = combineLanes(values[k]);
    }
    combineLeaves(line, leaves);
  }

  static HWY_INLINE T combineLanes(Vec<T> value) {
    value = combine(value, hn::CombineShiftRightBytes<kVectorBytes / 2>(kTag<T>, value, value));
    if constexpr (kWidth == 4) value = combine(value, hn::Reverse2(kTag<T>, value));
    return hn::GetLane(value);
  }

  // Taken kWidth rows at a time, a slab is a whole number of vectors wide. Each lane is then a
  // strip of one of the lines.
  HWY_INLINE void interleavedLines(int firstLine, int start, int end) {
    const int columns = extents_.columns;
    const int stride = kWidth * columns;
    T* const strips = partials_ + (partialResultsOf(extents_) - (kCount * stride));
    int leaves = 0;
    for (; start < end; start += kStripLength * stride, ++leaves) {
      const int leafEnd = std::min(start + (kStripLength * stride), end);
      for (int lane = 0, column = 0; lane < stride; lane += kWidth) {
        kernel_.moveTo(
            [=](const T* perLine) { return loadAround(perLine + firstLine, column, columns); });
        const Values values =
            kernel_.ofStrip(Strip<T, Layout::kInterleaved>{start + lane, stride, leafEnd});
        for (int k = 0; k < kCount; ++k) store(values[k], strips + (k * stride) + lane);
        for (column += kWidth; column >= columns;) column -= columns;
      }
      for (int k = 0; k < kCount; ++k) {
        combineStrips(strips + (k * stride), partials_ + (((leaves * kCount) + k) * columns));
      }
    }
    combineLeaves(firstLine, leaves);
  }

  // A vector from `values[first]` on, which wraps around at `count`.
  static HWY_INLINE Vec<T> loadAround(const T* values, int first, int count) {
    if (first + kWidth <= count) return load(values + first);
    std::array<T, kWidth> lanes;
    for (T& lane : lanes) {
      lane = values[first];
      first = first + 1 == count ? 0 : first + 1;
    }
    return load(lanes.data());
  }

  // The tree of `combineLanes`, for each line.
  HWY_INLINE void combineStrips(const T* strips, T* combined) const {
    const ptrdiff_t columns = extents_.columns;
    if constexpr (kWidth == 2) {
      transform(columns, combined, combine, strips, strips + columns);
    } else {
      const auto tree = [](auto a, auto b, auto c, auto d) {
        return combine(combine(a, c), combine(b, d));
      };
      transform(columns, combined, tree, strips, strips + columns, strips + (2 * columns),
                strips + (3 * columns));
    }
  }

  HWY_INLINE void combineLeaves(int firstLine, int leaves) const {
    const int columns = extents_.columns;
    if (kCount > 0 && leaves > 1) {
      combineRows(kReduction, partials_, leaves, kCount * columns, kCount * columns);
    }
    for (int k = 0; k < kCount; ++k) {
      for (int i = 0; i < columns; ++i) results_[k][firstLine + i] = partials_[(k * columns) + i];
    }
  }

  Extents extents_;
  T* partials_;
  Results<T> results_;
  Kernel kernel_;  // a copy, so that its vectors stay in registers across stores
};

// A function for each layout, because a JavaScript engine optimises a small one much sooner.
template <Layout kLayout, Reduction kReduction, class T, class Kernel>
HWY_NOINLINE HWY_FLATTEN void run(const Panel<T>& panel, const Kernel& kernel,
                                  const Results<T>& results) {
  Sweeper<kReduction, T, Kernel>(panel, kernel, results).template run<kLayout>();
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
  using enum Layout;
  if (panel.extents.isShort) return sweep::run<kShort, kReduction>(panel, kernel, results);
  if (panel.extents.columns == 1)
    return sweep::run<kContiguous, kReduction>(panel, kernel, results);
  sweep::run<kInterleaved, kReduction>(panel, kernel, results);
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
