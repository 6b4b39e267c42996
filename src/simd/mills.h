#pragma once

#include <array>

#include "simd/vector.h"

namespace lanewise {

// The coefficients come from tools/fit_coefficients.py.
template <class T>
inline constexpr std::array kMillsSeries{
    1.89321903F,    -1.52377026F,    0.970410825F,  -0.467554596F,   0.151383358F,
    -0.0188227052F, -0.00870392459F, 0.0039067443F, 0.000318879882F, -0.000387392216F};
template <>
inline constexpr std::array kMillsSeries<double>{
    1.8932190633084853,     -1.5237709108199852,     0.97040955486760975,    -0.46754096299817267,
    0.15139176231134632,    -0.018900450865895799,   -0.0087222952525531265, 0.0040878557314808713,
    0.00033424439714908772, -0.00057926963873703772, -4.7819723566591812e-6, 8.8097082203472585e-5,
    1.7916049082909863e-6,  -1.4846774972193283e-5,  -1.5671370665786234e-6, 2.5746738647623235e-6,
    6.6423151116127387e-7,  -4.070094346894105e-7,   -1.978958966022842e-7,  4.9225534319213067e-8,
    4.042271308239243e-8,   -3.2368865002478822e-9,  -4.2548493864206094e-9};

// The normal distribution's mass beyond x over its density at x, for finite x >= 0. It is close to
// 1 / x where both have long since underflowed. It is P(y) / (x + 4), with y = (x - 4) / (x + 4) in
// [-1, 1). Worst error on [2^-24, 2^24]: 8.54 ULP at 4184.64502 (double: 6.49 at
// 4341967.999358383). Construct it ahead of the loop that uses it.
template <class T>
class MillsRatio {
 public:
  struct Reduced {
    Vec<T> y;
    Vec<T> scale;
  };

  HWY_INLINE Vec<T> operator()(Vec<T> x) const { return finish(reduce(x)); }

  // The two halves, as in Exp.
  HWY_INLINE Reduced reduce(Vec<T> x) const {
    const Vec<T> scale = one_ / (x + four_);
    return {(x - four_) * scale, scale};
  }

  HWY_INLINE Vec<T> finish(Reduced x) const { return series_(x.y) * x.scale; }

 private:
  static constexpr T kOne = 1;
  static constexpr T kFour = 4;

  Vec<T> one_ = pinned(kOne);
  Vec<T> four_ = pinned(kFour);
  Polynomial<T, kMillsSeries<T>.size()> series_{kMillsSeries<T>};
};

}  // namespace lanewise
