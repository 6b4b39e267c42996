#include "ops/xlog/complex_xlog1py.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numbers>
#include <type_traits>

#include "simd/atan.h"
#include "simd/log.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

constexpr int kVectorsAtOnce = 32;

template <class T>
struct Complex {
  Vec<T> real;
  Vec<T> imaginary;
};

template <class T>
HWY_INLINE Complex<T> loadComplex(const T* from, int vector) {
  Complex<T> z;
  hn::LoadInterleaved2(kTag<T>, from + (2 * kLanes<T> * vector), z.real, z.imaginary);
  return z;
}

// ln(1 + y) = ln |1 + y|^2 / 2 + i arg(1 + y).
template <class T>
class ComplexLog1p {
 public:
  // Up to kVectorsAtOnce vectors, in short loops, of which a CPU overlaps more steps than of one
  // long one.
  HWY_INLINE void operator()(const T* y, Complex<T>* logs, int vectors) const {
    std::array<typename Log<T>::Reduced, kVectorsAtOnce> moduli;
    std::array<typename Atan2<T>::Reduced, kVectorsAtOnce> angles;
    auto areUsual = hn::Not(hn::MaskFalse(kTag<T>));
    for (int i = 0; i < vectors; ++i) {
      const auto [lead, rest] = squaredModulus(loadComplex(y, i));
      areUsual = hn::And(areUsual, log_.isUsual(lead + rest));
      moduli[i] = log_.reduceSum(lead, rest);
    }
    for (int i = 0; i < vectors; ++i) {
      const auto [a, b] = loadComplex(y, i);
      angles[i] = atan2_.reduce(b, one_ + a);
    }
    for (int i = 0; i < vectors; ++i) logs[i].real = half_ * log_.finish(moduli[i]);
    for (int i = 0; i < vectors; ++i) logs[i].imaginary = atan2_.finish(angles[i]);
    if (HWY_LIKELY(hn::AllTrue(kTag<T>, areUsual))) return;
    for (int i = 0; i < vectors; ++i) mend(loadComplex(y, i), logs[i]);
  }

 private:
  // |1 + y|^2 as a sum: 0 + ((1 + a)^2 + b^2), which would round a small y away, or else
  // 1 + (a^2 + b^2 + 2 a), which would cancel near -1.
  HWY_INLINE std::array<Vec<T>, 2> squaredModulus(Complex<T> y) const {
    const auto [a, b] = y;
    const auto isLeft = a < minusHalf_;
    const Vec<T> side = a + hn::IfThenElseZero(isLeft, one_);
    return {hn::IfThenZeroElse(isLeft, one_),
            ((side * side) + (b * b)) + hn::IfThenZeroElse(isLeft, a + a)};
  }

  HWY_INLINE void mend(Complex<T> y, Complex<T>& log) const {
    const auto [lead, rest] = squaredModulus(y);
    const auto isUsual = log_.isUsual(lead + rest);
    if (hn::AllTrue(kTag<T>, isUsual)) return;
    const Complex<T> extreme = logOfExtreme(one_ + y.real, y.imaginary);
    log = {hn::IfThenElse(isUsual, log.real, extreme.real),
           hn::IfThenElse(isUsual, log.imaginary, extreme.imaginary)};
  }

  // ln(u + ib) where the squared modulus is out of range, or NaN.
  HWY_INLINE Complex<T> logOfExtreme(Vec<T> u, Vec<T> b) const {
    const Vec<T> zero = hn::Zero(kTag<T>);
    const auto isSmall = hn::Abs(u) + hn::Abs(b) < one_;
    const Vec<T> scale = hn::IfThenElse(isSmall, splat(kScale), splat(1 / kScale));
    const Vec<T> logOfScale = hn::IfThenElse(isSmall, splat(kLogOfScale), splat(-kLogOfScale));
    const Vec<T> x = u * scale;
    const Vec<T> y = b * scale;
    // As in TensorFlow, the only infinity that has an angle is the positive real one.
    const Vec<T> angle = hn::IfThenElse(hn::IsFinite(x + y), atan2_(y, x), hn::NaN(kTag<T>));
    return {(half_ * log_((x * x) + (y * y))) - logOfScale,
            hn::IfThenElse(hn::And(b == zero, u >= zero), b, angle)};
  }

  static constexpr bool kIsFloat = std::is_same_v<T, float>;
  static constexpr T kScale = kIsFloat ? 0x1p96 : 0x1p768;
  static constexpr T kLogOfScale = (kIsFloat ? 96 : 768) * std::numbers::ln2;
  static constexpr T kHalf = 0.5;
  static constexpr T kMinusHalf = -0.5;
  static constexpr T kOne = 1;

  Log<T> log_;
  Atan2<T> atan2_;
  Vec<T> half_ = pinned(kHalf);
  Vec<T> minusHalf_ = pinned(kMinusHalf);
  Vec<T> one_ = pinned(kOne);
};

template <class T, class Multiply>
HWY_INLINE Complex<T> times(Complex<T> x, Complex<T> y, const Multiply& multiply) {
  return {multiply(x.real, y.real) - multiply(x.imaginary, y.imaginary),
          multiply(x.real, y.imaginary) + multiply(x.imaginary, y.real)};
}

// x * log, where the plain product is not finite.
template <class T>
HWY_INLINE Complex<T> timesCarefully(Complex<T> x, Complex<T> log) {
  // A part that is 0 adds nothing even beside an infinite one, so real operands give a real result.
  // A logarithm that is all 0 still makes NaN of an infinite x, as it does for real numbers.
  const Vec<T> zero = hn::Zero(kTag<T>);
  const auto isLogZero = hn::Or(log.real, log.imaginary) == zero;
  const auto multiply = [&](Vec<T> a, Vec<T> b) {
    const auto isVoid = hn::Or(hn::And(a == zero, hn::IsInf(b)), hn::And(b == zero, hn::IsInf(a)));
    return hn::IfThenZeroElse(hn::AndNot(isLogZero, isVoid), a * b);
  };
  const Complex<T> product = times(x, log, multiply);

  // A term may overflow although its part of the result is in range.
  const Vec<T> aboveAnyLog = splat<T>(1024);
  const Complex<T> scaled =
      times<T>(x, {log.real / aboveAnyLog, log.imaginary / aboveAnyLog}, std::multiplies());
  const auto rescue = [&](Vec<T> part, Vec<T> scaledPart) {
    const auto hasOverflowed = hn::AndNot(hn::IsFinite(part), hn::IsFinite(scaledPart));
    return hn::IfThenElse(hasOverflowed, scaledPart * aboveAnyLog, part);
  };
  return {rescue(product.real, scaled.real), rescue(product.imaginary, scaled.imaginary)};
}

template <class T>
HWY_INLINE Complex<T> timesLog(Complex<T> x, Complex<T> log) {
  const Complex<T> product = times(x, log, std::multiplies());
  const Vec<T> sum = product.real + product.imaginary;
  if (HWY_LIKELY(hn::AllTrue(kTag<T>, sum - sum == hn::Zero(kTag<T>)))) return product;
  return timesCarefully(x, log);
}

template <class T>
HWY_FLATTEN HWY_NOINLINE void ofWholeVectors(const T* x, const T* y, T* out, int vectors) {
  const ComplexLog1p<T> log1p;
  std::array<Complex<T>, kVectorsAtOnce> logs;
  for (int first = 0; first < vectors; first += kVectorsAtOnce) {
    const int count = std::min(kVectorsAtOnce, vectors - first);
    log1p(y + (2 * kLanes<T> * first), logs.data(), count);
    for (int i = 0; i < count; ++i, out += 2 * kLanes<T>) {
      const Complex<T> factor = loadComplex(x, first + i);
      const Complex<T> product = timesLog(factor, logs[i]);
      const auto isZero = hn::Or(factor.real, factor.imaginary) == hn::Zero(kTag<T>);
      hn::StoreInterleaved2(hn::IfThenZeroElse(isZero, product.real),
                            hn::IfThenZeroElse(isZero, product.imaginary), kTag<T>, out);
    }
  }
}

}  // namespace

template <class T>
void complexXlog1py(const T* x, const T* y, T* out, int count) {
  const int rest = 2 * (count % kLanes<T>);
  const int whole = (2 * count) - rest;
  ofWholeVectors(x, y, out, count / kLanes<T>);
  if (rest == 0) return;

  // The last elements go through the same code, so a result never depends on its position.
  std::array<T, 2 * kLanes<T>> lastX{};
  std::array<T, 2 * kLanes<T>> lastY{};
  std::copy_n(x + whole, rest, lastX.begin());
  std::copy_n(y + whole, rest, lastY.begin());
  ofWholeVectors(lastX.data(), lastY.data(), lastX.data(), 1);
  std::copy_n(lastX.begin(), rest, out + whole);
}

template void complexXlog1py(const float*, const float*, float*, int);
template void complexXlog1py(const double*, const double*, double*, int);

}  // namespace lanewise
