#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/function_ref.h"
#include "lanewise/tensor.h"
#include "simd/convert.h"

// Runs a job tile by tile on the pool, wherever its tensors live. Resident elements are used in
// place. External ones pass through a small staging area: the calling thread copies while the
// workers compute.
namespace lanewise {

inline constexpr int kMaxPorts = 12;

// What the staged regions and the workspace of one tile may add up to.
inline constexpr size_t kStagingBytes = size_t{6} << 20;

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

struct Tile {
  int index;
  const Window* windows;  // one a port
  std::byte* workspace;   // aligned to a cache line
};

struct TileJob {
  // The *ports*: inputs, then outputs. A null one is skipped.
  std::span<const Tensor* const> ports;
  int inputs;
  int tiles;
  // About how long one thread would compute. It decides the number of threads, and nothing else.
  double nanos;
  size_t workspaceBytes = 0;
  // The region of a port that a tile reads or writes. None may be larger than the first tile's.
  // A job of one tile may leave it unset, for the whole of each port.
  FunctionRef<Region(int tile, int port)> locate;
  // Runs on any thread, in any order.
  FunctionRef<void(const Tile&)> compute;
  // If set, runs after `compute`, on the calling thread and in order, with the same workspace.
  FunctionRef<void(const Tile&)> commit = {};
};

// Jobs do not nest.
void runTiles(const TileJob& job);

// Copies elements between any tensor and local memory. For the calling thread only.
void readElements(const Tensor& from, int first, int count, void* to);
void writeElements(const void* from, const Tensor& to, int first, int count);

// The first element of a real tensor, rounded to float or double.
template <class T>
T readScalar(const Tensor& from) {
  uint64_t raw = 0;
  readElements(from, 0, 1, &raw);
  T value = 0;
  convert(from.dtype, &raw, kDTypeOf<T>, &value, 1);
  return value;
}

}  // namespace lanewise
