#pragma once

#include <span>

#include "engine/axis/layout.h"
#include "engine/tiles.h"
#include "lanewise/tensor.h"

namespace lanewise {

// A part of a tensor seen as [outer, length, inner]: some whole slabs, or some of one slab's
// columns, rows or both.
struct Box {
  int slab;
  int row;
  int column;
  Extents extents;
};

struct SlabRun {
  int first;
  int count;
};

// Cuts a tensor into *groups* of whole lines along an axis. A group that is too large to be one
// tile, or to keep the threads busy as one, is cut again, across its lines, into *segments*.
class AxisTiling {
 public:
  struct Needs {
    int elementBytes;  // of the compute type
    bool isCopied;     // some tensor is external, converted or a scalar
    double nanosPerElement;
    bool isExternal;  // the first input is

    // How much of a pass over `size` elements in segments is worth sharing among threads. External
    // elements are in the caller's cache, and moving them to another core outweighs a light pass.
    double shareableNanos(double passNanosPerElement, int size) const {
      constexpr double kLightNanosPerByte = 0.06;
      constexpr double kLongPassNanos = 50e3;
      const double nanos = passNanosPerElement * size;
      const bool isLight = passNanosPerElement < kLightNanosPerByte * elementBytes;
      return isExternal && isLight && nanos < kLongPassNanos ? 0 : nanos;
    }
  };

  // There is at least one line.
  AxisTiling(const Shape& shape, int axis, const Needs& needs);

  int slabs() const { return outer_; }
  int slabsPerGroup() const { return slabsPerGroup_; }
  int linesPerSlab() const { return inner_; }
  int length() const { return length_; }

  // From now on, groups come from these runs of slabs alone. None is longer than `slabsPerGroup`,
  // or than the first.
  void restrictTo(std::span<const SlabRun> runs);

  // Of the elements in all groups.
  int size() const { return size_; }

  int groups() const { return groups_; }
  Box group(int index) const;

  // 1 if groups are not cut.
  int segments() const { return segments_; }
  Box segment(const Box& group, int index) const;

  // A box's place in a tensor of the whole shape, and in one with a value for every line.
  Region elementsOf(const Box& box) const;
  Region linesOf(const Box& box) const {
    return {.first = (box.slab * inner_) + box.column, .count = box.extents.lines()};
  }

 private:
  int outer_ = 1;
  int length_;
  int size_;
  int inner_ = 1;
  int slabsPerGroup_;
  int columnsPerGroup_;
  int rowsPerSegment_;
  int groupsPerSlab_ = 1;
  int groups_ = 1;
  int segments_ = 1;
  std::span<const SlabRun> runs_;
};

}  // namespace lanewise
