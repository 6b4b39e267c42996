#include "ops/random/scaled.h"

#include <algorithm>
#include <array>

#include "base/arithmetic.h"
#include "ops/random/variates.h"
#include "simd/pack.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// Calls use(variates, offset, count) for runs of the tile that stay in the nearest cache.
template <class T, class Use>
HWY_INLINE void forEachBatch(const Philox& philox, const MapTile& tile, bool isNormal,
                             const Use& use) {
  constexpr int kBlocks = 256;
  alignas(kCacheLine) std::array<T, (kBlocks + Philox::kBatch) * kLanes<T>> variates;
  for (int done = 0; done < tile.count;) {
    const int first = tile.first + done;
    const int skipped = first % kLanes<T>;
    const int count = std::min(tile.count - done, (kBlocks * kLanes<T>)-skipped);
    const int blocks = ceilDiv(skipped + count, kLanes<T>);
    Variates<T>::uniforms(philox, first / kLanes<T>, blocks, variates.data());
    if (isNormal) Variates<T>::normals(variates.data(), blocks, variates.data());
    use(variates.data() + skipped, done, count);
    done += count;
  }
}

// formula(p, q), which is linear in both. Where it overflows, a part of it may be all that does.
template <class T, class Formula>
HWY_INLINE Vec<T> withoutOverflow(const Formula& formula, Vec<T> p, Vec<T> q) {
  const Vec<T> usual = formula(p, q);
  const auto isFinite = hn::Abs(usual) < hn::Inf(kTag<T>);
  if (HWY_LIKELY(hn::AllTrue(kTag<T>, isFinite))) return usual;
  const Vec<T> headroom = splat<T>(kHeadroom);
  return hn::IfThenElse(isFinite, usual, formula(p / headroom, q / headroom) * headroom);
}

}  // namespace

template <class T>
HWY_FLATTEN void ScaledVariates<T>::uniform(const Philox& philox, const MapTile& tile) {
  const auto scale = [](Vec<T> u, Vec<T> minval, Vec<T> maxval, Vec<T> lowest, Vec<T> highest) {
    const auto place = [u](Vec<T> min, Vec<T> max) { return (u * (max - min)) + min; };
    return hn::Min(hn::Max(withoutOverflow<T>(place, minval, maxval), lowest), highest);
  };
  forEachBatch<T>(philox, tile, false, [&](const T* uniforms, int at, int count) {
    transform(count, tile.port<T>(4) + at, scale, uniforms, tile.port<T>(0) + at,
              tile.port<T>(1) + at, tile.port<T>(2) + at, tile.port<T>(3) + at);
  });
}

template <class T>
HWY_FLATTEN void ScaledVariates<T>::normal(const Philox& philox, const MapTile& tile) {
  const auto scale = [](Vec<T> z, Vec<T> means, Vec<T> stddevs) {
    const auto place = [z](Vec<T> mean, Vec<T> stddev) { return (z * stddev) + mean; };
    return withoutOverflow<T>(place, means, stddevs);
  };
  forEachBatch<T>(philox, tile, true, [&](const T* normals, int at, int count) {
    transform(count, tile.port<T>(2) + at, scale, normals, tile.port<T>(0) + at,
              tile.port<T>(1) + at);
  });
}

template struct ScaledVariates<float>;
template struct ScaledVariates<double>;

}  // namespace lanewise
