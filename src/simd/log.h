#pragma once

#include <array>
#include <limits>
#include <numbers>
#include <type_traits>

#include "simd/vector.h"

namespace lanewise {

// The coefficients come from tools/fit_coefficients.py.
template <class T>
inline constexpr std::array kLogSeries{0.666669474F, 0.399578255F, 0.303605673F};
template <>
inline constexpr std::array kLogSeries<double>{
    0.66666666666672711, 0.39999999996161624, 0.28571429395140593, 0.2222213850112189,
    0.18186356083734555, 0.15250188337491379, 0.15368192672339068};

// Natural logarithms, as k ln 2 + ln(1 + f) with 1 + f in [3/4, 3/2). That range, unlike the usual
// one around the square root of 2, lets ln(1 + y) find f without rounding.
// Worst error of either: 1.07 ULP at 3015873.75, over every float with a finite result. In double,
// 1.52 ULP at 0.17587834648703102, over 15 million samples.
//
// Construct it ahead of the loop that uses it.
template <class T>
class Log {
 public:
  // With s = f / (2 + f), ln(1 + f) = 2 s + s^3 P(s^2), and 2 s = f - s f. So f, which is exact,
  // carries most of the result.
  struct Reduced {
    Vec<T> f;
    Vec<T> s;
    Vec<T> minusKLn2;
  };

  // ln x for any x.
  HWY_INLINE Vec<T> operator()(Vec<T> x) const { return withSpecialCases(x, ofNormal(x)); }

  // ln(1 + y) for any y.
  HWY_INLINE Vec<T> ofOnePlus(Vec<T> y) const {
    return withSpecialCases(onePlus(y), finish(reduceOnePlus(y)));
  }

  // ln x for a positive, normal and finite x.
  HWY_INLINE Vec<T> ofNormal(Vec<T> x) const { return finish(reduce(x)); }

  // The two steps, for an x or a 1 + y that `isUsual`. A loop over each in turn is faster than one
  // over both, whose chain of dependent operations is too long for a CPU to overlap enough of them.
  HWY_INLINE Reduced reduce(Vec<T> x) const {
    const Bits shift = shiftOf(x);
    return reduced(fromBits<T>(bitsOf(x) + shift) - one_, numberOf(shift));
  }

  HWY_INLINE Reduced reduceOnePlus(Vec<T> y) const {
    const Bits shift = shiftOf(onePlus(y));
    const Vec<T> scale = fromBits<T>(bitsOf(one_) + shift);
    return reduced((y * scale) - (one_ - scale), numberOf(shift));
  }

  // For ln(c + y), where c is 0 or 1.
  HWY_INLINE Reduced reduceSum(Vec<T> c, Vec<T> y) const {
    const Bits shift = shiftOf(c + y);
    const Vec<T> scale = fromBits<T>(bitsOf(one_) + shift);
    return reduced((y * scale) - (one_ - (c * scale)), numberOf(shift));
  }

  // Subtracting the last term keeps ln(1 + -0) at -0.
  HWY_INLINE Vec<T> finish(Reduced x) const {
    const Vec<T> z = x.s * x.s;
    return (x.f - (x.s * (x.f - (z * series_(z))))) - x.minusKLn2;
  }

  HWY_INLINE Vec<T> onePlus(Vec<T> y) const { return one_ + y; }

  // Positive, normal and not close to overflow.
  HWY_INLINE auto isUsual(Vec<T> x) const {
    return hn::And(x >= smallestUsual_, x <= largestUsual_);
  }

 private:
  using Bits = Vec<hwy::MakeSigned<T>>;
  using Limits = std::numeric_limits<T>;
  static constexpr bool kIsFloat = std::is_same_v<T, float>;

  // -k, in the position of the exponent: adding it to a number's bits divides that by 2^k.
  HWY_INLINE Bits shiftOf(Vec<T> x) const {
    return hn::And(bitsOf(belowThreeHalves_) - bitsOf(x), bitsOf(signAndExponent_));
  }

  // The same -k as a number, in units of kShiftUnit.
  static HWY_INLINE Vec<T> numberOf(Bits shift) {
    if constexpr (kIsFloat) {
      return hn::ConvertTo(kTag<T>, shift);
    } else {
      // There is no fast conversion from 64 bits, and the upper 32 hold all of it.
      const Vec<int32_t> words = hn::BitCast(kTag<int32_t>, shift);
      return hn::PromoteLowerTo(kTag<T>, hn::ConcatOdd(kTag<int32_t>, words, words));
    }
  }

  HWY_INLINE Reduced reduced(Vec<T> f, Vec<T> minusK) const {
    return {f, f / (two_ + f), minusK * ln2PerUnit_};
  }

  HWY_INLINE Vec<T> withSpecialCases(Vec<T> x, Vec<T> logIfUsual) const {
    if (HWY_LIKELY(hn::AllTrue(kTag<T>, isUsual(x)))) return logIfUsual;
    return hn::IfThenElse(isUsual(x), logIfUsual, ofUnusual(x));
  }

  HWY_INLINE Vec<T> ofUnusual(Vec<T> x) const {
    const Vec<T> zero = hn::Zero(kTag<T>);
    const Vec<T> infinity = hn::Inf(kTag<T>);
    // Subnormal and huge values are usual ones times 2^-64 or 2^64.
    const auto isSmall = x < one_;
    const Vec<T> scaled = x * hn::IfThenElse(isSmall, splat<T>(0x1p64), splat<T>(0x1p-64));
    const Vec<T> scaledBy = splat<T>(64 * kShiftUnit);
    const Bits shift = shiftOf(scaled);
    const Vec<T> finite =
        finish(reduced(fromBits<T>(bitsOf(scaled) + shift) - one_,
                       numberOf(shift) + hn::IfThenElse(isSmall, scaledBy, hn::Neg(scaledBy))));
    const Vec<T> positive = hn::IfThenElse(x == infinity, infinity, finite);
    return hn::IfThenElse(x > zero, positive,
                          hn::IfThenElse(x == zero, hn::Neg(infinity), hn::NaN(kTag<T>)));
  }

  static constexpr T kOne = 1;
  static constexpr T kTwo = 2;
  static constexpr T kBelowThreeHalves = T{1.5} - Limits::epsilon();
  static constexpr T kSignAndExponent = -kInfinity<T>;
  static constexpr T kShiftUnit = kIsFloat ? 0x1p23 : 0x1p20;
  static constexpr T kLn2PerUnit = std::numbers::ln2_v<T> / kShiftUnit;
  static constexpr T kSmallestUsual = Limits::min();
  static constexpr T kLargestUsual = 1 / Limits::min();

  Vec<T> one_ = pinned(kOne);
  Vec<T> two_ = pinned(kTwo);
  Vec<T> belowThreeHalves_ = pinned(kBelowThreeHalves);
  Vec<T> signAndExponent_ = pinned(kSignAndExponent);
  Vec<T> ln2PerUnit_ = pinned(kLn2PerUnit);
  Vec<T> smallestUsual_ = pinned(kSmallestUsual);
  Vec<T> largestUsual_ = pinned(kLargestUsual);
  Polynomial<T, kLogSeries<T>.size()> series_{kLogSeries<T>};
};

}  // namespace lanewise
