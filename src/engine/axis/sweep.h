#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "engine/axis/lines.h"
#include "engine/axis/panel.h"
#include "engine/axis/strip.h"
#include "simd/vector.h"

// Cuts a panel into strips, in any layout, so that a kernel is only a formula:
//
//   foldLines<Fold::kSum>(lines, std::array{sums}, [=](auto line) {
//     const Vec<T> max = line(maxima);  // for each lane, the value of its line
//     return [=](auto strip) {
//       return std::array{strip.sum([=](auto at) { return at(x) - max; })};
//     };
//   });
//
// Sums are in the order that panel.h describes, so their strips have at most kBlockSteps vectors.
namespace lanewise {
namespace sweep {

template <Fold kFold, class T, size_t kCount, class MakeFold>
class Sweeper {
 public:
  HWY_INLINE Sweeper(const Lines& lines, const std::array<T*, kCount>& results,
                     const MakeFold& makeFold)
      : panel_(lines.panel),
        partials_(static_cast<T*>(lines.partialSums)),
        results_(results),
        makeFold_(makeFold) {}

  template <Layout kLayout>
  HWY_INLINE void run() const {
    for (int slab = 0; slab < panel_.slabs; ++slab) {
      const int start = slab * panel_.length * panel_.columns;
      const int end = start + (panel_.length * panel_.columns);
      if constexpr (kLayout == Layout::kShort) {
        shortLines(slab * panel_.columns, start, end);
      } else if constexpr (kLayout == Layout::kContiguous) {
        contiguousLine(slab, start, end);
      } else {
        interleavedLines(slab * panel_.columns, start, end);
      }
    }
  }

 private:
  using Values = std::array<Vec<T>, kCount>;
  static constexpr int kWidth = kLanes<T>;
  static constexpr int kCounted = static_cast<int>(kCount);

  template <class Vector>
  static HWY_INLINE Vector combine(Vector soFar, Vector term) {
    return kFold == Fold::kSum ? soFar + term : hn::Max(term, soFar);
  }

  // Each lane is a line.
  HWY_INLINE void shortLines(int firstLine, int start, int end) const {
    for (int column = 0; column < panel_.columns; column += kWidth) {
      const int line = firstLine + column;
      auto foldStrip = makeFold_([=](const T* perLine) { return load(perLine + line); });
      const Values values =
          foldStrip(Strip<T, Layout::kShort>{start + column, panel_.columns, end});
      for (int k = 0; k < kCounted; ++k) store(values[k], results_[k] + line);
    }
  }

  // Each lane is a strip of the one line.
  HWY_INLINE void contiguousLine(int line, int start, int end) const {
    auto foldStrip = makeFold_([=](const T* perLine) { return splat(perLine[line]); });
    // Only a sum has an order to keep.
    const int blockSize = kFold == Fold::kSum ? kBlockSteps * kWidth : end - start;
    int blocks = 0;
    for (; start < end; start += blockSize, ++blocks) {
      const Values values =
          foldStrip(Strip<T, Layout::kContiguous>{start, kWidth, std::min(start + blockSize, end)});
      for (int k = 0; k < kCounted; ++k) partials_[(blocks * kCounted) + k] = foldLanes(values[k]);
    }
    finishBlocks(line, blocks);
  }

  static HWY_INLINE T foldLanes(Vec<T> value) {
    value = combine(value, hn::CombineShiftRightBytes<kVectorBytes / 2>(kTag<T>, value, value));
    if constexpr (kWidth == 4) value = combine(value, hn::Reverse2(kTag<T>, value));
    return hn::GetLane(value);
  }

  // Taken kWidth rows at a time, a slab is a whole number of vectors wide. Each lane is then a
  // strip of one of the lines.
  HWY_INLINE void interleavedLines(int firstLine, int start, int end) const {
    const int columns = panel_.columns;
    const int stride = kWidth * columns;
    T* const strips = partials_ + (partialSumsOf(panel_) - (kCounted * stride));
    int blocks = 0;
    for (; start < end; start += kBlockSteps * stride, ++blocks) {
      const int blockEnd = std::min(start + (kBlockSteps * stride), end);
      for (int lane = 0, column = 0; lane < stride; lane += kWidth) {
        auto foldStrip = makeFold_(
            [=](const T* perLine) { return loadAround(perLine + firstLine, column, columns); });
        const Values values =
            foldStrip(Strip<T, Layout::kInterleaved>{start + lane, stride, blockEnd});
        for (int k = 0; k < kCounted; ++k) store(values[k], strips + (k * stride) + lane);
        for (column += kWidth; column >= columns;) column -= columns;
      }
      for (int k = 0; k < kCounted; ++k) {
        foldStrips(strips + (k * stride), partials_ + (((blocks * kCounted) + k) * columns));
      }
    }
    finishBlocks(firstLine, blocks);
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

  // The tree of `foldLanes`, for each line.
  HWY_INLINE void foldStrips(const T* strips, T* folded) const {
    const ptrdiff_t columns = panel_.columns;
    if constexpr (kWidth == 2) {
      transform(columns, folded, combine<Vec<T>>, strips, strips + columns);
    } else {
      const auto tree = [](auto a, auto b, auto c, auto d) {
        return combine(combine(a, c), combine(b, d));
      };
      transform(columns, folded, tree, strips, strips + columns, strips + (2 * columns),
                strips + (3 * columns));
    }
  }

  HWY_INLINE void finishBlocks(int firstLine, int blocks) const {
    const int columns = panel_.columns;
    if (kCount > 0 && blocks > 1)
      combineRows(kFold, partials_, blocks, kCounted * columns, kCounted * columns);
    for (int k = 0; k < kCounted; ++k) {
      for (int i = 0; i < columns; ++i) results_[k][firstLine + i] = partials_[(k * columns) + i];
    }
  }

  Panel panel_;
  T* partials_;
  std::array<T*, kCount> results_;
  MakeFold makeFold_;
};

// A function for each layout, because an engine optimises a small one much sooner. Vectors that
// `makeFold` captures must be captured by value, or they would be loaded again after every store.
template <Layout kLayout, Fold kFold, class T, size_t kCount, class MakeFold>
HWY_NOINLINE HWY_FLATTEN void run(const Lines& lines, const std::array<T*, kCount>& results,
                                  const MakeFold& makeFold) {
  Sweeper<kFold, T, kCount, MakeFold>(lines, results, makeFold).template run<kLayout>();
}

}  // namespace sweep

// Sets results[k][line] to the fold, over the line, of the k-th value for each of its strips.
template <Fold kFold, class T, size_t kCount, class MakeFold>
HWY_INLINE void foldLines(const Lines& lines, const std::array<T*, kCount>& results,
                          const MakeFold& makeFold) {
  using enum Layout;
  if (lines.panel.isShort) return sweep::run<kShort, kFold>(lines, results, makeFold);
  if (lines.panel.columns == 1) return sweep::run<kContiguous, kFold>(lines, results, makeFold);
  sweep::run<kInterleaved, kFold>(lines, results, makeFold);
}

// Sets each element of `lines.result` to the term's value there.
template <class T, class MakeTerm>
HWY_INLINE void mapLines(const Lines& lines, const MakeTerm& makeTerm) {
  T* const result = static_cast<T*>(lines.result);
  foldLines<Fold::kNone>(lines, std::array<T*, 0>{}, [=](auto line) {
    return [result, term = makeTerm(line)](auto strip) {
      strip.assign(result, term);
      return std::array<Vec<T>, 0>{};
    };
  });
}

}  // namespace lanewise
