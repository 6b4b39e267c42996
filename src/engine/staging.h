#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "lanewise/tensor.h"
#include "simd/convert.h"

// How parts of a tensor are named, and *staged*: copied to or from memory that kernels can reach.
// Only the calling thread may copy a tensor that is not reachable.
namespace lanewise {

// The host copies several times faster between addresses that are equal modulo this.
inline constexpr int kSkewPeriod = 8;

// `rows` runs of `count` elements, `stride` elements apart, from element `first` on.
struct Region {
  int first = 0;
  int count = 0;
  int rows = 1;
  int stride = 0;
};

// Tile `index` of `size` elements that are cut into runs of `tileSize`.
inline Region runOf(int index, int tileSize, int size) {
  const int first = index * tileSize;
  return {.first = first, .count = std::min(tileSize, size - first)};
}

// A region where a kernel can reach it, in its tensor's dtype.
struct Window {
  std::byte* data;
  int count;
  int rows;
  int stride;
};

// Whether kernels can reach a region where it lies: the tensor is resident, or one run of its
// resident view holds it.
bool isInPlace(const Tensor& tensor, const Region& region);

// A region that is in place.
Window residentWindow(const Tensor& tensor, const Region& region);

// The address modulo 8 of an external element. Copies are fastest between equal skews.
int skewAt(const Tensor& tensor, int element);

// Room to stage this region, or any with no more rows and no longer ones.
size_t stagedBytes(const Tensor& tensor, const Region& region);

// Lays a region out in `room`, which is aligned to 8, so that the host copies it fastest.
Window stagedWindow(const Tensor& tensor, const Region& region, std::byte* room);

// Copies between a region of any tensor and a window of its size.
void readRegion(const Tensor& from, const Region& region, const Window& to);
void writeRegion(const Window& from, const Tensor& to, const Region& region);

// The same for one run of elements.
void readElements(const Tensor& from, int first, int count, void* to);
void writeElements(const void* from, const Tensor& to, int first, int count);

// Copies all elements, between tensors of one dtype and size.
void copyElements(const Tensor& from, const Tensor& to);

// The first element of a real tensor, rounded to float or double.
template <class T>
T readScalar(const Tensor& from) {
  if (from.isResident() && from.dtype == DType::kFloat64) {
    return static_cast<T>(*reinterpret_cast<const double*>(from.data));
  }
  uint64_t raw = 0;
  readElements(from, 0, 1, &raw);
  T value = 0;
  convert(from.dtype, &raw, kDTypeOf<T>, &value, 1);
  return value;
}

}  // namespace lanewise
