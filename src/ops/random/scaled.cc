#include "ops/random/scaled.h"

#include <algorithm>
#include <array>

#include "base/arithmetic.h"
#include "ops/random/variates.h"
#include "simd/pack.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// Calls use(variates, offset, count) for chunks of the run that stay in the nearest cache.
template <class T, class Use>
HWY_INLINE void forEachChunk(Variate variate, const Philox& philox, const Region& run,
                             const Use& use) {
  constexpr int kBlocks = 256;
  alignas(kCacheLine) std::array<T, (kBlocks + Philox::kBlocksAtOnce) * kLanes<T>> variates;
  for (int done = 0; done < run.count;) {
    const int first = run.first + done;
    const int skipped = first % kLanes<T>;
    const int count = std::min(run.count - done, (kBlocks * kLanes<T>)-skipped);
    const int blocks = ceilDiv(skipped + count, kLanes<T>);
    Variates<T>::uniforms(philox, first / kLanes<T>, blocks, variates.data());
    if (variate == Variate::kNormal) Variates<T>::normals(variates.data(), blocks, variates.data());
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

template <class T>
HWY_INLINE Vec<T> placeUniform(Vec<T> u, Vec<T> low, Vec<T> high, Vec<T> least, Vec<T> most) {
  const auto place = [u](Vec<T> min, Vec<T> max) { return (u * (max - min)) + min; };
  const Vec<T> sample = hn::Min(hn::Max(withoutOverflow<T>(place, low, high), least), most);
  return hn::IfThenElse(most < least, low, sample);
}

}  // namespace

template <class T>
HWY_FLATTEN void ScaledVariates<T>::uniform(const Philox& philox, const Region& run,
                                            const T* minval, const T* maxval, const T* lowest,
                                            const T* highest, T* out) {
  // GCC cannot inline the function itself through a reference.
  const auto place = [](auto... operands) { return placeUniform<T>(operands...); };
  forEachChunk<T>(Variate::kUniform, philox, run, [&](const T* uniforms, int at, int count) {
    transform(count, out + at, place, uniforms, minval + at, maxval + at, lowest + at,
              highest + at);
  });
}

template <class T>
HWY_FLATTEN void ScaledVariates<T>::uniform(const Philox& philox, const Region& run,
                                            const std::array<T, 4>& bounds, T* out) {
  const auto [minval, maxval, lowest, highest] = bounds;
  const auto place = [low = splat(minval), high = splat(maxval), least = splat(lowest),
                      most = splat(highest)](Vec<T> u) {
    return placeUniform<T>(u, low, high, least, most);
  };
  forEachChunk<T>(Variate::kUniform, philox, run, [&](const T* uniforms, int at, int count) {
    transform(count, out + at, place, uniforms);
  });
}

template <class T>
HWY_FLATTEN void ScaledVariates<T>::normal(const Philox& philox, const Region& run, const T* mean,
                                           const T* stddev, T* out) {
  const auto scale = [](Vec<T> z, Vec<T> means, Vec<T> stddevs) {
    const auto place = [z](Vec<T> center, Vec<T> spread) { return (z * spread) + center; };
    return withoutOverflow<T>(place, means, stddevs);
  };
  forEachChunk<T>(Variate::kNormal, philox, run, [&](const T* normals, int at, int count) {
    transform(count, out + at, scale, normals, mean + at, stddev + at);
  });
}

// A sample is (1 - u) minval + u maxval, or mean + z stddev.
template <class T>
void ScaledVariates<T>::gradients(Variate variate, const Philox& philox, const Region& run,
                                  const T* dy, T* byFirst, T* bySecond) {
  const Pack<T> slope = filled<T>(variate == Variate::kUniform ? -1 : 0);
  forEachChunk<T>(variate, philox, run, [&](const T* variates, int at, int count) {
    for (int i = 0; i < count; i += kLanes<T>) {
      const Pack<T> t = loadPack(variates + i, count - i);
      const Pack<T> factor = loadPack(dy + at + i, count - i);
      storePack(factor * (filled<T>(1) + (slope * t)), byFirst + at + i, count - i);
      storePack(factor * t, bySecond + at + i, count - i);
    }
  });
}

template struct ScaledVariates<float>;
template struct ScaledVariates<double>;

}  // namespace lanewise
