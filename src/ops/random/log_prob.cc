#include "ops/random/log_prob.h"

#include <array>

#include "simd/log.h"
#include "simd/pack.h"

namespace lanewise {
namespace {

using P = Pack<double>;
using Distribution = Normalized<double>;

// From here on, the mean offset is too small beside the depth to be had as their difference.
constexpr double kFarMode = 12;

// Narrower dtypes compare in float32, where an x that was clamped to a bound still equals it.
class Support {
 public:
  Support(DType dtype, const ParameterArrays<const double>& parameters)
      : minvals_(parameters.minvals),
        maxvals_(parameters.maxvals),
        comparesFloats_(dtype != DType::kFloat64) {}

  // False for NaN.
  HWY_INLINE Condition<double> excludes(const P& x, Chunk<double> chunk, int vector) const {
    const Vec<double> value = rounded(x);
    return hn::Or(
        value<rounded(chunk.read(minvals_, vector)), value> rounded(chunk.read(maxvals_, vector)));
  }

 private:
  HWY_INLINE Vec<double> rounded(const P& x) const {
    if (!comparesFloats_) return vectorOf<double>(x);
    return hn::PromoteTo(kTag<double>, hn::DemoteTo(hn::Full64<float>(), vectorOf<double>(x)));
  }

  const double* minvals_;
  const double* maxvals_;
  bool comparesFloats_;
};

// x in stddevs from the mode. It is NaN if x is, whatever the bounds made of that.
HWY_INLINE P offsetOf(const P& x, const Distribution& it) {
  return where(hn::IsNaN(vectorOf<double>(x)), x, it.inStddevs(it.positionOf(x) - it.mode));
}

// ln of the mass in the units of x, for when that overflows or underflows.
[[gnu::cold, gnu::noinline]] P logOfExtremeMass(const Distribution& it) {
  const Log<double> log;
  P sum = filled<double>(0);
  HWY_UNROLL(1)
  for (const P& factor : {it.mass, it.unit(), P(it.shrink.inverse())}) sum += apply(log, factor);
  return sum;
}

// The mean of the offset from the mode, and of its square.
struct Moments {
  P first;
  P second;
};

// How far beyond x >= kFarMode the normal's tail lies on average, by Laplace's continued fraction.
// Ten levels are within 1e-15 of it.
[[gnu::noinline]] P meanExcess(const P& x) {
  P fraction = filled<double>(0);
  HWY_UNROLL(1)
  for (int level = 11; level > 0; --level) fraction = filled<double>(level) / (x + fraction);
  return fraction;
}

// The whole tail beyond the mode, less the part that the farther bound cuts off.
[[gnu::noinline]] P farMeanOffset(const Distribution& it) {
  const auto isLow = isBelow(it.standardMode, 0);
  const P width = it.lower.distance + it.upper.distance;
  const P cutOff = where(isLow, it.lower.tail(), it.upper.tail()) / it.mass;
  const P distance = (meanExcess(it.depth) * (it.mills / it.mass)) -
                     (cutOff * (width + meanExcess(it.depth + width)));
  return where(isLow, -distance, distance);
}

[[gnu::noinline]] Moments narrowMoments(const Distribution& it) {
  const auto momentsUpTo = [&](const Distribution::Bound& bound) {
    const P weight = it.shareBetween(bound.position, it.mode) / it.mass * bound.distance;
    return Moments{
        weight * meanDecay(kDistributionRule, it.depth, bound.distance, 1),
        weight * meanDecay(kDistributionRule, it.depth, bound.distance, 2) * bound.distance};
  };
  const Moments below = momentsUpTo(it.lower);
  const Moments above = momentsUpTo(it.upper);
  return {above.first - below.first, above.second + below.second};
}

// Integration by parts leaves only terms at the bounds.
HWY_INLINE Moments momentsOf(const Distribution& it) {
  const P atLower = it.lower.density / it.mass;
  const P atUpper = it.upper.density / it.mass;
  P first = (atLower - atUpper) - it.standardMode;
  if (const auto isFar = isAbove(it.depth, kFarMode); HWY_UNLIKELY(any(isFar))) {
    first = where(isFar, farMeanOffset(it), first);
  }
  const P second = filled<double>(1) - (it.standardMode * first) - (it.lower.distance * atLower) -
                   (it.upper.distance * atUpper);
  if (HWY_LIKELY(!any(it.isNarrow))) return {first, second};
  const Moments narrow = narrowMoments(it);
  return {where(it.isNarrow, narrow.first, first), where(it.isNarrow, narrow.second, second)};
}

}  // namespace

HWY_FLATTEN void logProbs(DType dtype, int count, const double* x,
                          const Distributions<double>& distributions, double* out) {
  const Support support(dtype, distributions.parameters);
  const Log<double> log;
  std::array<P, kChunkVectors> logMass;
  Normalizer(distributions, kDistributionRule).forEachChunk(count, [&](Chunk<double> chunk) {
    const int vectors = chunk.vectors();
    const int masses = chunk.distinctVectors();
    std::array<Log<double>::Reduced, kChunkVectors> reduced;
    std::array<Condition<double>, kChunkVectors> isUsual;
    for (int i = 0; i < masses; ++i) {
      const Vec<double> mass = vectorOf<double>(chunk[i].mass * chunk[i].unit());
      isUsual[i] = hn::And(log.isUsual(mass), isAbove(chunk[i].shrink, constant<double, 0.5>()));
      reduced[i] = log.reduce(mass);
    }
    for (int i = 0; i < masses; ++i) {
      logMass[i] = packOf(log.finish(reduced[i]));
      if (HWY_LIKELY(hn::AllTrue(kTag<double>, isUsual[i]))) continue;
      logMass[i] = where(isUsual[i], logMass[i], logOfExtremeMass(chunk[i]));
    }
    for (int i = 0; i < vectors; ++i) {
      const P value = chunk.read(x, i);
      const P inside = logDecay<double>(chunk[i].depth, offsetOf(value, chunk[i]).abs()) -
                       logMass[i * chunk.step];
      chunk.write(
          where(support.excludes(value, chunk, i), constant<double, -kInfinity<double>>(), inside),
          out, i);
    }
  });
}

// With z in stddevs from the mean, the derivatives by x, the mean and the stddev are -z, z - E[z]
// and z^2 - E[z^2], each over the stddev. Those by the bounds are the densities there.
HWY_FLATTEN void logProbGradients(DType dtype, int count, const double* dy, const double* x,
                                  const Distributions<double>& distributions, double* byX,
                                  const ParameterArrays<double>& byParameters) {
  const Support support(dtype, distributions.parameters);
  const std::array results{byX, byParameters.means, byParameters.stddevs, byParameters.minvals,
                           byParameters.maxvals};
  Normalizer(distributions, kDistributionRule).forEachChunk(count, [&](Chunk<double> chunk) {
    Moments moments{P::Zero(), P::Zero()};
    for (int i = 0; i < chunk.vectors(); ++i) {
      const Distribution& it = chunk[i];
      if (i == 0 || chunk.step > 0) moments = momentsOf(it);
      const P value = chunk.read(x, i);
      const auto isOutside =
          hn::Or(support.excludes(value, chunk, i), hn::IsInf(vectorOf<double>(value)));
      const P offset = offsetOf(value, it);
      const P centered = offset - moments.first;
      const P spread = (it.standardMode * (centered + centered)) + offset.square() - moments.second;
      const P mass = where(hn::IsNaN(vectorOf<double>(value)), value, it.mass);
      const std::array<P, results.size()> derivatives{
          -(it.standardMode + offset) / it.stddev, centered / it.stddev, spread / it.stddev,
          it.lower.density / mass / it.unit(), -it.upper.density / mass / it.unit()};
      const P factor = chunk.read(dy, i) * it.shrink;
      HWY_UNROLL(1)
      for (size_t k = 0; k < results.size(); ++k) {
        chunk.write(where(isOutside, 0, factor * derivatives[k]), results[k], i);
      }
    }
  });
}

}  // namespace lanewise
