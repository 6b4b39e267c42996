#pragma once

#include <array>
#include <span>

#include "base/function_ref.h"
#include "engine/tiles.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"

// Runs an element-wise kernel over tensors of any dtype, shape and location.
namespace lanewise {

// Large beside the cost of handing a tile to a thread or to the host, and small beside a cache.
// Summed results depend on it in their last bits.
inline constexpr int kMapTileBytes = 32 << 10;

// A run of elements as a kernel sees them: broadcast, contiguous and in the compute type. An output
// may be the same memory as an input.
struct MapTile {
  int first;  // the position of the run in the whole shape
  int count;
  std::array<void*, kMaxPorts> ports;  // inputs, then results

  template <class T>
  T* port(int index) const {
    return static_cast<T*>(ports[index]);
  }
};

// Takes `count` elements of an input to the compute type.
using Converter = FunctionRef<void(DType fromType, const void* from, void* to, int count)>;

struct MapJob {
  DType computeType;
  // What every port broadcasts to. A result that is smaller gets the sum over what was broadcast.
  const Shape& shape;
  // Inputs, then results, which are open already.
  std::span<const Tensor* const> ports;
  int inputs;
  // About what an element costs one thread. At 0, tiles run in order on the calling thread, and the
  // kernel may start a parallel job of its own.
  double nanosPerElement;
  FunctionRef<void(const MapTile&)> kernel;
  // If set, is applied to the last input before that is broadcast, and so once for each of its
  // values. That input must be smaller than `shape`.
  void (*prepareLastInput)(void* values, int count) = nullptr;
  // For that many of the last inputs, in place of rounding to nearest.
  std::span<const Converter> converters = {};
};

// Fails only for want of memory for summed results, before it writes anything.
Status mapElements(const MapJob& job);

}  // namespace lanewise
