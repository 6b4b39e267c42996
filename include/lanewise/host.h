#pragma once

#include <cstdint>

#include "lanewise/tensor.h"

// What the core asks of the program that embeds it, which defines these functions. They are called
// only on the thread that called the op.
namespace lanewise::host {

// Copies `count` elements, from element `first` on, out of an external array or into it.
void copyIn(const Tensor& from, int64_t first, int count, void* to);
void copyOut(const void* from, const Tensor& to, int first, int count);

// Elements of a view's array: `rows` rows, `rowStep` apart, of `count` that are `step` apart.
struct Grid {
  int64_t first;
  int count;
  int64_t step;
  int rows;
  int64_t rowStep;
};

// Copies them side by side.
void gatherIn(const Tensor& from, const Grid& grid, void* to);

// Provides the elements of an absent result, which now has its dtype and shape: resident ones, or
// external ones with skew 0. It is the very Tensor that the op was given. False if memory is out.
bool create(Tensor& result);

}  // namespace lanewise::host
