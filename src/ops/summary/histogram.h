#pragma once

#include <span>

#include "base/scratch.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"
#include "ops/summary/buckets.h"

namespace lanewise {

struct Histogram {
  ValueRange range{0, 0};
  int size = 0;  // how many values are finite
  Moments moments;
  // One of each a bucket. There are none if no value is finite.
  std::span<double> limits;
  std::span<double> counts;
};

// Sorts the finite values of a real tensor into `buckets` buckets, or into one if they are equal.
// The arrays of `histogram` come from `scratch`.
Status measureHistogram(const Tensor& values, int buckets, Scratch& scratch, Histogram& histogram);

}  // namespace lanewise
