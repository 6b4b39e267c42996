#pragma once

#include <array>

#include "base/arithmetic.h"
#include "engine/axis/sweep.h"
#include "simd/exp.h"
#include "simd/relative_exp.h"
#include "simd/vector.h"

// Every op of the family works on z = (x - max) / temperature, where x is a logit and max the
// largest in its line.
namespace lanewise {

// How the logits of some lines become z.
template <class T>
struct Shift {
  T* maxima;
  T temperature;
  int length;  // of a whole line

  // x - max may overflow where z does not, so all three are multiplied by this first.
  T prescale() const { return temperature > 1 ? 0.5 : 1; }

  // The bits of the formulas below, for one logit.
  T zOf(T x, int line) const {
    if (temperature == 1) return x - maxima[line];
    return ((x * prescale()) - (maxima[line] * prescale())) / (temperature * prescale());
  }
};

// Formulas (see sweep.h) for z. `refine` takes the remainder r that is left of z when exp has
// reduced its range, and adds back any rounding error of z that would matter.

template <class T>
struct ShiftedLogits {
  const T* x;
  PerLine<T> max;

  HWY_INLINE void moveTo(auto line) { max.moveTo(line); }
  HWY_INLINE Vec<T> operator()(auto at) const { return at(x) - max.value; }
  static HWY_INLINE Vec<T> refine(auto /*at*/, Vec<T> r) { return r; }
};

template <class T>
class TemperedLogits {
 public:
  HWY_INLINE TemperedLogits(const T* x, const Shift<T>& shift)
      : x_(x),
        maxima_(shift.maxima),
        prescale_(splat(shift.prescale())),
        temperature_(splat(shift.temperature) * prescale_) {}

  HWY_INLINE void moveTo(auto line) { minusMax_ = hn::Neg(line(maxima_) * prescale_); }

  HWY_INLINE Vec<T> operator()(auto at) const {
    return ((at(x_) * prescale_) + minusMax_) / temperature_;
  }

  // Undoes the subtraction's rounding. That error is NaN or large only where exp(z) is 0.
  HWY_INLINE Vec<T> refine(auto at, Vec<T> r) const {
    const Vec<T> scaled = at(x_) * prescale_;
    const Vec<T> error = roundingError(scaled, minusMax_, scaled + minusMax_) / temperature_;
    return r + hn::IfThenElseZero(hn::Abs(error) < largestError_, error);
  }

 private:
  static constexpr T kLargestError = 0x1p-10;

  const T* x_;
  const T* maxima_;
  Vec<T> prescale_;
  Vec<T> temperature_;
  Vec<T> largestError_ = pinned(kLargestError);
  Vec<T> minusMax_ = hn::Zero(kTag<T>);
};

template <class T>
using ReducedStrip = std::array<typename Exp<T>::Reduced, kStripLength>;

// The first half of exp(z) over a strip. The second gets a loop of its own, as exp.h explains.
template <class T, Layout kLayout>
HWY_INLINE void reduceForExp(Strip<T, kLayout> strip, const auto& z, const RelativeExp<T>& exp,
                             ReducedStrip<T>& reduced) {
  strip.assign(reduced, [&](auto at) {
    const auto [r, scale] = exp.reduce(z(at));
    return typename Exp<T>::Reduced{z.refine(at, r), scale};
  });
}

// Calls body(z) with the cheaper formula that is accurate enough.
template <class T, class Body>
HWY_INLINE void withShiftedLogits(const T* x, const Shift<T>& shift, const Body& body) {
  // The longer a line, the further below its maximum a logit can matter, and the larger its error.
  constexpr int kLongestUnrefined = 1 << 22;
  if (shift.temperature == 1 && shift.length <= kLongestUnrefined) {
    return body(ShiftedLogits<T>{x, shift.maxima});
  }
  body(TemperedLogits<T>(x, shift));
}

}  // namespace lanewise
