#pragma once

#include <array>
#include <numbers>

#include "simd/vector.h"

namespace lanewise {

// The z >= 0 beyond which the normal distribution has the mass p = exp(-c) / 2, for c from 0 to
// kLargest, where z is 10.3. It is y P(y) / R(y) with y = sqrt(-log2 p) - 1, and is exactly 0 at 0.
// Worst error, in 30,000 random inputs: 6.2e-16 of the larger of 1 and z, at c = 10.56.
// Construct it ahead of the loop that uses it.
class NormalQuantile {
 public:
  static constexpr double kLargest = 80 * std::numbers::ln2;

  HWY_INLINE Vec<double> operator()(Vec<double> c) const { return finish(reduce(c)); }

  // The two halves, as in Exp.
  HWY_INLINE Vec<double> reduce(Vec<double> c) const {
    return hn::Sqrt(one_ + (c * log2E_)) - one_;
  }

  HWY_INLINE Vec<double> finish(Vec<double> y) const { return y * numerator_(y) / denominator_(y); }

 private:
  // The coefficients come from tools/fit_coefficients.py.
  static constexpr std::array kNumerator{
      1.7374623212723182,     5.735942669244757,    7.7492462779973473, 5.6130931170476082,
      2.4072259293887249,     0.63399758130993137,  0.1008627185996304, 0.0089078116444394994,
      0.00036640866971270021, 4.8274252578991103e-6};
  static constexpr std::array kDenominator{1.0,
                                           3.4944807398652176,
                                           5.0047596317286209,
                                           3.8373833315352297,
                                           1.7337916561687724,
                                           0.47831582873926136,
                                           0.079420480981831972,
                                           0.0072769161737192384,
                                           0.00030712087901870048,
                                           4.0999701961196446e-6};

  Vec<double> one_ = pinned(kDenominator[0]);
  Vec<double> log2E_ = pinned(std::numbers::log2e);
  Polynomial<double, kNumerator.size()> numerator_{kNumerator};
  Polynomial<double, kDenominator.size()> denominator_{kDenominator};
};

}  // namespace lanewise
