#include "engine/reduce.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "base/arithmetic.h"
#include "base/scratch.h"
#include "engine/tiles.h"
#include "simd/convert.h"

namespace lanewise {
namespace {

// Partial results beyond this are merged before more tiles are reduced.
constexpr size_t kMostPartialBytes = Scratch::kArenaBytes / 2;

template <class T>
void reduceTile(const Reduction<T>& job, const Tile& tile, std::byte* partial) {
  const Window& window = tile.windows[0];
  const DType dtype = job.values.dtype;
  if (dtype == kDTypeOf<T>) {
    return job.add(reinterpret_cast<const T*>(window.data), window.count, partial);
  }
  T* converted = reinterpret_cast<T*>(tile.workspace);
  for (int index = 0; index < ceilDiv(window.count, job.convertedRunSize); ++index) {
    const Region run = runOf(index, job.convertedRunSize, window.count);
    convert(dtype, window.data + (run.first * sizeOf(dtype)), kDTypeOf<T>, converted, run.count);
    job.add(converted, run.count, partial);
  }
}

}  // namespace

template <class T>
Status reduce(const Reduction<T>& job) {
  const int size = job.values.size();
  const int tiles = ceilDiv(size, kReductionTileSize);
  const int words = ceilDiv(job.partialBytes, sizeof(uint64_t));
  const int tilesAtOnce =
      std::clamp<int>(kMostPartialBytes / sizeof(uint64_t) / words, 1, std::max(tiles, 1));
  Scratch scratch;
  uint64_t* partials = nullptr;
  LANEWISE_TRY(scratch.take(int64_t{tilesAtOnce} * words, partials));
  const auto partialOf = [&](int tile) {
    return reinterpret_cast<std::byte*>(partials + (tile * words));
  };

  for (int first = 0; first < tiles; first += tilesAtOnce) {
    const int count = std::min(tilesAtOnce, tiles - first);
    std::fill_n(partials, count * words, 0);
    if (tiles == 1 && job.values.isResident() && job.values.dtype == kDTypeOf<T>) {
      // Tiling would be most of a small call.
      job.add(reinterpret_cast<const T*>(job.values.data), size, partialOf(0));
      job.merge(partialOf(0));
      break;
    }
    runTiles({
        .ports = std::array{&job.values},
        .inputs = 1,
        .tiles = count,
        .nanos = job.nanosPerElement * size * count / tiles,
        .workspaceBytes = job.values.dtype == kDTypeOf<T> ? 0 : job.convertedRunSize * sizeof(T),
        .locate = [&](int tile,
                      int /*port*/) { return runOf(first + tile, kReductionTileSize, size); },
        .compute = [&](const Tile& tile) { reduceTile(job, tile, partialOf(tile.index)); },
    });
    for (int tile = 0; tile < count; ++tile) job.merge(partialOf(tile));
  }
  return Status::kOk;
}

template Status reduce(const Reduction<float>&);
template Status reduce(const Reduction<double>&);

}  // namespace lanewise
