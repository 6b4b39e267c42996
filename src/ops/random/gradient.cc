#include "ops/random/gradient.h"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>
#include <type_traits>

#include "base/arithmetic.h"
#include "simd/convert.h"
#include "simd/exp.h"
#include "simd/mills.h"
#include "simd/pack.h"

// A sample x with quantile u has dx/dmin = (1 - u) phi(a) / phi(z) and dx/dmax = u phi(b) / phi(z).
// Shifting or scaling all parameters does the same to x, which gives the other two derivatives.
//
// So that nothing underflows in a far tail, distances are in stddevs from the *mode*, the point of
// the interval that is nearest the mean, and densities and masses are relative to the density
// there. Of the two bounds, the *outer* one is on the sample's side of the mean.
namespace lanewise {
namespace {

enum Port { kDy, kSamples, kMeans, kStddevs, kMinvals, kMaxvals, kGradients };
constexpr int kParameters = 4;

template <class T>
constexpr bool kIsFloat = std::is_same_v<T, float>;
// Stands for an infinite distance, but gives 0 times a density of 0.
template <class T>
constexpr T kEndless = std::numeric_limits<T>::max() / 8;
// The quotient of a bound's density and a sample's is *faint* if it may have lost its numerator to
// underflow, or if it is not small and the rounding of two large exponents would show in it.
constexpr double kUnderflowingDensity = 0x1p-64;
constexpr double kLowDensity = 0x1p-4;
// From here on, 1 - dx/dmin - dx/dmax loses more to cancellation than its asymptotic form is off.
template <class T>
constexpr T kFarMode = kIsFloat<T> ? 24 : 768;

// ln of the density `distance` beyond a point that is `depth` from the mean, over that at the
// point.
template <class T>
HWY_INLINE Pack<T> logDecay(const Pack<T>& depth, const Pack<T>& distance) {
  return distance * ((distance * filled<T>(-0.5)) - depth);
}

// The mean of that decay over a short distance, by its Taylor series. A difference of two tails
// would cancel.
template <class T>
[[gnu::noinline]] Pack<T> meanDecay(const Pack<T>& depth, const Pack<T>& distance) {
  constexpr int kTerms = kIsFloat<T> ? 16 : 32;
  const Pack<T> slope = depth * distance;
  const Pack<T> curvature = distance.square();
  Pack<T> previous = filled<T>(0);
  Pack<T> term = filled<T>(1);
  Pack<T> rest = filled<T>(0);
  HWY_UNROLL(1)
  for (int n = 1; n < kTerms; ++n) {
    const Pack<T> next = ((slope * term) + (curvature * previous)) / filled<T>(-n);
    previous = term;
    term = next;
    rest += term / filled<T>(n + 1);
  }
  return filled<T>(1) + rest;
}

// What the samples of a member share.
template <class T>
struct Member {
  using P = Pack<T>;

  struct End {
    P position;
    P distance;
    P density;
    P mills;
  };

  [[gnu::noinline]] void set(const P& mean, const P& stddevs, const P& min, const P& max) {
    const Exp<T> exp;
    const MillsRatio<T> millsRatio;
    const P nearest = mean.max(min).min(max);
    shrink = Headroom<T>(mean.abs().max(nearest.abs())).shrink;
    mode = nearest * shrink;
    stddev = (stddevs * shrink).max(filled<T>(std::numeric_limits<T>::denorm_min()));
    standardMode = inStddevs(mode - (mean * shrink));
    depth = standardMode.abs();

    const auto endAt = [&](const P& bound) {
      const P distance = inStddevs((bound * shrink) - mode).abs();
      return End{bound * shrink, distance, apply(exp, logDecay<T>(depth, distance)),
                 apply(millsRatio, depth + distance)};
    };
    lower = endAt(min);
    upper = endAt(max);
    const auto faintNear = [](const End& end) {
      const P low = filled<T>(kLowDensity);
      return where(isBelow(end.density, low), (end.density / low).min(low), 0);
    };
    faintDensity = faintNear(lower).max(faintNear(upper)).max(filled<T>(kUnderflowingDensity));
    mills = apply(millsRatio, depth);
    P mass = (mills - (lower.mills * lower.density)) + (mills - (upper.mills * upper.density));

    const P width = lower.distance + upper.distance;
    isNarrow = isBelow(width * (depth + width), 1);
    isPlain = !any(hn::Or(isNarrow, isAbove(depth, kFarMode<T>)));
    if (any(isNarrow)) {
      const P below = shareBetween(lower.position, mode) * meanDecay<T>(depth, lower.distance);
      const P above = shareBetween(upper.position, mode) * meanDecay<T>(depth, upper.distance);
      mass = where(isNarrow, below + above, mass);
    }
    inverseMass = mass.inverse();
  }

  HWY_INLINE P inStddevs(const P& length) const {
    return (length / stddev).min(filled<T>(kEndless<T>)).max(filled<T>(-kEndless<T>));
  }

  HWY_INLINE P shareBetween(const P& x, const P& y) const {
    const P extent = upper.position - lower.position;
    return where(isAbove(extent, 0), (x - y).abs() / extent, 0.5);
  }

  P shrink;
  P mode;
  P stddev;
  P standardMode;
  P depth;  // its magnitude
  P mills;
  End lower;
  End upper;
  P faintDensity;  // a sample below this is faint
  // The density varies little. Masses are then measured in the interval's own width, which may be
  // too
  // small to hold in stddevs.
  Condition<T> isNarrow;
  P inverseMass;
  bool isPlain;  // no lane is narrow or far out
};

// One vector of samples, and what is known of them so far.
template <class T>
struct Sample {
  Pack<T> position;
  Pack<T> offset;  // from the mode
  Pack<T> density;
  Pack<T> mills;
};

// By the mean, the stddev and each bound. Without kCareful, this leaves out the steps that change
// nothing for a plain member and a sample that is not faint.
template <bool kCareful, class T>
HWY_INLINE std::array<Pack<T>, kParameters> differentiate(const Member<T>& member,
                                                          const Sample<T>& sample) {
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
    outerDensity = where(isBelow(density, member.faintDensity),
                         apply(Exp<T>(), logDecay<T>(z.abs(), remaining)), outerDensity);
  }
  P outerMass = mills - (outerMills * outerDensity);
  if (kCareful && any(member.isNarrow)) {
    outerMass = where(member.isNarrow, share * meanDecay<T>(z.abs(), remaining), outerMass);
  }

  const P outerShare = outerMass * member.inverseMass;
  const P byInner = outerShare * where(isLow, upper.density, lower.density);
  const P byOuter = (one - (outerShare * density)) * outerDensity;
  const P byMin = where(isLow, byOuter, byInner);
  const P byMax = where(isLow, byInner, byOuter);
  P byMean = one - byInner - byOuter;
  if (kCareful) {
    // Far out, two Mills ratios r and s that are d apart differ by d r s (1 - r s).
    const auto drop = [&](const P& distance, const P& other) -> P {
      return (distance * sample.mills) * (other * member.inverseMass) *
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

// A run of a tile that stays in the nearest cache. It is computed in short passes, whose iterations
// the processor can overlap: in one pass each would wait for three divisions in a row.
template <class T>
class Batch {
 public:
  static constexpr int kPacks = 32;
  static constexpr int kSize = kPacks * kLanes<T>;

  Batch(const MapTile& tile, bool isOneMember) : tile_(tile), memberStep_(isOneMember ? 0 : 1) {}

  void compute(int first) {
    first_ = first;
    count_ = std::min(tile_.count - first, kSize);
    const int packs = ceilDiv(count_, kLanes<T>);
    const int newMembers = memberStep_ > 0 ? packs : first == 0;
    for (int i = 0; i < newMembers; ++i) {
      members_[i].set(read(kMeans, i), read(kStddevs, i), read(kMinvals, i), read(kMaxvals, i));
    }
    if (measure(packs)) {
      combine<false>(packs);
    } else {
      combine<true>(packs);
    }
  }

 private:
  HWY_INLINE const Member<T>& memberAt(int pack) const { return members_[pack * memberStep_]; }

  HWY_INLINE Pack<T> read(int port, int pack) const {
    const int at = pack * kLanes<T>;
    return loadPack(tile_.port<const T>(port) + first_ + at, count_ - at);
  }

  // Fills `samples_`, and returns whether all is plain.
  [[gnu::noinline]] HWY_FLATTEN bool measure(int packs) {
    for (int i = 0; i < packs; ++i) {
      const Member<T>& member = memberAt(i);
      const Pack<T> x =
          (read(kSamples, i) * member.shrink).max(member.lower.position).min(member.upper.position);
      samples_[i].position = x;
      samples_[i].offset = member.inStddevs(x - member.mode);
    }

    const MillsRatio<T> millsRatio;
    const Exp<T> exp;
    std::array<typename MillsRatio<T>::Reduced, kPacks> forMills;
    std::array<typename Exp<T>::Reduced, kPacks> forExp;
    bool isPlain = true;
    for (int i = 0; i < packs; ++i) {
      const Pack<T>& depth = memberAt(i).depth;
      const Pack<T> distance = samples_[i].offset.abs();
      forMills[i] = millsRatio.reduce(vectorOf<T>(depth + distance));
      forExp[i] = exp.reduce(vectorOf<T>(logDecay<T>(depth, distance)));
      isPlain &= memberAt(i).isPlain;
    }
    for (int i = 0; i < packs; ++i) samples_[i].mills = packOf(millsRatio.finish(forMills[i]));
    Condition<T> isFaint = hn::MaskFalse(kTag<T>);
    for (int i = 0; i < packs; ++i) {
      samples_[i].density = packOf(exp.finish(forExp[i]));
      isFaint = hn::Or(isFaint, isBelow(samples_[i].density, memberAt(i).faintDensity));
    }
    return isPlain && !any(isFaint);
  }

  template <bool kCareful>
  [[gnu::noinline]] HWY_FLATTEN void combine(int packs) {
    for (int i = 0; i < packs; ++i) {
      const auto derivatives = differentiate<kCareful>(memberAt(i), samples_[i]);
      const Pack<T> dy = read(kDy, i);
      for (int k = 0; k < kParameters; ++k) {
        storePack(dy * derivatives[k], &gradients_[k][i * kLanes<T>]);
      }
    }
    for (int k = 0; k < kParameters; ++k) {
      convert(kDTypeOf<T>, gradients_[k].data(), kDTypeOf<T>,
              tile_.port<T>(kGradients + k) + first_, count_);
    }
  }

  const MapTile& tile_;
  int memberStep_;
  int first_ = 0;
  int count_ = 0;
  std::array<Member<T>, kPacks> members_;
  std::array<Sample<T>, kPacks> samples_;
  std::array<std::array<T, kSize>, kParameters> gradients_;
};

}  // namespace

template <class T>
void truncatedNormalGradients(const MapTile& tile, bool isOneMember) {
  Batch<T> batch(tile, isOneMember);
  for (int first = 0; first < tile.count; first += Batch<T>::kSize) batch.compute(first);
}

template void truncatedNormalGradients<float>(const MapTile&, bool);
template void truncatedNormalGradients<double>(const MapTile&, bool);

}  // namespace lanewise
