#include "ops/l2_loss/sum_of_squares.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>

#include "base/arithmetic.h"
#include "base/plain_loop.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// A sum that has overflowed, or is so small that its terms may have underflowed, is taken again
// over values scaled by a power of two.
template <class T>
struct Rescue {
  static constexpr bool kIsFloat = std::is_same_v<T, float>;
  static constexpr double kSmallestSafeSum = kIsFloat ? 0x1p-80 : 0x1p-900;
  static constexpr T kScale = static_cast<T>(kIsFloat ? 0x1p90 : 0x1p600);
};

template <class T, class Scale>
HWY_INLINE Vec<T> sumOfPair(const T* x, const Scale& scale) {
  const Vec<T> first = scale(load(x));
  const Vec<T> second = scale(load(x + kLanes<T>));
  return (first * first) + (second * second);
}

// A block is short enough to lose only a few roundings, and compensation adds the blocks exactly.
template <class T, class Scale>
HWY_INLINE double sumOfSquares(const T* x, int count, const Scale& scale) {
  Vec<T> sum = hn::Zero(kTag<T>);
  Vec<T> error = sum;
  const auto add = [&](Vec<T> term) {
    const Vec<T> next = sum + term;
    error += roundingError(sum, term, next);
    sum = next;
  };

  // Eight vectors a step: V8 does all of a step's loads first, and has 15 registers for them.
  constexpr int kPair = 2 * kLanes<T>;
  constexpr int kStep = 4 * kPair;
  constexpr int kStepsPerBlock = 4;
  const T* const end = x + count;
  while (end - x >= kStep) {
    const T* const blockEnd = x + std::min<ptrdiff_t>((end - x) & -kStep, kStepsPerBlock * kStep);
    std::array<Vec<T>, 4> sums;
    for (int i = 0; i < 4; ++i) sums[i] = sumOfPair(x + (i * kPair), scale);
    LANEWISE_PLAIN_LOOP
    for (x += kStep; x < blockEnd; x += kStep) {
      for (int i = 0; i < 4; ++i) sums[i] += sumOfPair(x + (i * kPair), scale);
    }
    add((sums[0] + sums[1]) + (sums[2] + sums[3]));
  }
  for (; x < end; x += std::min<ptrdiff_t>(kLanes<T>, end - x)) {
    const Vec<T> value = scale(hn::LoadN(kTag<T>, x, end - x));
    add(value * value);
  }

  std::array<T, kLanes<T>> sums;
  std::array<T, kLanes<T>> errors;
  store(sum, sums.data());
  store(error, errors.data());
  double total = 0;
  double totalError = 0;
  for (int lane = 0; lane < kLanes<T>; ++lane) {
    total += sums[lane];
    totalError += errors[lane];
  }
  return total < kInfinity<double> ? total + totalError : total;
}

}  // namespace

template <class T>
double halfSumOfSquares(const T* x, int count) {
  const double sum = sumOfSquares(x, count, [](Vec<T> value) { return value; });
  const bool isTooSmall = sum < Rescue<T>::kSmallestSafeSum;
  if (!isTooSmall && sum != kInfinity<double>) return sum / 2;

  const T scale = isTooSmall ? Rescue<T>::kScale : 1 / Rescue<T>::kScale;
  const Vec<T> scales = splat(scale);
  return sumOfSquares(x, count, [=](Vec<T> value) { return value * scales; }) / 2 / scale / scale;
}

template double halfSumOfSquares(const float*, int);
template double halfSumOfSquares(const double*, int);

}  // namespace lanewise
