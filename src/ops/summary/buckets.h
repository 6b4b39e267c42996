#pragma once

#include <algorithm>
#include <cstdint>

#include "simd/vector.h"

// The two passes of a histogram, for float and double.
namespace lanewise {

struct ValueRange {
  double min = kInfinity<double>;
  double max = -kInfinity<double>;
  bool isFinite = true;  // if not, the bounds mean nothing

  void include(const ValueRange& other) {
    *this = {std::min(min, other.min), std::max(max, other.max), isFinite && other.isFinite};
  }
};

// `count` is 1 or more.
template <class T>
ValueRange rangeOf(const T* x, int count);

// Equal buckets over a finite range. As in TensorBoard, x goes to floor((x - min) / width), worked
// out in double, and the maximum goes to the last one.
struct Buckets {
  Buckets(const ValueRange& range, int count);

  // The right edge of any bucket but the last, whose edge is the maximum.
  double limit(int bucket) const { return (min + ((bucket + 1) * width)) / scale; }

  int count;
  // A power of two, and 1 unless the width would overflow or underflow. What follows is scaled.
  double scale;
  double min;
  double width;
};

struct Moments {
  double sum = 0;
  double sumOfSquares = 0;

  void add(const Moments& other) {
    sum += other.sum;
    sumOfSquares += other.sumOfSquares;
  }
};

// Each bucket has this many counters, used in turn. With one, each of a run of equal values would
// have to wait for the increment before it.
inline constexpr int kCountersPerBucket = 4;

// Adds each value to one of the counters of its bucket.
template <class T>
Moments countIntoBuckets(const T* x, int count, const Buckets& buckets, uint32_t* counters);

}  // namespace lanewise
