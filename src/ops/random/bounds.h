#pragma once

#include "lanewise/dtype.h"

namespace lanewise {

// The least number that rounds to infinity in a real dtype.
double overflowThreshold(DType dtype);

enum class Bound { kLower, kUpper, kOpenUpper };

// A Converter that rounds bounds towards the inside of their interval, to finite values of `dtype`,
// and writes those as `toType`. Where the interval holds none, lower <= upper is false.
struct InwardRounding {
  Bound bound;
  DType dtype;
  DType toType;

  void operator()(DType fromType, const void* from, void* to, int count) const;
};

}  // namespace lanewise
