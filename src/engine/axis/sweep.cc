#include "engine/axis/sweep.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace lanewise::sweep {
namespace {

template <class T, class Combine>
HWY_INLINE void combineStripsWith(const T* strips, ptrdiff_t columns, T* leaf, Combine combine) {
  for (ptrdiff_t i = 0; i < columns; ++i) {
    const T* strip = strips + i;
    if constexpr (kLanes<T> == 2) {
      leaf[i] = combine(strip[0], strip[columns]);
    } else {
      leaf[i] = combine(combine(strip[0], strip[2 * columns]),
                        combine(strip[columns], strip[3 * columns]));
    }
  }
}

}  // namespace

template <class T>
HWY_NOINLINE Vec<T> loadAround(const T* values, int first, int count) {
  std::array<T, kLanes<T>> lanes;
  for (T& lane : lanes) {
    lane = values[first];
    first = first + 1 == count ? 0 : first + 1;
  }
  return load(lanes.data());
}

template <class T>
HWY_NOINLINE void combineStrips(Reduction reduction, const T* strips, int count, int columns,
                                T* leaf) {
  for (ptrdiff_t k = 0; k < count; ++k) {
    const T* from = strips + (k * kLanes<T> * columns);
    if (reduction == Reduction::kSum) {
      combineStripsWith(from, columns, leaf + (k * columns), [](T a, T b) { return a + b; });
    } else {
      combineStripsWith(from, columns, leaf + (k * columns),
                        [](T a, T b) { return std::max(a, b); });
    }
  }
}

template <class T>
HWY_NOINLINE void combineLeaves(Reduction reduction, const Panel<T>& panel, int slab, int leaves,
                                int count, const Results<T>& results) {
  const ptrdiff_t columns = panel.extents.columns;
  combineRows(reduction, panel.partialResults, leaves, count * columns, count * columns);
  for (ptrdiff_t k = 0; k < count; ++k) {
    const T* from = panel.partialResults + (k * columns);
    if (T* to = results[k] + (slab * columns); to != from) std::copy_n(from, columns, to);
  }
}

template Vec<float> loadAround(const float*, int, int);
template Vec<double> loadAround(const double*, int, int);
template void combineStrips(Reduction, const float*, int, int, float*);
template void combineStrips(Reduction, const double*, int, int, double*);
template void combineLeaves(Reduction, const Panel<float>&, int, int, int, const Results<float>&);
template void combineLeaves(Reduction, const Panel<double>&, int, int, int, const Results<double>&);

}  // namespace lanewise::sweep
