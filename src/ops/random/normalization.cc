#include "ops/random/normalization.h"

#include <array>
#include <cassert>
#include <limits>
#include <span>

#include "simd/exp.h"
#include "simd/mills.h"

namespace lanewise {
namespace {

template <class T>
constexpr auto kReciprocals = [] {
  std::array<T, 33> table{};
  for (size_t n = 1; n < table.size(); ++n) table[n] = T{1} / n;
  return table;
}();

// One bound of each distribution in a chunk. They are grouped as the nearer and the farther one,
// not the lower and the upper, because all the farther ones are often infinite and need no work.
template <class T>
struct Bounds {
  [[gnu::noinline]] HWY_FLATTEN void measure(std::span<const Normalized<T>> distributions) {
    const MillsRatio<T> millsRatio;
    const Exp<T> exp;
    const int vectors = static_cast<int>(distributions.size());
    std::array<typename MillsRatio<T>::Reduced, kChunkVectors> forMills;
    std::array<typename Exp<T>::Reduced, kChunkVectors> forExp;
    for (int i = 0; i < vectors; ++i) {
      const Pack<T>& depth = distributions[i].depth;
      forMills[i] = millsRatio.reduce(vectorOf<T>(depth + distance[i]));
      forExp[i] = exp.reduce(vectorOf<T>(logDecay<T>(depth, distance[i])));
    }
    for (int i = 0; i < vectors; ++i) mills[i] = packOf(millsRatio.finish(forMills[i]));
    for (int i = 0; i < vectors; ++i) density[i] = packOf(exp.finish(forExp[i]));
  }

  std::array<Pack<T>, kChunkVectors> distance;
  std::array<Pack<T>, kChunkVectors> density;
  std::array<Pack<T>, kChunkVectors> mills;
};

template <class T>
HWY_INLINE void locate(const Pack<T>& mean, const Pack<T>& stddev, const Pack<T>& min,
                       const Pack<T>& max, Normalized<T>& it) {
  const Pack<T> endless = constant<T, kEndless<T>>();
  const Pack<T> mode = lesser(greater(mean, min), max);
  it.shrink = Headroom<T>::of(greater(mean.abs(), mode.abs())).shrink;
  it.mode = mode * it.shrink;
  it.stddev = greater(stddev * it.shrink, constant<T, std::numeric_limits<T>::denorm_min()>());
  it.standardMode = it.inStddevs(it.mode - (mean * it.shrink));
  it.depth = it.standardMode.abs();
  it.lower.position = min * it.shrink;
  it.upper.position = max * it.shrink;
  it.lower.distance = lesser((it.mode - it.lower.position) / it.stddev, endless);
  it.upper.distance = lesser((it.upper.position - it.mode) / it.stddev, endless);
}

template <class T>
[[gnu::noinline]] void integrateNarrow(const NarrowRule& rule, Normalized<T>& it) {
  const auto massUpTo = [&](const Normalized<T>::Bound& bound) -> Pack<T> {
    return it.shareBetween(bound.position, it.mode) * meanDecay<T>(rule, it.depth, bound.distance);
  };
  it.mass = where(it.isNarrow, massUpTo(it.lower) + massUpTo(it.upper), it.mass);
}

}  // namespace

// The terms follow from the decay's differential equation.
template <class T>
[[gnu::noinline]] Pack<T> meanDecay(const NarrowRule& rule, const Pack<T>& depth,
                                    const Pack<T>& distance, int power) {
  assert(rule.terms + power < static_cast<int>(kReciprocals<T>.size()));
  const auto over = [](int n) { return packOf(splat(kReciprocals<T>[n])); };
  const Pack<T> slope = -depth * distance;
  const Pack<T> curvature = -distance.square();
  Pack<T> previous = filled<T>(0);
  Pack<T> term = filled<T>(1);
  Pack<T> rest = filled<T>(0);
  HWY_UNROLL(1)
  for (int n = 1; n < rule.terms; ++n) {
    const Pack<T> next = ((slope * term) + (curvature * previous)) * over(n);
    previous = term;
    term = next;
    rest += term * over(n + power + 1);
  }
  return over(power + 1) + rest;
}

template <class T>
[[gnu::noinline]] HWY_FLATTEN void Normalizer<T>::normalize(Chunk<T> chunk) {
  const auto [means, stddevs, minvals, maxvals] = distributions_.parameters;
  const int length = chunk.distinctVectors();
  const std::span distributions(normalized_.data(), length);

  Bounds<T> nearer;
  Bounds<T> farther;
  Pack<T> leastFarther = filled<T>(kEndless<T>);
  for (int i = 0; i < length; ++i) {
    Normalized<T>& it = normalized_[i];
    locate<T>(chunk.read(means, i), chunk.read(stddevs, i), chunk.read(minvals, i),
              chunk.read(maxvals, i), it);
    nearer.distance[i] = lesser(it.lower.distance, it.upper.distance);
    farther.distance[i] = greater(it.lower.distance, it.upper.distance);
    leastFarther = lesser(leastFarther, farther.distance[i]);
  }
  nearer.measure(distributions);
  const bool areOneSided = !any(isBelow(leastFarther, kEndless<T>));
  if (!areOneSided) farther.measure(distributions);

  const Bounds<T>& measured = areOneSided ? nearer : farther;
  const Pack<T> narrowLimit = filled<T>(rule_.limit);
  Condition<T> isNarrow = hn::MaskFalse(kTag<T>);
  for (int i = 0; i < length; ++i) {
    Normalized<T>& it = normalized_[i];
    const auto isFinite = isBelow(farther.distance[i], constant<T, kEndless<T>>());
    const Pack<T> density = where(isFinite, measured.density[i], 0);
    const Pack<T> mills = where(isFinite, measured.mills[i], 0);
    const auto isLowerNearer = isBelow(it.lower.distance, it.upper.distance);
    it.lower.density = where(isLowerNearer, nearer.density[i], density);
    it.upper.density = where(isLowerNearer, density, nearer.density[i]);
    it.lower.mills = where(isLowerNearer, nearer.mills[i], mills);
    it.upper.mills = where(isLowerNearer, mills, nearer.mills[i]);
    // The mode is the mean, or else the nearer bound.
    it.mills = where(isAbove(nearer.distance[i], 0), constant<T, kHalfMass>(), nearer.mills[i]);
    it.mass = (it.mills - (nearer.mills[i] * nearer.density[i])) + (it.mills - (mills * density));
    const Pack<T> width = nearer.distance[i] + farther.distance[i];
    it.isNarrow = isBelow(width * (it.depth + width), narrowLimit);
    isNarrow = hn::Or(isNarrow, it.isNarrow);
  }
  if (!any(isNarrow)) return;
  for (Normalized<T>& it : distributions) {
    if (any(it.isNarrow)) integrateNarrow(rule_, it);
  }
}

template Pack<float> meanDecay(const NarrowRule&, const Pack<float>&, const Pack<float>&, int);
template Pack<double> meanDecay(const NarrowRule&, const Pack<double>&, const Pack<double>&, int);
template class Normalizer<float>;
template class Normalizer<double>;

}  // namespace lanewise
