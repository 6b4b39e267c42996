#pragma once

#include <cstddef>

#include "base/function_ref.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"

// Reduces all of a real tensor, in an order that depends on its size alone.
namespace lanewise {

// Sums are split at multiples of this, whatever the threads, so it decides their last bits.
inline constexpr int kReductionTileSize = 16 << 10;

// T is float or double: the type that the values are converted to.
template <class T>
struct Reduction {
  const Tensor& values;
  double nanosPerElement;  // about what one costs one thread
  // The size of a tile's partial result, which starts as zero bytes and is aligned to 8.
  size_t partialBytes;
  // Adds values to their tile's partial result, on any thread. It gets a whole tile at once, unless
  // the values need converting: then it gets runs of `convertedRunSize`, in order.
  FunctionRef<void(const T* values, int count, std::byte* partial)> add;
  // Gets each tile's partial result, in order and on the calling thread.
  FunctionRef<void(const std::byte* partial)> merge;
  int convertedRunSize = kReductionTileSize;
};

// Fails only for want of memory.
template <class T>
Status reduce(const Reduction<T>& job);

}  // namespace lanewise
