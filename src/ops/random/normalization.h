#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "base/arithmetic.h"
#include "ops/random/parameter_arrays.h"
#include "simd/pack.h"

// The shape and the mass of truncated normal distributions, which their density, their quantiles
// and the gradient of their samples all start from.
//
// So that nothing underflows in a far tail, distances are in stddevs from the *mode*, the point of
// the interval that is nearest the mean. Densities and masses are relative to the density there.
namespace lanewise {

// sqrt(pi / 2): the Mills ratio at 0, which is half the mass of a normal that has no bounds.
inline constexpr double kHalfMass = 1.2533141373155003;

// Stands for an infinite distance, but gives 0 times a density of 0.
template <class T>
inline constexpr T kEndless = std::numeric_limits<T>::max() / 8;

// ln of the density `distance` beyond a point that is `depth` from the mean, over that at the
// point.
template <class T>
HWY_INLINE Pack<T> logDecay(const Pack<T>& depth, const Pack<T>& distance) {
  return distance * ((distance * constant<T, -0.5>()) - depth);
}

// An interval is *narrow* if its density varies little: if width (depth + width) is below `limit`.
// The difference of two tails would cancel there, so its mass comes from `terms` of a Taylor
// series. A higher limit buys the last bits with time.
struct NarrowRule {
  double limit;
  int terms;
};

// For densities and quantiles: it keeps a mass within 1e-14.
inline constexpr NarrowRule kDistributionRule{.limit = 0.125, .terms = 16};

// The mean of s^power exp(logDecay(depth, s distance)) over s in [0, 1], within a narrow interval.
template <class T>
Pack<T> meanDecay(const NarrowRule& rule, const Pack<T>& depth, const Pack<T>& distance,
                  int power = 0);

// One vector of distributions.
template <class T>
struct Normalized {
  using P = Pack<T>;

  struct Bound {
    P position;
    P distance;
    P density;
    P mills;

    // The mass that the bound cuts off.
    HWY_INLINE P tail() const { return mills * density; }
  };

  HWY_INLINE P inStddevs(const P& length) const {
    return greater(lesser(length / stddev, constant<T, kEndless<T>>()),
                   constant<T, -kEndless<T>>());
  }

  // The position of x, or of the bound that it lies beyond.
  HWY_INLINE P positionOf(const P& x) const {
    return lesser(greater(x * shrink, lower.position), upper.position);
  }

  HWY_INLINE P extent() const { return upper.position - lower.position; }

  // The share of the interval that lies between two positions.
  HWY_INLINE P shareBetween(const P& x, const P& y) const {
    return where(isAbove(extent(), 0), (x - y).abs() / extent(), 0.5);
  }

  // The length that `mass` is measured in. A narrow interval's own may be too small to hold in
  // stddevs.
  HWY_INLINE P unit() const { return where(isNarrow, extent(), stddev); }

  P shrink;  // Positions, the mode and the stddev are multiplied by this, for Headroom.
  P mode;
  P stddev;
  P standardMode;  // in stddevs from the mean
  P depth;         // its magnitude
  P mills;         // at the mode
  Bound lower;
  Bound upper;
  Condition<T> isNarrow;
  P mass;
};

// Kernels take this many vectors at a time, which stay in the nearest cache, through several short
// loops. A processor overlaps the iterations of those, but not of one loop over a long formula.
inline constexpr int kChunkVectors = 32;

template <class T>
struct Distributions {
  ParameterArrays<const T> parameters;
  bool areAllSame;  // Each parameter has one value throughout.
};

// Some of a kernel's elements, and their distributions. Loops take it by value, since stores
// would make them read it again.
template <class T>
struct Chunk {
  static constexpr int kSize = kChunkVectors * kLanes<T>;

  int vectors() const { return ceilDiv(count, kLanes<T>); }
  int distinctVectors() const { return step == 0 ? 1 : vectors(); }

  // One of the chunk's vectors, in an array of all the elements.
  HWY_INLINE Pack<T> read(const T* array, int vector) const {
    const int at = vector * kLanes<T>;
    return loadPack(array + first + at, count - at);
  }

  HWY_INLINE void write(const Pack<T>& values, T* array, int vector) const {
    const int at = vector * kLanes<T>;
    storePack(values, array + first + at, count - at);
  }

  HWY_INLINE const Normalized<T>& operator[](int vector) const { return normalized[vector * step]; }

  const Normalized<T>* normalized;
  int step;  // 0 if the distributions are all the same
  int first;
  int count;
};

// Goes through the elements a chunk at a time, and normalizes the distributions of each.
template <class T>
class Normalizer {
 public:
  Normalizer(const Distributions<T>& distributions, const NarrowRule& rule)
      : distributions_(distributions), rule_(rule) {}

  HWY_INLINE void forEachChunk(int count, const auto& visit) {
    const int step = distributions_.areAllSame ? 0 : 1;
    for (int first = 0; first < count; first += Chunk<T>::kSize) {
      const Chunk<T> chunk{normalized_.data(), step, first,
                           std::min(count - first, Chunk<T>::kSize)};
      if (first == 0 || step > 0) normalize(chunk);
      visit(chunk);
    }
  }

 private:
  void normalize(Chunk<T> chunk);

  Distributions<T> distributions_;
  NarrowRule rule_;
  std::array<Normalized<T>, kChunkVectors> normalized_;
};

}  // namespace lanewise
