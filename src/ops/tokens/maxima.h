#pragma once

#include <cstddef>
#include <cstdint>

#include "lanewise/dtype.h"

// The pass that reads every element of a row, and looks only for the largest.
namespace lanewise {

// A row is cut into *blocks*, whose length is a power of two between these.
inline constexpr int kShortestBlock = 32;
inline constexpr int kLongestBlock = 256;

// About what findBlockMaxima costs one thread, an element.
constexpr double maximaNanos(DType dtype) { return isInteger(dtype) ? 0.3 : 0.012 * sizeOf(dtype); }

// The largest key of each block. The last block may be short.
template <class Key>
void findBlockMaxima(DType dtype, const std::byte* elements, int count, int blockLength,
                     Key* maxima);

}  // namespace lanewise
