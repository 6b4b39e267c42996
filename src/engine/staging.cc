#include "engine/staging.h"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstring>

#include "lanewise/host.h"

namespace lanewise {
namespace {

// The host copies several times faster between addresses that are equal modulo this.
constexpr int kSkewPeriod = 8;

// From the first element to this one. It may wrap, which keeps its remainder.
size_t bytesTo(const Tensor& tensor, int element) {
  const auto [length, stride, first] = tensor.runs;
  const size_t gaps = length == 0 ? 0 : element / length;
  return (element + (gaps * (static_cast<size_t>(stride) - length))) * sizeOf(tensor.dtype);
}

std::byte* addressOf(const Tensor& tensor, int element) {
  if (tensor.isResident())
    return tensor.data + (static_cast<ptrdiff_t>(element) * sizeOf(tensor.dtype));
  return tensor.runs.first + static_cast<ptrdiff_t>(bytesTo(tensor, element));
}

// How many elements lie side by side from this one on.
int restOfRun(const Tensor& tensor, int element) {
  return tensor.runs.length - (element % tensor.runs.length);
}

[[gnu::noinline]] void gatherRuns(const Tensor& from, int first, int count, std::byte* to) {
  for (const int end = first + count; first < end;) {
    const int length = std::min(end - first, restOfRun(from, first));
    to = std::copy_n(addressOf(from, first), static_cast<size_t>(length) * sizeOf(from.dtype), to);
    first += length;
  }
}

std::byte* rowOf(const Window& window, int row, DType dtype) {
  return window.data + (static_cast<ptrdiff_t>(row) * window.stride * sizeOf(dtype));
}

}  // namespace

bool isInPlace(const Tensor& tensor, const Region& region) {
  if (!tensor.runs.first) return tensor.isResident();
  return ((region.rows - 1) * region.stride) + region.count <= restOfRun(tensor, region.first);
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
  if (!from.isReachable()) return host::copyIn(from, first, count, to);
  if (!from.isResident()) return gatherRuns(from, first, count, static_cast<std::byte*>(to));
  std::memcpy(to, addressOf(from, first), static_cast<size_t>(count) * sizeOf(from.dtype));
}

void writeElements(const void* from, const Tensor& to, int first, int count) {
  if (!to.isResident()) return host::copyOut(from, to, first, count);
  std::memcpy(addressOf(to, first), from, static_cast<size_t>(count) * sizeOf(to.dtype));
}

}  // namespace lanewise
