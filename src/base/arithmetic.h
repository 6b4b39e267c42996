#pragma once

#include <cmath>

namespace lanewise {

inline constexpr int kCacheLine = 64;

// Does not overflow for counts near the largest int.
template <class Int>
constexpr Int ceilDiv(Int count, Int step) {
  return count == 0 ? 0 : ((count - 1) / step) + 1;
}

template <class Int>
constexpr Int roundUp(Int count, Int step) {
  return ceilDiv(count, step) * step;
}

// What `sum = a + b` lost to rounding, exactly (Knuth's two-sum). For scalars and vectors.
template <class Value>
Value roundingError(Value a, Value b, Value sum) {
  const Value bPart = sum - a;
  return (a - (sum - bPart)) + (b - bPart);
}

// A running sum whose error does not grow with the number of terms.
class CompensatedSum {
 public:
  void add(double term) {
    const double next = sum_ + term;
    error_ += roundingError(sum_, term, next);
    sum_ = next;
  }

  // Past an infinite term the error is NaN, and means nothing.
  double value() const { return std::isfinite(sum_) ? sum_ + error_ : sum_; }

 private:
  double sum_ = 0;
  double error_ = 0;
};

}  // namespace lanewise
