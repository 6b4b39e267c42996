#pragma once

#include <cstddef>

#include "engine/axis/layout.h"
#include "engine/tiles.h"
#include "lanewise/dtype.h"

namespace lanewise {

// Moves one tile between its windows and a panel: the layout and type that kernels need.
class Packer {
 public:
  // `spare` has room for the tile in the compute type. Only short lines need it.
  Packer(const Extents& tile, DType computeType, std::byte* spare);

  // The tile as kernels see it.
  const Extents& extents() const { return packed_; }

  // Whether kernels can work on the window itself.
  bool isDirect(DType dtype, const Window& window) const {
    return dtype == computeType_ && window.rows == 1 && !isInterleaved_;
  }

  void pack(DType dtype, const Window& from, std::byte* to) const;
  void unpack(const std::byte* from, DType dtype, const Window& to) const;

  // Sets every element to `value`. Needs kRepeatSlack.
  void fill(double value, std::byte* to) const;

 private:
  Extents tile_;
  Extents packed_;
  DType computeType_;
  std::byte* spare_;
  bool isInterleaved_;
};

}  // namespace lanewise
