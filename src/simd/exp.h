#pragma once

#include <array>

#include "simd/vector.h"

namespace lanewise {

template <class T>
struct ExpConstants;

// The coefficients come from tools/fit_coefficients.py.
template <>
struct ExpConstants<float> {
  static constexpr float kLowest = -88.0F;
  static constexpr float kLog2E = 1.44269504F;
  static constexpr float kRounder = 0x1.8p23F + 127;
  static constexpr float kLn2High = 0x1.62e4p-1F;
  static constexpr float kLn2Low = 0x1.7f7d1cp-20F;
  static constexpr float kOne = 1;
  static constexpr std::array kSeries{0.999999707F, 0.499991495F, 0.166676362F, 0.0418979303F,
                                      0.00829031265F};
};

template <>
struct ExpConstants<double> {
  static constexpr double kLowest = -709.0;
  static constexpr double kLog2E = 1.4426950408889634;
  static constexpr double kRounder = 0x1.8p52 + 1023;
  static constexpr double kLn2High = 0x1.62e42fefa38p-1;
  static constexpr double kLn2Low = 0x1.ef35793c7673p-45;
  static constexpr double kOne = 1;
  static constexpr std::array kSeries{
      1.0000000000000056,    0.49999999999997982,   0.16666666666564639,    0.041666666668202981,
      0.008333333382941265,  0.0013888888529032149, 0.00019841173088491995, 2.4801900309033226e-5,
      2.7639186864276454e-6, 2.7491975667566953e-7};
};

// About what it costs one thread, for cost models.
template <class T>
inline constexpr double kExpNanos = sizeof(T) == sizeof(float) ? 0.4 : 1.2;

// e^x, as 2^k (1 + r P(r)) with x = k ln 2 + r.
//
// Domain: x <= 88 (double: 709). It is exactly 1 at 0, keeps NaN, and is 0 from just below the
// smallest normal result down to -infinity.
// Worst error: 2.31 ULP at 5.24765444, over every float from -87 to 88. In double, 2.91 ULP at
// 0.4007692591056712, over 15 million samples.
//
// Construct it ahead of the loop that uses it.
template <class T>
class Exp {
 public:
  struct Reduced {
    Vec<T> r;
    Vec<T> scale;
  };

  HWY_INLINE Vec<T> operator()(Vec<T> x) const { return finish(reduce(x)); }

  // The two halves. A loop over each in turn is faster than one over both, whose chain of
  // dependent operations is too long for a CPU to overlap enough of them.
  HWY_INLINE Reduced reduce(Vec<T> x) const {
    x = hn::Max(lowest_, x);  // in this order, Max passes a NaN on
    // Adding the rounder leaves k, plus the exponent bias, in the low bits.
    const Vec<T> rounded = (x * log2E_) + rounder_;
    const Vec<T> k = rounded - rounder_;
    return {(x - (k * ln2High_)) - (k * ln2Low_),
            fromBits<T>(hn::ShiftLeft<kMantissaBits<T>>(bitsOf(rounded)))};
  }

  HWY_INLINE Vec<T> finish(Reduced x) const { return (one_ + fraction(x.r)) * x.scale; }

  // e^r - 1, with a small relative error however small r is.
  HWY_INLINE Vec<T> fraction(Vec<T> r) const { return r * series_(r); }

 private:
  using Constants = ExpConstants<T>;
  Vec<T> lowest_ = pinned(Constants::kLowest);
  Vec<T> log2E_ = pinned(Constants::kLog2E);
  Vec<T> rounder_ = pinned(Constants::kRounder);
  Vec<T> ln2High_ = pinned(Constants::kLn2High);
  Vec<T> ln2Low_ = pinned(Constants::kLn2Low);
  Vec<T> one_ = pinned(Constants::kOne);
  Polynomial<T, Constants::kSeries.size()> series_{Constants::kSeries};
};

}  // namespace lanewise
