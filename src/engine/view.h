#pragma once

#include <cstdint>
#include <span>

#include "lanewise/tensor.h"

// Reads inputs that have strides. A *run* is elements that lie side by side in a view's array.
namespace lanewise {

// Sets `rank` and `axes`, joining axes into as few as they can be. `shape` is not empty.
void joinAxes(const Shape& shape, std::span<const int64_t> steps, View& view);

inline bool isContiguous(const View& view) {
  return view.axes[0].step == 1 && view.axes[1].extent == 1;
}

// An element's index in the array.
int64_t placeOf(const View& view, int element);

// How many elements a run has from this one on.
inline int restOfRun(const View& view, int element) {
  const auto [extent, step] = view.axes[0];
  return step == 1 ? extent - (element % extent) : 1;
}

// Copies `count` elements of a tensor that has a view, from element `first` on.
void readView(const Tensor& from, int first, int count, std::byte* to);

}  // namespace lanewise
