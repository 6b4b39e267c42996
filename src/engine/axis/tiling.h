#pragma once

#include "engine/axis/panel.h"
#include "engine/tiles.h"
#include "lanewise/tensor.h"

namespace lanewise {

// A part of a tensor seen as [outer, length, inner]: some whole slabs, or some of one slab's
// columns, rows or both.
struct Box {
  int slab;
  int row;
  int column;
  Panel panel;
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

    // The part of a pass over segments that threads may share. What the caller has just copied in
    // is in its cache, and fetching it from there would outweigh a short pass.
    double shareable(double nanos) const {
      constexpr double kShortPassNanos = 50e3;
      return isExternal && nanos < kShortPassNanos ? 0 : nanos;
    }
  };

  // There is at least one line.
  AxisTiling(const Shape& shape, int axis, const Needs& needs);

  int groups() const { return groups_; }
  Box group(int index) const;

  // 1 if groups are not cut.
  int segments() const { return segments_; }
  Box segment(const Box& group, int index) const;

  // A box's place in a tensor of the whole shape, and in one with a value for every line.
  Region elementsOf(const Box& box) const;
  Region linesOf(const Box& box) const {
    return {.first = (box.slab * inner_) + box.column, .count = box.panel.lines()};
  }

 private:
  int outer_ = 1;
  int length_;
  int inner_ = 1;
  int slabsPerGroup_;
  int columnsPerGroup_;
  int rowsPerSegment_;
  int groupsPerSlab_ = 1;
  int groups_ = 1;
  int segments_ = 1;
};

}  // namespace lanewise
