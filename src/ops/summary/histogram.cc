#include "ops/summary/histogram.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <new>

#include "base/arithmetic.h"
#include "base/function_ref.h"
#include "engine/operands.h"
#include "engine/tiles.h"
#include "simd/convert.h"

namespace lanewise {
namespace {

// Sums are split at multiples of this, whatever the threads, so it decides their last bits.
constexpr int kTileSize = 16 << 10;
constexpr double kRangeNanosPerElement = 0.1;
constexpr double kCountNanosPerElement = 0.6;

// One pass over the values. `measure` gets a tile of them as T, on any thread, and fills `bytes` of
// working space; `merge` then reads that, in order.
template <class T>
void scan(const Tensor& values, double nanosPerElement, size_t bytes,
          FunctionRef<void(const T* x, int count, std::byte* findings)> measure,
          FunctionRef<void(const std::byte* findings)> merge) {
  const bool converts = values.dtype != kDTypeOf<T>;
  const size_t convertedOffset = roundUp<size_t>(bytes, kCacheLine);
  runTiles({
      .ports = std::array{&values},
      .inputs = 1,
      .tiles = ceilDiv(values.size(), kTileSize),
      .nanos = nanosPerElement * values.size(),
      .workspaceBytes = convertedOffset + (converts ? kTileSize * sizeof(T) : 0),
      .locate = [&](int tile, int /*port*/) { return runOf(tile, kTileSize, values.size()); },
      .compute =
          [&](const Tile& tile) {
            const Window& window = tile.windows[0];
            std::byte* x = converts ? tile.workspace + convertedOffset : window.data;
            if (converts) convert(values.dtype, window.data, kDTypeOf<T>, x, window.count);
            measure(reinterpret_cast<const T*>(x), window.count, tile.workspace);
          },
      .commit = [&](const Tile& tile) { merge(tile.workspace); },
  });
}

template <class T>
ValueRange findRange(const Tensor& values) {
  ValueRange range;
  scan<T>(
      values, kRangeNanosPerElement, sizeof(ValueRange),
      [](const T* x, int count, std::byte* found) { new (found) ValueRange(rangeOf(x, count)); },
      [&](const std::byte* found) { range.include(*reinterpret_cast<const ValueRange*>(found)); });
  return range;
}

// A tile's findings are its Moments, and then its counters.
template <class T>
void fillBuckets(const Tensor& values, const Buckets& buckets, Histogram& histogram) {
  const int counters = buckets.count * kCountersPerBucket;
  scan<T>(
      values, kCountNanosPerElement, sizeof(Moments) + (counters * sizeof(uint32_t)),
      [&](const T* x, int count, std::byte* found) {
        auto* counts = reinterpret_cast<uint32_t*>(found + sizeof(Moments));
        std::fill_n(counts, counters, 0);
        new (found) Moments(countIntoBuckets(x, count, buckets, counts));
      },
      [&](const std::byte* found) {
        const auto& moments = *reinterpret_cast<const Moments*>(found);
        histogram.moments.sum += moments.sum;
        histogram.moments.sumOfSquares += moments.sumOfSquares;
        const auto* counts = reinterpret_cast<const uint32_t*>(found + sizeof(Moments));
        for (int i = 0; i < counters; ++i) histogram.counts[i / kCountersPerBucket] += counts[i];
      });
}

Status layOutBuckets(const Buckets& buckets, Scratch& scratch, Histogram& histogram) {
  double* numbers = nullptr;
  LANEWISE_TRY(scratch.take(2 * buckets.count, numbers));
  histogram.limits = {numbers, numbers + buckets.count};
  histogram.counts = {numbers + buckets.count, histogram.limits.size()};
  for (int bucket = 0; bucket < buckets.count; ++bucket) {
    histogram.limits[bucket] = buckets.limit(bucket);
    histogram.counts[bucket] = 0;
  }
  histogram.limits.back() = histogram.range.max;
  return Status::kOk;
}

}  // namespace

Status measureHistogram(const Tensor& values, int buckets, Scratch& scratch, Histogram& histogram) {
  DType dtype{};
  LANEWISE_TRY(promotedRealType({&values}, dtype));
  histogram = {};
  histogram.size = values.size();
  if (values.size() == 0) return Status::kOk;

  return withComputeType(dtype, [&]<class T>() {
    const ValueRange range = histogram.range = findRange<T>(values);
    if (!range.isFinite) return Status::kOk;
    const Buckets layout(range, range.min == range.max ? 1 : buckets);
    LANEWISE_TRY(layOutBuckets(layout, scratch, histogram));
    fillBuckets<T>(values, layout, histogram);
    return Status::kOk;
  });
}

}  // namespace lanewise
