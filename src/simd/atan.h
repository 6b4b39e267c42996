#pragma once

#include <array>
#include <numbers>

#include "simd/vector.h"

namespace lanewise {

// The coefficients come from tools/fit_coefficients.py.
template <class T>
inline constexpr std::array kAtanSeries{0.333329552F, -0.199779257F, 0.138798463F, -0.0806029807F};
template <>
inline constexpr std::array kAtanSeries<double>{
    0.33333333333330218,  -0.1999999999910464,   0.14285714196524757,  -0.11111106703477929,
    0.090907835267538254, -0.076900833286618498, 0.066412460268209427, -0.056931636893729242,
    0.043608223023203482, -0.021280105925748747};

// The angle of the point (x, y), in [-pi, pi] and with the sign of y, where 0 < |x| + |y| <
// infinity.
// Worst error over 20 million points: 2.88 ULP at (0.924078763, -0.402923375); in double, 2.52 ULP.
//
// Like Log, it comes in two steps and is constructed ahead of the loop that uses it.
template <class T>
class Atan2 {
 public:
  // Up to its sign, the angle is turn + atan(r), with |r| at most tan(pi/8).
  struct Reduced {
    Vec<T> turn;
    Vec<T> r;
    Vec<T> sign;
  };

  HWY_INLINE Vec<T> operator()(Vec<T> y, Vec<T> x) const { return finish(reduce(y, x)); }

  // Turns (|x|, |y|) back by the nearest of 0, pi/4 and pi/2, which multiplies x + iy by 1, 1 - i
  // or -i. So one division serves every case.
  HWY_INLINE Reduced reduce(Vec<T> y, Vec<T> x) const {
    const Vec<T> rise = hn::AndNot(sign_, y);
    const Vec<T> run = hn::AndNot(sign_, x);
    const auto isFlat = rise < run * tanEighthPi_;
    const auto isSteep = run < rise * tanEighthPi_;
    const Vec<T> r = (hn::IfThenZeroElse(isSteep, rise) - hn::IfThenZeroElse(isFlat, run)) /
                     (hn::IfThenZeroElse(isSteep, run) + hn::IfThenZeroElse(isFlat, rise));
    const Vec<T> turn =
        hn::IfThenZeroElse(isFlat, quarterPi_) + hn::IfThenElseZero(isSteep, quarterPi_);
    return {turn - hn::IfThenElseZero(x < run, pi_), r, hn::And(sign_, y)};
  }

  // atan r = r - r^3 P(r^2).
  HWY_INLINE Vec<T> finish(Reduced x) const {
    const Vec<T> z = x.r * x.r;
    return hn::Or(hn::AndNot(sign_, x.turn + (x.r - ((x.r * z) * series_(z)))), x.sign);
  }

 private:
  static constexpr T kSign = -T{0};
  static constexpr T kPi = std::numbers::pi_v<T>;
  static constexpr T kQuarterPi = kPi / 4;
  static constexpr T kTanEighthPi = std::numbers::sqrt2 - 1;

  Vec<T> sign_ = pinned(kSign);
  Vec<T> pi_ = pinned(kPi);
  Vec<T> quarterPi_ = pinned(kQuarterPi);
  Vec<T> tanEighthPi_ = pinned(kTanEighthPi);
  Polynomial<T, kAtanSeries<T>.size()> series_{kAtanSeries<T>};
};

}  // namespace lanewise
