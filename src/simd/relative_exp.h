#pragma once

#include <array>
#include <cstdint>

#include "simd/exp.h"
#include "simd/vector.h"

namespace lanewise {

// e^x times a factor that depends only on an *anchor*: enough for the terms of a softmax, and
// cheaper than e^(x - anchor). The anchor starts at 0.
//
// Domain: x up to the anchor, whose magnitude is below kLargestAnchor. It keeps NaN, and is 0 from
// about 87.5 below the anchor (double: 708.5) down to -infinity.
// Worst error, once divided by its value at an anchor of 0: 6.94 ULP at -0.872552276, over every
// float from -86 to 0. In double it is Exp.
//
// Like Exp, it comes in two halves and is constructed ahead of the loop that uses it.
template <class T>
class RelativeExp;

// In double, the anchor is always 0.
template <>
class RelativeExp<double> : public Exp<double> {
 public:
  static constexpr double kLargestAnchor = 0;

  static HWY_INLINE Vec<double> atAnchor() { return splat(1.0); }
};

// With x = k h + r, where h is ln 2 cut to 15 bits, r is exact and e^x = (e^h)^k e^r. Three things
// save operations:
//
// - The anchor goes into the constant that rounds k, so x needs no subtraction.
// - One integer multiplication makes the bits of (e^h)^j, for j = k + 127 - the anchor's k. Each
//   step of j adds 1 to the exponent and takes 24 from the significand, for e^h = 2 (1 - 24 /
//   2^24).
// - Any multiple of e^r will do, so its polynomial is monic, and is a product of short factors.
template <>
class RelativeExp<float> {
 public:
  // Beyond this, k h would be rounded.
  static constexpr float kLargestAnchor = 256;

  using Reduced = Exp<float>::Reduced;

  HWY_INLINE RelativeExp anchoredAt(Vec<float> anchor) const {
    RelativeExp exp = *this;
    const Vec<float> k = ((anchor * log2E_) + anyRounder_) - anyRounder_;
    exp.anchor_ = anchor;
    exp.rounder_ = rounderAtZero_ - k;
    exp.lowest_ = (k * step_) + lowestAtZero_;
    return exp;
  }

  HWY_INLINE Vec<float> atAnchor() const { return finish(reduce(anchor_)); }

  HWY_INLINE Reduced reduce(Vec<float> x) const {
    x = hn::Max(lowest_, x);  // in this order, Max passes a NaN on
    const Vec<float> rounded = (x * log2E_) + rounder_;
    return {x - ((rounded - rounder_) * step_), fromBits<float>(bitsOf(rounded) * stepInBits_)};
  }

  HWY_INLINE Vec<float> finish(Reduced x) const {
    const Vec<float> r = x.r;
    return ((((r + b_) * r) + c_) * (((r + d_) * r) + e_)) * ((r + a_) * x.scale);
  }

 private:
  // k is counted in units of 2^42, the spacing of floats above 2^65. The bits of 2^65 times
  // kStepInBits are 0 modulo 2^32, which leaves j times kStepInBits.
  static constexpr float kUnit = 0x1p42F;
  static constexpr float kLog2E = ExpConstants<float>::kLog2E * kUnit;
  static constexpr float kStep = ExpConstants<float>::kLn2High / kUnit;
  static constexpr float kAnyRounder = 0x1.8p65F;
  static constexpr float kRounderAtZero = 0x1p65F + (127 * kUnit);
  static constexpr float kLowestAtZero = -126.75F * ExpConstants<float>::kLn2High;
  static constexpr int32_t kStepInBits = (1 << 23) - 24;
  // From tools/fit_coefficients.py.
  static constexpr std::array kFactors{2.19863801F, -0.472467597F, 9.78267541F, 3.3253047F,
                                       5.60316546F};

  Vec<float> log2E_ = pinned(kLog2E);
  Vec<float> step_ = pinned(kStep);
  Vec<float> anyRounder_ = pinned(kAnyRounder);
  Vec<float> rounderAtZero_ = pinned(kRounderAtZero);
  Vec<float> lowestAtZero_ = pinned(kLowestAtZero);
  Vec<int32_t> stepInBits_ = pinned(kStepInBits);
  Vec<float> a_ = pinned(kFactors[0]);
  Vec<float> b_ = pinned(kFactors[1]);
  Vec<float> c_ = pinned(kFactors[2]);
  Vec<float> d_ = pinned(kFactors[3]);
  Vec<float> e_ = pinned(kFactors[4]);

  Vec<float> anchor_ = hn::Zero(kTag<float>);
  Vec<float> rounder_ = rounderAtZero_;
  Vec<float> lowest_ = lowestAtZero_;
};

}  // namespace lanewise
