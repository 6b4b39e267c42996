#pragma once

#include <cstdint>

#include "simd/vector.h"

// How lines lie in memory, and the order in which they are summed.
namespace lanewise {

// A sum along a line is pairwise, in one order whatever the layout or the number of threads:
//
// - A *strip* is what one vector lane adds up: at most kStripLength elements. Its even and its odd
//   elements are summed in turn, and the two sums added. (Or all are added as a tree:
//   `pairwiseSum`.)
// - A line is *short* if it has at most kStripLength elements. It is then one strip.
// - Any other is cut into *leaves* of kLeafLength elements. With n lanes to a vector, every n-th
//   element of a leaf makes a strip. The n strips are added as a tree, and then the leaves are, by
//   `combineRows`. So a line may be split at any power of two of leaves.
inline constexpr int kStripLength = 32;

template <class T>
inline constexpr int kLeafLength = kStripLength * kLanes<T>;

// The shape [slabs, length, columns] of an array whose *lines* run along the middle axis.
struct Extents {
  int slabs;
  int length;
  int columns;
  // Whether the whole lines, of which the array may hold a part, are short. If they are, kernels
  // need `columns` to be a whole number of vectors.
  bool isShort;

  int lines() const { return slabs * columns; }
  int size() const { return lines() * length; }
};

enum class Reduction : uint8_t { kSum, kMax, kNone };

// How many values one pass may find for each line.
inline constexpr int kMaxReductions = 3;

// How many values a pass needs room for, to hold the results of each leaf and each strip of a slab.
constexpr int partialResultsOf(const Extents& extents) {
  const int rows = (extents.length / kLeafLength<double>)+1 + kLanes<float>;
  return extents.isShort ? 0 : kMaxReductions * rows * extents.columns;
}

// Reduces `count` rows of `width` values, `stride` apart, into the first: neighbours, then
// neighbouring pairs, and so on.
template <class T>
void combineRows(Reduction reduction, T* rows, int count, int width, int stride);

// Moves the slabs side by side, into the shape [length, columns] with `columns` the next whole
// number of vectors from `extents.lines()`, so that short lines fill vectors. What is left over is
// zeroed.
template <class T>
void interleaveSlabs(const Extents& extents, const T* from, T* to, int columns);

// The reverse.
template <class T>
void separateSlabs(const Extents& extents, const T* from, int columns, T* to);

}  // namespace lanewise
