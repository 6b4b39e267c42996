#include "ops/random/sample_gradient.h"

#include <array>
#include <tuple>
#include <type_traits>

#include "simd/convert.h"
#include "simd/exp.h"
#include "simd/mills.h"
#include "simd/pack.h"

// A sample x with quantile u has dx/dmin = (1 - u) phi(a) / phi(z) and dx/dmax = u phi(b) / phi(z).
// Shifting or scaling all parameters does the same to x, which gives the other two derivatives.
// Of the two bounds, the *outer* one is on the sample's side of the mean.
namespace lanewise {
namespace {

template <class T>
constexpr bool kIsFloat = std::is_same_v<T, float>;
// Keeps a mass within a few ULPs.
template <class T>
constexpr NarrowRule kNarrowRule{.limit = 1, .terms = kIsFloat<T> ? 16 : 32};
// A sample is *faint* if a bound's density over its own cannot be had by dividing the two: the
// bound's may have underflowed, or the rounding of two large exponents would show in the quotient.
constexpr double kUnderflowingDensity = 0x1p-64;
constexpr double kLowDensity = 0x1p-4;
// From here on, 1 - dx/dmin - dx/dmax loses more to cancellation than its asymptotic form is off.
template <class T>
constexpr T kFarMode = kIsFloat<T> ? 24 : 768;

// What else the samples of a distribution have in common.
template <class T>
struct Shared {
  HWY_INLINE static Shared of(const Normalized<T>& member) {
    const auto faintNear = [](const Normalized<T>::Bound& bound) {
      const Pack<T> low = filled<T>(kLowDensity);
      return where(isBelow(bound.density, low),
                   lesser(bound.density * filled<T>(1 / kLowDensity), low), 0);
    };
    return {greater(greater(faintNear(member.lower), faintNear(member.upper)),
                    filled<T>(kUnderflowingDensity)),
            member.mass.inverse(), hn::Or(member.isNarrow, isAbove(member.depth, kFarMode<T>))};
  }

  Pack<T> faintDensity;  // a sample below this is faint
  Pack<T> inverseMass;
  Condition<T> isNarrowOrFar;
};

// One vector of samples.
template <class T>
struct Sample {
  Pack<T> position;
  Pack<T> offset;  // from the mode
  Pack<T> density;
  Pack<T> mills;
};

// By the mean, the stddev and each bound. Without kCareful, this leaves out the steps that matter
// only for a narrow interval, a far mode or a faint sample.
template <bool kCareful, class T>
HWY_INLINE std::array<Pack<T>, 4> differentiate(const Normalized<T>& member,
                                                const Shared<T>& shared, const Sample<T>& sample) {
  using P = Pack<T>;
  const auto& [position, offset, density, mills] = sample;
  const auto& [lower, upper] = std::tie(member.lower, member.upper);
  const P one = filled<T>(1);
  const P z = member.standardMode + offset;
  const auto isLow = isBelow(z, 0);
  const P outerPosition = where(isLow, lower.position, upper.position);
  const P outerMills = where(isLow, lower.mills, upper.mills);
  const P remaining = member.inStddevs(outerPosition - position).abs();
  const P share = member.shareBetween(outerPosition, position);

  // The outer bound's density, and the mass up to it, over the sample's density.
  P outerDensity = where(isLow, lower.density, upper.density) / density;
  if (kCareful) {
    outerDensity = where(isBelow(density, shared.faintDensity),
                         apply(Exp<T>(), logDecay<T>(z.abs(), remaining)), outerDensity);
  }
  P outerMass = mills - (outerMills * outerDensity);
  if (kCareful && any(member.isNarrow)) {
    outerMass =
        where(member.isNarrow, share * meanDecay<T>(kNarrowRule<T>, z.abs(), remaining), outerMass);
  }

  const P outerShare = outerMass * shared.inverseMass;
  const P byInner = outerShare * where(isLow, upper.density, lower.density);
  const P byOuter = (one - (outerShare * density)) * outerDensity;
  const P byMin = where(isLow, byOuter, byInner);
  const P byMax = where(isLow, byInner, byOuter);
  P byMean = one - byInner - byOuter;
  if (kCareful) {
    // Far out, two Mills ratios r and s that are d apart differ by d r s (1 - r s).
    const auto drop = [&](const P& distance, const P& other) -> P {
      return (distance * sample.mills) * (other * shared.inverseMass) *
             (one - (other * sample.mills));
    };
    const P innerDrop = drop(where(member.isNarrow, one - share, offset.abs()), member.mills);
    const P outerDrop = drop(where(member.isNarrow, share, remaining), outerMills);
    const P far = (innerDrop * (one - outerDensity)) - (outerDrop * outerDensity * (one - density));
    byMean = where(isAbove(member.depth, kFarMode<T>), far, byMean);
  }
  const P byStddev =
      offset + (lower.distance * byMin) - (upper.distance * byMax) + (member.standardMode * byMean);
  return {byMean, byStddev, byMin, byMax};
}

template <class T>
class SampleGradients {
 public:
  void compute(Chunk<T> chunk, const T* dy, const T* samples, const ParameterArrays<T>& gradients) {
    if (measure(chunk, samples)) {
      combine<true>(chunk, dy);
    } else {
      combine<false>(chunk, dy);
    }
    const auto [means, stddevs, minvals, maxvals] = gradients.from(chunk.first);
    for (int k = 0; T* to : {means, stddevs, minvals, maxvals}) {
      convert(kDTypeOf<T>, gradients_[k++].data(), kDTypeOf<T>, to, chunk.count);
    }
  }

 private:
  // Fills `shared_` and `samples_`, and returns whether any sample needs the careful formulas.
  [[gnu::noinline]] HWY_FLATTEN bool measure(Chunk<T> chunk, const T* samples) {
    const int vectors = chunk.vectors();
    for (int i = 0; i < chunk.distinctVectors(); ++i) shared_[i] = Shared<T>::of(chunk[i]);
    for (int i = 0; i < vectors; ++i) {
      const Normalized<T>& member = chunk[i];
      const Pack<T> position = member.positionOf(chunk.read(samples, i));
      samples_[i].position = position;
      samples_[i].offset = member.inStddevs(position - member.mode);
    }

    const MillsRatio<T> millsRatio;
    const Exp<T> exp;
    std::array<typename MillsRatio<T>::Reduced, kChunkVectors> forMills;
    std::array<typename Exp<T>::Reduced, kChunkVectors> forExp;
    for (int i = 0; i < vectors; ++i) {
      const Pack<T>& depth = chunk[i].depth;
      const Pack<T> distance = samples_[i].offset.abs();
      forMills[i] = millsRatio.reduce(vectorOf<T>(depth + distance));
      forExp[i] = exp.reduce(vectorOf<T>(logDecay<T>(depth, distance)));
    }
    for (int i = 0; i < vectors; ++i) samples_[i].mills = packOf(millsRatio.finish(forMills[i]));
    Condition<T> needsCare = hn::MaskFalse(kTag<T>);
    for (int i = 0; i < vectors; ++i) {
      const Shared<T>& shared = shared_[i * chunk.step];
      samples_[i].density = packOf(exp.finish(forExp[i]));
      const auto isFaint = isBelow(samples_[i].density, shared.faintDensity);
      needsCare = hn::Or(needsCare, hn::Or(isFaint, shared.isNarrowOrFar));
    }
    return any(needsCare);
  }

  template <bool kCareful>
  [[gnu::noinline]] HWY_FLATTEN void combine(Chunk<T> chunk, const T* dy) {
    const int vectors = chunk.vectors();
    for (int i = 0; i < vectors; ++i) {
      const auto derivatives =
          differentiate<kCareful>(chunk[i], shared_[i * chunk.step], samples_[i]);
      const Pack<T> factor = chunk.read(dy, i);
      for (int k = 0; k < 4; ++k) storePack(factor * derivatives[k], &gradients_[k][i * kLanes<T>]);
    }
  }

  std::array<Shared<T>, kChunkVectors> shared_;
  std::array<Sample<T>, kChunkVectors> samples_;
  std::array<std::array<T, Chunk<T>::kSize>, 4> gradients_;
};

}  // namespace

template <class T>
void sampleGradients(int count, const T* dy, const T* samples,
                     const Distributions<T>& distributions, const ParameterArrays<T>& gradients) {
  SampleGradients<T> kernel;
  Normalizer(distributions, kNarrowRule<T>).forEachChunk(count, [&](Chunk<T> chunk) {
    kernel.compute(chunk, dy, samples, gradients);
  });
}

template void sampleGradients(int, const float*, const float*, const Distributions<float>&,
                              const ParameterArrays<float>&);
template void sampleGradients(int, const double*, const double*, const Distributions<double>&,
                              const ParameterArrays<double>&);

}  // namespace lanewise
