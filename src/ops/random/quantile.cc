#include "ops/random/quantile.h"

#include <algorithm>
#include <array>
#include <limits>

#include "ops/random/bounds.h"
#include "ops/random/log_prob.h"
#include "ops/random/sample_gradient.h"
#include "simd/exp.h"
#include "simd/log.h"
#include "simd/mills.h"
#include "simd/normal_quantile.h"
#include "simd/pack.h"

// A quantile splits the whole normal into two tails: each is what a bound cuts off, and a share of
// the interval's mass. The smaller one keeps its digits, and the normal's own quantile function
// inverts it. Far tails and narrow intervals take Newton's method instead.
namespace lanewise {
namespace {

using P = Pack<double>;
using Distribution = Normalized<double>;

// From here on, the distance from the mode is too small beside the depth to be had as a difference.
constexpr double kFarMode = 5;
// Either use of Newton's method starts within 0.25, and is within 1e-14 after this many steps.
constexpr int kNewtonSteps = 3;

[[gnu::noinline]] P logOf(const P& x) { return apply(Log<double>(), x); }
[[gnu::noinline]] P expOf(const P& x) { return apply(Exp<double>(), x); }
[[gnu::noinline]] P millsOf(const P& x) { return apply(MillsRatio<double>(), x); }

// ln of the normal's mass beyond a quantile, over the interval's. Both its parts may underflow.
[[gnu::noinline]] P logTail(const Distribution& it, const Distribution::Bound& bound,
                            const P& share) {
  const P cutOff = logOf(bound.mills / it.mass) + logDecay<double>(it.depth, bound.distance);
  const P inside = logOf(share);
  return greater(cutOff, inside) + logOf(filled<double>(1) + expOf(-(cutOff - inside).abs()));
}

// Solves logDecay(depth, d) + ln mills(depth + d) = ln tail for the distance d from the mode.
[[gnu::noinline]] P farPosition(const Distribution& it, const P& u) {
  const P below = logTail(it, it.lower, u);
  const P above = logTail(it, it.upper, filled<double>(1) - u);
  const P tail = lesser(below, above);

  // The root if the Mills ratio were constant.
  const P drop = greater(logOf(it.mills / it.mass) - tail, 0);
  const P z = where(isAbove(it.depth, 0x1p40), it.depth, (it.depth.square() + drop + drop).sqrt());
  P distance = (drop + drop) / (it.depth + z);
  HWY_UNROLL(1)
  for (int step = 0; step < kNewtonSteps; ++step) {
    const P mills = millsOf(it.depth + distance);
    distance += mills * ((logDecay<double>(it.depth, distance) - tail) + logOf(mills / it.mass));
  }
  return it.mode + (where(isBelow(below, above), -distance, distance) * it.stddev);
}

// Solves for the share of the interval that lies below the quantile, which is close to u.
[[gnu::noinline]] P narrowPosition(const Distribution& it, const P& u) {
  const P start = it.standardMode - it.lower.distance;
  const P width = it.lower.distance + it.upper.distance;
  const P wanted = u * meanDecay(kDistributionRule, start, width);
  P share = u;
  HWY_UNROLL(1)
  for (int step = 0; step < kNewtonSteps; ++step) {
    const P distance = share * width;
    const P mass = share * meanDecay(kDistributionRule, start, distance);
    share -= (mass - wanted) / expOf(logDecay<double>(start, distance));
  }
  return it.lower.position + (share * it.extent());
}

using Positions = std::array<P, kChunkVectors>;

[[gnu::noinline]] HWY_FLATTEN void findPositions(Chunk<double> chunk, const double* u,
                                                 Positions& positions) {
  const int vectors = chunk.vectors();
  const Log<double> log;
  std::array<Log<double>::Reduced, kChunkVectors> forLog;
  std::array<P, kChunkVectors> signedStddev;
  for (int i = 0; i < vectors; ++i) {
    const Distribution& it = chunk[i];
    const P share = chunk.read(u, i);
    const P below = it.lower.tail() + (share * it.mass);
    const P above = it.upper.tail() + ((constant<double, 1>() - share) * it.mass);
    signedStddev[i] = where(isBelow(below, above), -it.stddev, it.stddev);
    forLog[i] =
        log.reduce(vectorOf<double>(lesser(below, above) * constant<double, 1 / kHalfMass>()));
  }

  const NormalQuantile normalQuantile;
  std::array<Vec<double>, kChunkVectors> forQuantile;
  std::array<Condition<double>, kChunkVectors> isFar;
  Condition<double> needsNewton = hn::MaskFalse(kTag<double>);
  for (int i = 0; i < vectors; ++i) {
    const P& depth = chunk[i].depth;
    const P drop = (depth.square() * constant<double, 0.5>()) - packOf(log.finish(forLog[i]));
    forQuantile[i] = normalQuantile.reduce(vectorOf<double>(drop));
    isFar[i] = hn::Or(isAbove(drop, constant<double, NormalQuantile::kLargest>()),
                      isAbove(depth, constant<double, kFarMode>()));
    needsNewton = hn::Or(needsNewton, hn::Or(isFar[i], chunk[i].isNarrow));
  }
  for (int i = 0; i < vectors; ++i) {
    const P distance = packOf(normalQuantile.finish(forQuantile[i])) - chunk[i].depth;
    positions[i] = chunk[i].mode + (distance * signedStddev[i]);
  }

  if (!any(needsNewton)) return;
  for (int i = 0; i < vectors; ++i) {
    const Distribution& it = chunk[i];
    const P share = chunk.read(u, i);
    if (any(hn::AndNot(it.isNarrow, isFar[i]))) {
      positions[i] = where(isFar[i], farPosition(it, share), positions[i]);
    }
    if (any(it.isNarrow))
      positions[i] = where(it.isNarrow, narrowPosition(it, share), positions[i]);
  }
}

// For a u that is not between 0 and 1.
[[gnu::cold, gnu::noinline]] P atEnds(const P& u, const P& lowest, const P& highest) {
  const Vec<double> share = vectorOf<double>(u);
  return where(share == splat(0.0), lowest,
               where(share == splat(1.0), highest, std::numeric_limits<double>::quiet_NaN()));
}

}  // namespace

HWY_FLATTEN void quantiles(DType dtype, int count, const double* u,
                           const Distributions<double>& distributions, double* out) {
  const Rounding rounding(dtype);
  const double* minvals = distributions.parameters.minvals;
  const double* maxvals = distributions.parameters.maxvals;
  Positions positions;
  Normalizer(distributions, kDistributionRule).forEachChunk(count, [&](Chunk<double> chunk) {
    findPositions(chunk, u, positions);
    for (int i = 0; i < chunk.vectors(); ++i) {
      const P share = chunk.read(u, i);
      const P min = chunk.read(minvals, i);
      const P max = chunk.read(maxvals, i);
      const P lowest = packOf(rounding.up(vectorOf<double>(min)));
      const P highest = packOf(rounding.down(vectorOf<double>(max)));
      P x = lesser(greater(positions[i] / chunk[i].shrink, lowest), highest);
      const auto isBetween = hn::And(isAbove(share, 0), isBelow(share, constant<double, 1>()));
      if (HWY_UNLIKELY(!hn::AllTrue(kTag<double>, isBetween))) {
        const P ends = atEnds(share, where(hn::IsInf(vectorOf<double>(min)), min, lowest),
                              where(hn::IsInf(vectorOf<double>(max)), max, highest));
        x = where(isBetween, x, ends);
      }
      chunk.write(x, out, i);
    }
  });
}

// A quantile moves with the parameters as a sample does, and with u as 1 over its density.
void quantileGradients(DType /*dtype*/, int count, const double* dy, const double* u,
                       const Distributions<double>& distributions, double* byU,
                       const ParameterArrays<double>& byParameters) {
  constexpr int kStep = 512;
  for (int first = 0; first < count; first += kStep) {
    const int length = std::min(count - first, kStep);
    const Distributions<double> part{distributions.parameters.from(first),
                                     distributions.areAllSame};
    std::array<double, kStep> x;
    std::array<double, kStep> logDensity;
    std::array<double, kStep> factor;
    quantiles(DType::kFloat64, length, u + first, part, x.data());
    logProbs(DType::kFloat64, length, x.data(), part, logDensity.data());
    // An infinite quantile does not move.
    const auto factorOf = [](Vec<double> x, Vec<double> dy) {
      return hn::IfThenElse(hn::IsNaN(x), x, hn::IfThenZeroElse(hn::IsInf(x), dy));
    };
    transform(length, factor.data(), factorOf, x.data(), dy + first);
    const auto finite = [](Vec<double> x) { return hn::IfThenElseZero(hn::IsFinite(x), x); };
    transform(length, x.data(), finite, x.data());
    sampleGradients(length, factor.data(), x.data(), part, byParameters.from(first));

    // Half the exponent at a time, since Exp stops short of overflow.
    const auto overDensity = [](Vec<double> factor, Vec<double> logDensity) {
      const P root = expOf(lesser(packOf(logDensity) * filled<double>(-0.5), filled<double>(709)));
      return factor * vectorOf<double>(root) * vectorOf<double>(root);
    };
    transform(length, byU + first, overDensity, factor.data(), logDensity.data());
  }
}

}  // namespace lanewise
