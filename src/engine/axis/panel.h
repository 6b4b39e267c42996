#pragma once

#include <cstdint>

// The layout that kernels along an axis work on, and the steps that are the same for all of them.
namespace lanewise {

// Sums along a line are taken in one fixed order, whatever the layout:
//
// - A line is *short* if it has at most kBlockSteps elements. It is then one strip.
// - Any other is cut into blocks of kBlockSteps vectors' worth. With n lanes to a vector, every
//   n-th element of a block makes a strip. The n strips are added as a tree, and then the blocks
//   are, by `combineRows`. So a line may be split at any power of two of blocks.
// - A strip's even and odd elements are summed in turn, and the two sums added.
inline constexpr int kBlockSteps = 32;

// A contiguous array of shape [slabs, length, columns], whose *lines* run along the middle axis.
struct Panel {
  int slabs;
  int length;
  int columns;
  // Whether the whole lines, of which the panel may hold a part, are short. If they are, kernels
  // need `columns` to be a whole number of vectors.
  bool isShort;

  int lines() const { return slabs * columns; }
  int size() const { return lines() * length; }
};

enum class Fold : uint8_t { kSum, kMax, kNone };

// Folds `count` rows of `width` values, `stride` apart, into the first: neighbours, then
// neighbouring pairs, and so on.
template <class T>
void combineRows(Fold fold, T* rows, int count, int width, int stride);

// Moves a panel's slabs side by side, into the shape [length, columns] with `columns` the next
// whole number of vectors from `panel.lines()`, so that short lines fill vectors. What is left over
// is zeroed.
template <class T>
void interleaveSlabs(const Panel& panel, const T* from, T* to, int columns);

// The reverse.
template <class T>
void separateSlabs(const Panel& panel, const T* from, int columns, T* to);

}  // namespace lanewise
