#pragma once

#include "base/arithmetic.h"
#include "engine/axis/lines.h"
#include "simd/vector.h"

// Three ways to read a logit at a place in a strip, from the cheapest up. `refine` adds to `r`
// whatever of that logit's rounding error would otherwise matter to the sum of a long line.
namespace lanewise {

template <class T>
struct PlainLogits {
  const T* x;

  HWY_INLINE Vec<T> operator()(auto at) const { return at(x); }
  static HWY_INLINE Vec<T> refine(auto /*at*/, Vec<T> r) { return r; }
};

// x - shift
template <class T>
struct ShiftedLogits : PlainLogits<T> {
  Vec<T> shift;

  HWY_INLINE Vec<T> operator()(auto at) const { return at(this->x) - shift; }
};

// (x - shift) / temperature. A difference that overflows may be in range once it is divided, so all
// three are scaled by `half` first.
template <class T>
struct TemperedLogits {
  const T* x;
  Vec<T> half;
  Vec<T> minusShift;
  Vec<T> temperature;
  Vec<T> largestError;

  HWY_INLINE Vec<T> operator()(auto at) const {
    return ((at(x) * half) + minusShift) / temperature;
  }

  // Of the two roundings, this undoes the subtraction's. It is NaN or large only for terms of 0.
  HWY_INLINE Vec<T> refine(auto at, Vec<T> r) const {
    const Vec<T> scaled = at(x) * half;
    const Vec<T> error = roundingError(scaled, minusShift, scaled + minusShift) / temperature;
    return r + hn::IfThenElseZero(hn::Abs(error) < largestError, error);
  }
};

// Calls body(shiftBy), where shiftBy(shift) reads input 0 less `shift`, over the temperature.
template <class T, class Body>
HWY_INLINE void withTemperature(const Lines& lines, const Body& body) {
  const T* x = lines.input<T>(0);
  const auto temperature = static_cast<T>(lines.options.temperature);
  // The longer a line, the further below its maximum a logit can matter, and the larger its error.
  constexpr int kLongestUnrefined = 1 << 22;
  if (temperature == 1 && lines.length <= kLongestUnrefined)
    return body([=](Vec<T> shift) { return ShiftedLogits<T>{{x}, shift}; });

  static constexpr T kLargestError = 0x1p-10;
  const Vec<T> largestError = pinned(kLargestError);
  const Vec<T> half = splat<T>(temperature > 1 ? 0.5 : 1);
  body([=](Vec<T> shift) {
    return TemperedLogits<T>{x, half, hn::Neg(shift * half), splat(temperature) * half,
                             largestError};
  });
}

}  // namespace lanewise
