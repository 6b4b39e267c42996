#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/tiles.h"
#include "lanewise/tensor.h"
#include "simd/repeat.h"

namespace lanewise {

// Cuts a shape into tiles, in order, that are boxes: whole in their inner dimensions, a range of
// one more, and a single index in the rest. Each operand's share of such a box is contiguous.
class BroadcastTiling {
 public:
  // `shape` is not empty, and every operand broadcasts to it.
  BroadcastTiling(const Shape& shape, std::span<const Tensor* const> operands, int maxTileSize);

  int tiles() const { return tiles_; }

  // A tile's elements in the whole shape, and in one operand.
  Region wholeRegion(int tile) const { return regionOf(tile, kEveryOperand); }
  Region operandRegion(int tile, int operand) const { return regionOf(tile, 1U << operand); }

  // Calls visit(Repeat) for each dimension that a tile of `tileSize` elements has and the operand
  // lacks, innermost first. Expanding, each step's result is the next one's source.
  template <class Visit>
  void forEachExpansion(int operand, int tileSize, int operandSize, Visit visit) const {
    int run = 1;
    int groups = operandSize;
    for (int axis = 0; axis <= splitAxis_; ++axis) {
      const int extent = axis == splitAxis_ ? tileSize / run : axes_[axis].extent;
      if (has(axis, 1U << operand)) {
        groups /= extent;
      } else if (extent > 1) {
        visit(Repeat{groups, extent, run});
      }
      run *= extent;
    }
  }

  // The same dimensions, for summing a tile down to the operand's share of it.
  template <class Visit>
  void forEachReduction(int operand, int tileSize, Visit visit) const {
    int run = 1;
    int groups = tileSize;
    for (int axis = 0; axis <= splitAxis_; ++axis) {
      const int extent = axis == splitAxis_ ? groups : axes_[axis].extent;
      groups /= extent;
      if (has(axis, 1U << operand)) {
        run *= extent;
      } else if (extent > 1) {
        visit(Repeat{groups, extent, run});
      }
    }
  }

 private:
  static constexpr uint32_t kEveryOperand = 1U << 31;

  // Neighbouring dimensions that the same operands have are merged into one.
  struct Axis {
    int extent;
    uint32_t operands;  // a bit for each operand that is not broadcast along it
  };

  bool has(int axis, uint32_t operandBit) const { return (axes_[axis].operands & operandBit) != 0; }
  Region regionOf(int tile, uint32_t operandBit) const;

  std::array<Axis, kMaxRank> axes_;  // innermost first
  int rank_ = 0;
  int splitAxis_ = 0;
  int pieceLength_ = 1;  // how much of the split axis a tile has
  int pieces_ = 1;
  int tiles_ = 1;
};

}  // namespace lanewise
