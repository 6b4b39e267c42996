#include "engine/staging.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstring>

#include "base/arithmetic.h"
#include "engine/view.h"
#include "lanewise/host.h"

namespace lanewise {
namespace {

// From the start of the array. It may wrap, which keeps its remainder.
size_t bytesTo(const Tensor& tensor, int element) {
  return static_cast<size_t>(tensor.view ? placeOf(*tensor.view, element) : element) *
         sizeOf(tensor.dtype);
}

std::byte* addressOf(const Tensor& tensor, int element) {
  return (tensor.view ? tensor.view->array : tensor.data) + bytesTo(tensor, element);
}

std::byte* rowOf(const Window& window, int row, DType dtype) {
  return window.data + (static_cast<ptrdiff_t>(row) * window.stride * sizeOf(dtype));
}

}  // namespace

bool isInPlace(const Tensor& tensor, const Region& region) {
  if (!tensor.view) return tensor.isResident();
  const int span = ((region.rows - 1) * region.stride) + region.count;
  return tensor.view->array && span <= restOfRun(*tensor.view, region.first);
}

int skewAt(const Tensor& tensor, int element) {
  return static_cast<int>((tensor.skew + bytesTo(tensor, element)) % kSkewPeriod);
}

Window residentWindow(const Tensor& tensor, const Region& region) {
  assert(isInPlace(tensor, region));
  return {addressOf(tensor, region.first), region.count, region.rows, region.stride};
}

size_t stagedBytes(const Tensor& tensor, const Region& region) {
  return static_cast<size_t>(region.count + kSkewPeriod) * region.rows * sizeOf(tensor.dtype);
}

// The start and the padding give each row the skew of its place in the tensor.
Window stagedWindow(const Tensor& tensor, const Region& region, std::byte* room) {
  const int padding = (region.stride - region.count) & (kSkewPeriod - 1);
  return {room + skewAt(tensor, region.first), region.count, region.rows, region.count + padding};
}

void readRegion(const Tensor& from, const Region& region, const Window& to) {
  for (int row = 0; row < region.rows; ++row) {
    readElements(from, region.first + (row * region.stride), region.count,
                 rowOf(to, row, from.dtype));
  }
}

void writeRegion(const Window& from, const Tensor& to, const Region& region) {
  for (int row = 0; row < region.rows; ++row) {
    writeElements(rowOf(from, row, to.dtype), to, region.first + (row * region.stride),
                  region.count);
  }
}

void readElements(const Tensor& from, int first, int count, void* to) {
  if (from.view) return readView(from, first, count, static_cast<std::byte*>(to));
  if (!from.isResident()) return host::copyIn(from, first, count, to);
  std::memcpy(to, addressOf(from, first), static_cast<size_t>(count) * sizeOf(from.dtype));
}

void writeElements(const void* from, const Tensor& to, int first, int count) {
  if (!to.isResident()) return host::copyOut(from, to, first, count);
  std::memcpy(addressOf(to, first), from, static_cast<size_t>(count) * sizeOf(to.dtype));
}

void copyElements(const Tensor& from, const Tensor& to) {
  assert(sizeOf(from.dtype) == sizeOf(to.dtype) && from.size() == to.size());
  alignas(kSkewPeriod) std::array<std::byte, (16 << 10) + kSkewPeriod> room;
  const int length = (room.size() - kSkewPeriod) / sizeOf(from.dtype);
  for (int index = 0; index < ceilDiv(from.size(), length); ++index) {
    const Region run = runOf(index, length, from.size());
    std::byte* staged = room.data() + skewAt(from, run.first);
    readElements(from, run.first, run.count, staged);
    writeElements(staged, to, run.first, run.count);
  }
}

}  // namespace lanewise
