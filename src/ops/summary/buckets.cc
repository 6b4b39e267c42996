#include "ops/summary/buckets.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "simd/vector.h"

namespace lanewise {
namespace {

constexpr int kGroup = kCountersPerBucket;
static_assert(kGroup == kLanes<uint32_t>);

// Loads two values as doubles.
template <class T>
HWY_INLINE Vec<double> loadDoubles(const T* x) {
  if constexpr (std::is_same_v<T, double>) {
    return load(x);
  } else {
    return hn::PromoteTo(kTag<double>, hn::LoadU(hn::Full64<float>(), x));
  }
}

// Finds the counters of a group of four values, and sums the values as they pass.
class BucketFinder {
 public:
  explicit BucketFinder(const Buckets& buckets)
      : scale_(splat(buckets.scale)),
        min_(splat(buckets.min)),
        width_(splat(buckets.width)),
        last_(splat<uint32_t>(buckets.count - 1)) {}

  template <class T>
  HWY_INLINE Vec<uint32_t> countersOf(const T* group) {
    const Vec<double> low = loadDoubles(group);
    const Vec<double> high = loadDoubles(group + kLanes<double>);
    sum_ += low + high;
    sumOfSquares_ += (low * low) + (high * high);
    // The greatest value goes to the last bucket. As the comparison is unsigned, so does any value
    // that the caller's other threads have moved out of range since `rangeOf`.
    const Vec<uint32_t> buckets =
        hn::Min(hn::ConcatEven(kTag<uint32_t>, bucketBits(high), bucketBits(low)), last_);
    return hn::ShiftLeft<2>(buckets) + lanes_;
  }

  Moments moments() const {
    return {hn::ReduceSum(kTag<double>, sum_), hn::ReduceSum(kTag<double>, sumOfSquares_)};
  }

 private:
  // Adding 2^52 leaves an integer in the low word, faster than a conversion would.
  HWY_INLINE Vec<uint32_t> bucketBits(Vec<double> x) const {
    return fromBits<uint32_t>(hn::Floor(((x * scale_) - min_) / width_) + magic_);
  }

  static constexpr double kMagic = 0x1p52;

  Vec<double> scale_;
  Vec<double> min_;
  Vec<double> width_;
  Vec<uint32_t> last_;
  Vec<double> magic_ = pinned(kMagic);
  Vec<uint32_t> lanes_ = hn::Iota(kTag<uint32_t>, 0);
  Vec<double> sum_ = splat(0.0);
  Vec<double> sumOfSquares_ = splat(0.0);
};

// Keeps a bucket's width from overflowing, or from losing digits as a subnormal number.
double scaleFor(double span) {
  if (span == kInfinity<double>) return 0.25;
  return span > 0 && span < 0x1p-900 ? 0x1p100 : 1;
}

}  // namespace

template <class T>
[[gnu::noinline]] ValueRange rangeOf(const T* x, int count) {
  const Vec<T> first = splat(x[0]);
  Vec<T> min = first;
  Vec<T> max = first;
  Vec<T> nonFinite = splat<T>(0);  // gathers the bits of x - x, which is 0 only if x is finite
  const auto include = [&](Vec<T> a, Vec<T> b) {
    min = hn::Min(min, hn::Min(a, b));
    max = hn::Max(max, hn::Max(a, b));
    nonFinite = hn::Or3(nonFinite, hn::Sub(a, a), hn::Sub(b, b));
  };

  int i = 0;
  for (; i + (2 * kLanes<T>) <= count; i += 2 * kLanes<T>) {
    include(load(x + i), load(x + i + kLanes<T>));
  }
  for (; i < count; ++i) include(splat(x[i]), first);
  return {hn::ReduceMin(kTag<T>, min), hn::ReduceMax(kTag<T>, max),
          hn::AllTrue(kTag<T>, nonFinite == splat<T>(0))};
}

Buckets::Buckets(const ValueRange& range, int count)
    : count(count),
      scale(scaleFor(range.max - range.min)),
      min(range.min * scale),
      width(((range.max * scale) - min) / count) {}

template <class T>
[[gnu::noinline]] Moments countIntoBuckets(const T* x, int count, const Buckets& buckets,
                                           uint32_t* counters) {
  BucketFinder finder(buckets);
  const T* const end = x + count;
  for (; end - x >= kGroup; x += kGroup) {
    const Vec<uint32_t> indices = finder.countersOf(x);
    for (int lane = 0; lane < kGroup; ++lane) ++counters[hn::ExtractLane(indices, lane)];
  }

  // The last group is padded with zeros, which add nothing to the sums and are not counted.
  std::array<T, kGroup> rest{};
  std::copy(x, end, rest.begin());
  const Vec<uint32_t> indices = finder.countersOf(rest.data());
  for (int lane = 0; lane < end - x; ++lane) ++counters[hn::ExtractLane(indices, lane)];
  return finder.moments();
}

template ValueRange rangeOf(const float*, int);
template ValueRange rangeOf(const double*, int);
template Moments countIntoBuckets(const float*, int, const Buckets&, uint32_t*);
template Moments countIntoBuckets(const double*, int, const Buckets&, uint32_t*);

}  // namespace lanewise
