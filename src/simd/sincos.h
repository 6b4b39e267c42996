#pragma once

#include <array>
#include <numbers>

#include "simd/vector.h"

namespace lanewise {

template <class T>
struct SinCosConstants;

// The coefficients come from tools/fit_coefficients.py. The first two parts of pi / 2 end in two
// zero bits, so their products with 0 to 4 are exact.
template <>
struct SinCosConstants<float> {
  static constexpr float kRounder = 0x1.8p23F;
  static constexpr std::array kHalfPi{0x1.921fb8p0F, -0x1.5dde98p-23F, 0x1.84698ap-48F};
  static constexpr std::array kSine{-0.166666549F, 0.00833217768F, -0.000195172336F};
  static constexpr std::array kCosine{-0.499999997F, 0.0416666203F, -0.00138866807F,
                                      2.43834818e-5F};
};

template <>
struct SinCosConstants<double> {
  static constexpr double kRounder = 0x1.8p52;
  static constexpr std::array kHalfPi{0x1.921fb54442d18p0, 0x1.1a62633145c08p-54,
                                      -0x1.1f1976b7ed8fcp-106};
  static constexpr std::array kSine{-0.16666666666666632,    0.0083333333333224135,
                                    -0.00019841269829807694, 2.7557313691883817e-6,
                                    -2.5050758110513807e-8,  1.5896795404028088e-10};
  static constexpr std::array kCosine{-0.5,
                                      0.04166666666666647,
                                      -0.0013888888888861972,
                                      2.4801587284080289e-5,
                                      -2.7557313113549755e-7,
                                      2.0875581648540063e-9,
                                      -1.1353257410720617e-11};
};

// The sine and cosine of x in [0, 2 pi], from those of r = x - k pi / 2 in [-pi / 4, pi / 4].
// Worst error: 1.51 ULP for the sine at 3.64424825, over every float in that range. In double,
// 1.66 ULP for the sine at 0.8441432373160678, over 14 million samples.
//
// Construct it ahead of the loop that uses it.
template <class T>
class SinCos {
 public:
  struct Result {
    Vec<T> sine;
    Vec<T> cosine;
  };

  HWY_INLINE Result operator()(Vec<T> x) const {
    // Adding the rounder leaves k in the low bits.
    const Vec<T> rounded = (x * twoOverPi_) + rounder_;
    const Vec<T> k = rounded - rounder_;
    const Vec<T> r = ((x - (k * halfPiHigh_)) - (k * halfPiMiddle_)) - (k * halfPiLow_);
    const Vec<T> z = r * r;
    return rotate({r + (r * z * sine_(z)), one_ + (z * cosine_(z))}, rounded);
  }

 private:
  // By k quarter turns: an odd k swaps the two, and its second bit negates both.
  HWY_INLINE Result rotate(Result of, Vec<T> rounded) const {
    constexpr int kSignBit = (8 * sizeof(T)) - 1;
    const auto k = bitsOf(rounded);
    const Vec<T> oddSign = fromBits<T>(hn::ShiftLeft<kSignBit>(k));
    const Vec<T> sign = fromBits<T>(hn::ShiftLeft<kSignBit>(hn::ShiftRight<1>(asUnsigned(k))));
    const Vec<T> swap =
        hn::IfThenElseZero(hn::Or(oddSign, one_) < one_, hn::Xor(of.sine, of.cosine));
    const Vec<T> change = hn::Xor(swap, sign);
    return {hn::Xor(of.sine, change), hn::Xor(of.cosine, hn::Xor(change, oddSign))};
  }

  static HWY_INLINE auto asUnsigned(Vec<hwy::MakeSigned<T>> bits) {
    return hn::BitCast(kTag<hwy::MakeUnsigned<T>>, bits);
  }

  using Constants = SinCosConstants<T>;
  static constexpr T kOne = 1;
  static constexpr T kTwoOverPi = 2 * std::numbers::inv_pi_v<T>;

  Vec<T> one_ = pinned(kOne);
  Vec<T> twoOverPi_ = pinned(kTwoOverPi);
  Vec<T> rounder_ = pinned(Constants::kRounder);
  Vec<T> halfPiHigh_ = pinned(Constants::kHalfPi[0]);
  Vec<T> halfPiMiddle_ = pinned(Constants::kHalfPi[1]);
  Vec<T> halfPiLow_ = pinned(Constants::kHalfPi[2]);
  Polynomial<T, Constants::kSine.size()> sine_{Constants::kSine};
  Polynomial<T, Constants::kCosine.size()> cosine_{Constants::kCosine};
};

}  // namespace lanewise
