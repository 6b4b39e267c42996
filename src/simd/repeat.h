#pragma once

#include <cstddef>

#include "lanewise/dtype.h"

// Broadcasting along one dimension, and its reverse.
namespace lanewise {

// Relates an array of shape [groups, run] to one of shape [groups, times, run].
struct Repeat {
  int groups;
  int times;
  int run;
};

// How far `repeat` may read and write past the ends of its arrays, in bytes.
inline constexpr int kRepeatSlack = 32;

// From the smaller shape to the larger, for elements of 4, 8 or 16 bytes.
void repeat(int elementBytes, const Repeat& along, const std::byte* from, std::byte* to);

// From the larger shape to the smaller, by pairwise sums, in place. For float32 and float64.
void sumRepeats(DType dtype, const Repeat& along, std::byte* values);

}  // namespace lanewise
