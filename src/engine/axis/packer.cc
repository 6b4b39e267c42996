#include "engine/axis/packer.h"

#include <cstddef>

#include "simd/convert.h"
#include "simd/repeat.h"
#include "simd/vector.h"

namespace lanewise {

Packer::Packer(const Extents& tile, DType computeType, std::byte* spare)
    : tile_(tile), packed_(tile), computeType_(computeType), spare_(spare) {
  const int lanes = computeType == DType::kFloat32 ? kLanes<float> : kLanes<double>;
  isInterleaved_ = tile.isShort && (tile.columns & (lanes - 1)) != 0;
  if (isInterleaved_) {
    packed_.slabs = 1;
    packed_.columns = (tile.lines() + lanes - 1) & -lanes;
  }
}

void Packer::pack(DType dtype, const Window& from, std::byte* to) const {
  const std::byte* gathered = from.data;
  if (!isInterleaved_ || dtype != computeType_ || from.rows != 1) {
    std::byte* target = isInterleaved_ ? spare_ : to;
    for (ptrdiff_t row = 0; row < from.rows; ++row) {
      convert(dtype, from.data + (row * from.stride * sizeOf(dtype)), computeType_,
              target + (row * from.count * sizeOf(computeType_)), from.count);
    }
    gathered = target;
  }
  if (!isInterleaved_) return;
  withComputeType(computeType_, [&]<class T>() {
    interleaveSlabs(tile_, reinterpret_cast<const T*>(gathered), reinterpret_cast<T*>(to),
                    packed_.columns);
  });
}

void Packer::unpack(const std::byte* from, DType dtype, const Window& to) const {
  if (isInterleaved_) {
    std::byte* target = dtype == computeType_ && to.rows == 1 ? to.data : spare_;
    withComputeType(computeType_, [&]<class T>() {
      separateSlabs(tile_, reinterpret_cast<const T*>(from), packed_.columns,
                    reinterpret_cast<T*>(target));
    });
    if (target == to.data) return;
    from = target;
  }
  for (ptrdiff_t row = 0; row < to.rows; ++row) {
    convert(computeType_, from + (row * to.count * sizeOf(computeType_)), dtype,
            to.data + (row * to.stride * sizeOf(dtype)), to.count);
  }
}

void Packer::fill(double value, std::byte* to) const {
  convert(DType::kFloat64, &value, computeType_, to, 1);
  repeat(sizeOf(computeType_), {.groups = 1, .times = packed_.size(), .run = 1}, to, to);
}

}  // namespace lanewise
