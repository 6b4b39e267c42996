#include "engine/axis/layout.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>

#include "simd/vector.h"

namespace lanewise {
namespace {

template <class T, class Combine>
void combineRowsWith(T* rows, int count, int width, ptrdiff_t stride, Combine combine) {
  for (int gap = 1; gap < count; gap *= 2) {
    for (int row = 0; row + gap < count; row += 2 * gap) {
      T* into = rows + (row * stride);
      const T* from = into + (gap * stride);
      for (int i = 0; i < width; ++i) into[i] = combine(into[i], from[i]);
    }
  }
}

// Transposes a square of vectors.
template <class T>
HWY_INLINE void transposeSquare(const T* from, ptrdiff_t fromStride, T* to, ptrdiff_t toStride) {
  const auto zip = [](auto a, auto b) {
    return std::array{hn::InterleaveLower(a, b),
                      hn::InterleaveUpper(hn::DFromV<decltype(a)>(), a, b)};
  };
  if constexpr (kLanes<T> == 2) {
    const auto [first, second] = zip(load(from), load(from + fromStride));
    store(first, to);
    store(second, to + toStride);
  } else {
    const auto evenRows = zip(load(from), load(from + (2 * fromStride)));
    const auto oddRows = zip(load(from + fromStride), load(from + (3 * fromStride)));
    for (ptrdiff_t half = 0; half < 2; ++half) {
      const auto [first, second] = zip(evenRows[half], oddRows[half]);
      store(first, to + (2 * half * toStride));
      store(second, to + (((2 * half) + 1) * toStride));
    }
  }
}

// Moves one vector's worth of lines, each contiguous in `lines`, to or from `panel`, where they are
// neighbouring columns. A last square that would stick out overlaps the one before instead.
template <bool kToPanel, class Lines, class Columns>
HWY_INLINE void moveSquares(Lines* lines, int length, Columns* panel, ptrdiff_t columns) {
  constexpr int kSide = kLanes<Lines>;
  for (int row = 0; row < length; row += kSide) {
    const int first = std::min(row, length - kSide);
    if constexpr (kToPanel) {
      transposeSquare(lines + first, length, panel + (first * columns), columns);
    } else {
      transposeSquare(panel + (first * columns), columns, lines + first, length);
    }
  }
}

// The same for lines of two or three, which are shorter than a vector of floats.
template <bool kToPanel, class Lines, class Columns>
HWY_INLINE void moveTuples(Lines* lines, int length, Columns* panel, ptrdiff_t columns) {
  using T = std::remove_const_t<Lines>;
  if constexpr (kToPanel) {
    std::array<Vec<T>, 3> rows;
    if (length == 2) {
      hn::LoadInterleaved2(kTag<T>, lines, rows[0], rows[1]);
    } else {
      hn::LoadInterleaved3(kTag<T>, lines, rows[0], rows[1], rows[2]);
      store(rows[2], panel + (2 * columns));
    }
    store(rows[0], panel);
    store(rows[1], panel + columns);
  } else if (length == 2) {
    hn::StoreInterleaved2(load(panel), load(panel + columns), kTag<T>, lines);
  } else {
    hn::StoreInterleaved3(load(panel), load(panel + columns), load(panel + (2 * columns)), kTag<T>,
                          lines);
  }
}

template <bool kToPanel, class Slabs, class Columns>
void moveSlabs(const Extents& extents, Slabs* slabs, Columns* panel, ptrdiff_t columns) {
  constexpr int kSide = kLanes<Slabs>;
  const auto [count, length, width, isShort] = extents;
  ptrdiff_t slab = 0;
  if (width == 1 && length >= kSide) {
    for (; slab + kSide <= count; slab += kSide) {
      moveSquares<kToPanel>(slabs + (slab * length), length, panel + slab, columns);
    }
  } else if (width == 1 && length >= 2) {
    for (; slab + kSide <= count; slab += kSide) {
      moveTuples<kToPanel>(slabs + (slab * length), length, panel + slab, columns);
    }
  }

  for (; slab < count; ++slab) {
    for (int column = 0; column < width; ++column) {
      Slabs* inSlab = slabs + (slab * length * width) + column;
      Columns* inPanel = panel + (slab * width) + column;
      for (ptrdiff_t row = 0; row < length; ++row) {
        if constexpr (kToPanel) {
          inPanel[row * columns] = inSlab[row * width];
        } else {
          inSlab[row * width] = inPanel[row * columns];
        }
      }
    }
  }
}

}  // namespace

template <class T>
HWY_NOINLINE void combineRows(Reduction reduction, T* rows, int count, int width, int stride) {
  if (reduction == Reduction::kSum)
    return combineRowsWith(rows, count, width, stride, [](T a, T b) { return a + b; });
  combineRowsWith(rows, count, width, stride, [](T a, T b) { return std::max(a, b); });
}

template <class T>
void interleaveSlabs(const Extents& extents, const T* from, T* to, int columns) {
  for (ptrdiff_t row = 1; row <= extents.length; ++row) {
    store(hn::Zero(kTag<T>), to + (row * columns) - kLanes<T>);
  }
  moveSlabs<true>(extents, from, to, columns);
}

template <class T>
void separateSlabs(const Extents& extents, const T* from, int columns, T* to) {
  moveSlabs<false>(extents, to, from, columns);
}

template void combineRows(Reduction, float*, int, int, int);
template void combineRows(Reduction, double*, int, int, int);
template void interleaveSlabs(const Extents&, const float*, float*, int);
template void interleaveSlabs(const Extents&, const double*, double*, int);
template void separateSlabs(const Extents&, const float*, int, float*);
template void separateSlabs(const Extents&, const double*, int, double*);

}  // namespace lanewise
