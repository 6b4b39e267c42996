#pragma once

#include <cstddef>
#include <span>

#include "base/function_ref.h"
#include "engine/staging.h"
#include "lanewise/tensor.h"

// Runs a job tile by tile on the pool, wherever its tensors live. Resident elements are used in
// place. External ones pass through a small staging area: the calling thread copies while the
// workers compute.
namespace lanewise {

inline constexpr int kMaxPorts = 12;

// What the staged regions and the workspace of one tile may add up to.
inline constexpr size_t kStagingBytes = size_t{6} << 20;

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
  // Whether `compute` may write the last port over an input of its size, as an op's only result.
  bool mayOverwriteInput = false;
};

// Jobs do not nest.
void runTiles(const TileJob& job);

}  // namespace lanewise
