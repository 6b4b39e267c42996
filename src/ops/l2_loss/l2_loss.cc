#include "lanewise/l2_loss.h"

#include <array>
#include <cstddef>

#include "base/arithmetic.h"
#include "base/scratch.h"
#include "engine/map.h"
#include "engine/operands.h"
#include "engine/tiles.h"
#include "ops/l2_loss/sum_of_squares.h"
#include "simd/arrays.h"
#include "simd/convert.h"

namespace lanewise {
namespace {

// Sums are split at multiples of this, whatever the threads, so it decides their last bits.
constexpr int kTileSize = 16 << 10;
constexpr double kNanosPerByte = 0.012;

template <class T>
double lossOfRun(DType dtype, const std::byte* data, int count) {
  if (dtype == kDTypeOf<T>) return halfSumOfSquares(reinterpret_cast<const T*>(data), count);

  // Converted a little at a time, so that the values stay in the first-level cache.
  constexpr int kBatch = 2048;
  alignas(kCacheLine) std::array<T, kBatch> values;
  CompensatedSum loss;
  for (int batch = 0; batch < ceilDiv(count, kBatch); ++batch) {
    const Region run = runOf(batch, kBatch, count);
    convert(dtype, data + (static_cast<ptrdiff_t>(run.first) * sizeOf(dtype)), kDTypeOf<T>,
            values.data(), run.count);
    loss.add(halfSumOfSquares(values.data(), run.count));
  }
  return loss.value();
}

}  // namespace

Status l2Loss(const Tensor& t, double& loss) {
  DType dtype{};
  LANEWISE_TRY(promotedRealType({&t}, dtype));
  const auto lossOf = withComputeType(dtype, []<class T>() { return lossOfRun<T>; });

  const int tiles = ceilDiv(t.size(), kTileSize);
  Scratch scratch;
  double* tileLosses = nullptr;
  LANEWISE_TRY(scratch.take(tiles, tileLosses));

  const int bytesOfWork = sizeOf(computeType(dtype)) * (t.dtype == computeType(dtype) ? 1 : 3);
  runTiles({
      .ports = std::array{&t},
      .inputs = 1,
      .tiles = tiles,
      .nanos = kNanosPerByte * bytesOfWork * t.size(),
      .locate = [&](int tile, int /*port*/) { return runOf(tile, kTileSize, t.size()); },
      .compute =
          [&](const Tile& tile) {
            tileLosses[tile.index] = lossOf(t.dtype, tile.windows[0].data, tile.windows[0].count);
          },
  });

  CompensatedSum total;
  for (int tile = 0; tile < tiles; ++tile) total.add(tileLosses[tile]);
  loss = total.value();
  return Status::kOk;
}

Status l2LossGrad(const Tensor& dy, const Tensor& t, Tensor& result) {
  DType dtype{};
  LANEWISE_TRY(promotedRealType({&dy, &t}, dtype));
  if (dy.size() != 1) return rangeError("dy has shape ", dy.shape, ", but must be a scalar");
  LANEWISE_TRY(openResult(dtype, t.shape, result));

  return withComputeType(dtype, [&]<class T>() {
    const T factor = readScalar<T>(dy);
    return mapElements({
        .computeType = kDTypeOf<T>,
        .shape = t.shape,
        .ports = std::array<const Tensor*, 2>{&t, &result},
        .inputs = 1,
        .nanosPerElement = 2 * kNanosPerByte * sizeof(T),
        .kernel =
            [&](const MapTile& tile) {
              arrayOf(tile.port<T>(1), tile.count) = factor * arrayOf(tile.port<T>(0), tile.count);
            },
    });
  });
}

}  // namespace lanewise
