#pragma once

#include <span>

#include "base/scratch.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"
#include "ops/summary/buckets.h"

namespace lanewise {

struct Histogram {
  ValueRange range{0, 0};
  int size = 0;
  Moments moments;
  // One of each a bucket. There are none if there are no values, or if one is not finite.
  std::span<double> limits;
  std::span<double> counts;
};

// Sorts a real tensor into `buckets` buckets, or into one if its values are equal. The arrays of
// `histogram` come from `scratch`.
Status measureHistogram(const Tensor& values, int buckets, Scratch& scratch, Histogram& histogram);

}  // namespace lanewise
