#include "engine/staging.h"

#include <cassert>
#include <cstddef>
#include <cstring>

#include "lanewise/host.h"

namespace lanewise {
namespace {

// The host copies several times faster between addresses that are equal modulo this.
constexpr int kSkewPeriod = 8;

std::byte* addressOf(const Tensor& tensor, int element) {
  return tensor.data + (static_cast<ptrdiff_t>(element) * sizeOf(tensor.dtype));
}

std::byte* rowOf(const Window& window, int row, DType dtype) {
  return window.data + (static_cast<ptrdiff_t>(row) * window.stride * sizeOf(dtype));
}

}  // namespace

Window residentWindow(const Tensor& tensor, const Region& region) {
  assert(tensor.isResident());
  return {addressOf(tensor, region.first), region.count, region.rows, region.stride};
}

size_t stagedBytes(const Tensor& tensor, const Region& region) {
  return static_cast<size_t>(region.count + kSkewPeriod) * region.rows * sizeOf(tensor.dtype);
}

// The start and the padding give each row the skew of its place in the tensor.
Window stagedWindow(const Tensor& tensor, const Region& region, std::byte* room) {
  const size_t start = tensor.skew + (static_cast<size_t>(region.first) * sizeOf(tensor.dtype));
  const int padding = (region.stride - region.count) & (kSkewPeriod - 1);
  return {room + (start % kSkewPeriod), region.count, region.rows, region.count + padding};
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
  if (!from.isResident()) return host::copyIn(from, first, count, to);
  std::memcpy(to, addressOf(from, first), static_cast<size_t>(count) * sizeOf(from.dtype));
}

void writeElements(const void* from, const Tensor& to, int first, int count) {
  if (!to.isResident()) return host::copyOut(from, to, first, count);
  std::memcpy(addressOf(to, first), from, static_cast<size_t>(count) * sizeOf(to.dtype));
}

}  // namespace lanewise
