#pragma once

#include "lanewise/dtype.h"
#include "lanewise/tensor.h"
#include "simd/vector.h"

namespace lanewise {

// The largest finite value of a real dtype, and the least number that rounds to infinity in it.
double largestFinite(DType dtype);
double overflowThreshold(DType dtype);

// Whether no finite one of these bounds needs rounding, as far as that is quick to tell.
bool isExactIn(DType dtype, const Tensor& bounds);

// Rounds bounds towards the inside of their interval, to values of a real dtype. An infinite bound
// becomes the largest finite value. Where the interval holds none, lower <= upper is false.
class Rounding {
 public:
  explicit Rounding(DType dtype);

  // The least value that is not below x.
  HWY_INLINE Vec<double> up(Vec<double> x) const {
    x = hn::IfThenElse(x < lowest_, lowest_, x);
    if (isFloat64_) return x;
    const Vec<double> spacing = hn::Max(hn::And(x, exponent_), smallestNormal_) * epsilon_;
    return hn::Ceil(x / spacing) * spacing;
  }

  // The greatest value that is not above x.
  HWY_INLINE Vec<double> down(Vec<double> x) const { return hn::Neg(up(hn::Neg(x))); }

  // The greatest value that is below x.
  HWY_INLINE Vec<double> below(Vec<double> x) const {
    const auto bits = bitsOf(hn::Zero(kTag<double>) - x);  // +0 for either zero
    const auto step = hn::Or(hn::BroadcastSignBit(bits), splat<int64_t>(1));
    return hn::Neg(up(fromBits<double>(bits + step)));
  }

 private:
  bool isFloat64_;
  Vec<double> lowest_;
  Vec<double> smallestNormal_;
  Vec<double> epsilon_;
  Vec<double> exponent_ = pinned(kInfinity<double>);
};

enum class Bound { kLower, kUpper, kOpenUpper };

// That rounding as a Converter, which writes its results as `toType`.
struct InwardRounding {
  Bound bound;
  DType dtype;
  DType toType;

  void operator()(DType fromType, const void* from, void* to, int count) const;
};

}  // namespace lanewise
