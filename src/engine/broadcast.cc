#include "engine/broadcast.h"

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/arithmetic.h"

namespace lanewise {

BroadcastTiling::BroadcastTiling(const Shape& shape, std::span<const Tensor* const> operands,
                                 int maxTileSize) {
  for (int fromEnd = 1; fromEnd <= shape.rank; ++fromEnd) {
    const int extent = shape.extents[shape.rank - fromEnd];
    if (extent == 1) continue;
    uint32_t present = kEveryOperand;
    for (size_t i = 0; i < operands.size(); ++i) {
      const Shape& own = operands[i]->shape;
      if (fromEnd <= own.rank && own.extents[own.rank - fromEnd] != 1) present |= 1U << i;
    }
    if (rank_ > 0 && axes_[rank_ - 1].operands == present) {
      axes_[rank_ - 1].extent *= extent;
    } else {
      axes_[rank_++] = {extent, present};
    }
  }
  if (rank_ == 0) axes_[rank_++] = {1, ~0U};

  int inner = 1;
  while (splitAxis_ + 1 < rank_ && inner * axes_[splitAxis_].extent <= maxTileSize) {
    inner *= axes_[splitAxis_++].extent;
  }
  pieceLength_ = axes_[splitAxis_].extent;
  if (shape.size <= maxTileSize) return;

  pieceLength_ = maxTileSize / inner;
  pieces_ = ceilDiv(axes_[splitAxis_].extent, pieceLength_);
  tiles_ = shape.size / (inner * axes_[splitAxis_].extent) * pieces_;
}

Region BroadcastTiling::regionOf(int tile, uint32_t operandBit) const {
  int stride = 1;
  for (int axis = 0; axis < splitAxis_; ++axis) {
    if (has(axis, operandBit)) stride *= axes_[axis].extent;
  }

  Region region{.count = stride};
  if (has(splitAxis_, operandBit)) {
    const Region piece = runOf(tile % pieces_, pieceLength_, axes_[splitAxis_].extent);
    region = {.first = piece.first * stride, .count = piece.count * stride};
    stride *= axes_[splitAxis_].extent;
  }

  for (int axis = splitAxis_ + 1, index = tile / pieces_; axis < rank_; ++axis) {
    if (has(axis, operandBit)) {
      region.first += index % axes_[axis].extent * stride;
      stride *= axes_[axis].extent;
    }
    index /= axes_[axis].extent;
  }
  return region;
}

}  // namespace lanewise
