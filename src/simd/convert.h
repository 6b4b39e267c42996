#pragma once

#include "lanewise/dtype.h"

namespace lanewise {

// Converts `count` elements, rounding to nearest. A half type is reached through float32, and a
// complex type converts only to a complex one. The target is not an integer type, and the arrays do
// not overlap.
void convert(DType fromType, const void* from, DType toType, void* to, int count);

}  // namespace lanewise
