#include "ops/summary/histogram.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <new>

#include "base/function_ref.h"
#include "engine/operands.h"
#include "engine/reduce.h"

namespace lanewise {
namespace {

constexpr double kRangeNanosPerElement = 0.1;
constexpr double kCountNanosPerElement = 0.6;

// Calls `add` on the finite values of `x`, some at a time.
template <class T>
[[gnu::noinline]] void forFiniteValues(const T* x, int count,
                                       FunctionRef<void(const T*, int)> add) {
  std::array<T, 256> kept;
  for (const T* const end = x + count; x < end;) {
    int size = 0;
    for (; x < end && size < std::ssize(kept); ++x) {
      kept[size] = *x;
      size += std::isfinite(*x) ? 1 : 0;
    }
    if (size > 0) add(kept.data(), size);
  }
}

struct FiniteValues {
  ValueRange range;
  int count = 0;

  void include(const ValueRange& bounds, int size) {
    range.include(bounds);
    count += size;
  }
};

// The first pass: the range of the finite values, and how many there are.
template <class T>
Status findFiniteValues(const Tensor& values, FiniteValues& total) {
  return reduce<T>({
      .values = values,
      .nanosPerElement = kRangeNanosPerElement,
      .partialBytes = sizeof(FiniteValues),
      .add =
          [](const T* x, int count, std::byte* partial) {
            auto* found = new (partial) FiniteValues{rangeOf(x, count), count};
            if (found->range.isFinite) return;
            *found = {};
            forFiniteValues<T>(x, count, [&](const T* finite, int size) {
              found->include(rangeOf(finite, size), size);
            });
          },
      .merge =
          [&](const std::byte* partial) {
            const auto& found = *reinterpret_cast<const FiniteValues*>(partial);
            total.include(found.range, found.count);
          },
  });
}

// The second pass. A tile's partial result is its Moments, and then its counters.
template <class T>
Status fillBuckets(const Tensor& values, const Buckets& buckets, Histogram& histogram) {
  const int counters = buckets.count * kCountersPerBucket;
  const bool areAllFinite = histogram.size == values.size();
  return reduce<T>({
      .values = values,
      .nanosPerElement = kCountNanosPerElement,
      .partialBytes = sizeof(Moments) + (counters * sizeof(uint32_t)),
      .add =
          [&](const T* x, int count, std::byte* partial) {
            auto& moments = *reinterpret_cast<Moments*>(partial);
            auto* counts = reinterpret_cast<uint32_t*>(partial + sizeof(Moments));
            const auto add = [&](const T* finite, int size) {
              moments.add(countIntoBuckets(finite, size, buckets, counts));
            };
            areAllFinite ? add(x, count) : forFiniteValues<T>(x, count, add);
          },
      .merge =
          [&](const std::byte* partial) {
            histogram.moments.add(*reinterpret_cast<const Moments*>(partial));
            const auto* counts = reinterpret_cast<const uint32_t*>(partial + sizeof(Moments));
            for (int i = 0; i < counters; ++i)
              histogram.counts[i / kCountersPerBucket] += counts[i];
          },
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
  return withComputeType(dtype, [&]<class T>() {
    FiniteValues finite;
    LANEWISE_TRY(findFiniteValues<T>(values, finite));
    if (finite.count == 0) return Status::kOk;
    histogram.range = finite.range;
    histogram.size = finite.count;
    const Buckets layout(finite.range, finite.range.min == finite.range.max ? 1 : buckets);
    LANEWISE_TRY(layOutBuckets(layout, scratch, histogram));
    return fillBuckets<T>(values, layout, histogram);
  });
}

}  // namespace lanewise
