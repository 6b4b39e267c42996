#include "lanewise/tensor.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/plain_loop.h"
#include "lanewise/dtype.h"

namespace lanewise {

const char* nameOf(DType dtype) {
  static constexpr std::array kNames{"float16",    "bfloat16", "float32", "float64", "complex64",
                                     "complex128", "int8",     "uint8",   "int16",   "uint16",
                                     "int32",      "uint32",   "int64",   "uint64"};
  return kNames[static_cast<int>(dtype)];
}

void Shape::assign(const Shape& other) {
  rank = other.rank;
  size = other.size;
  LANEWISE_PLAIN_LOOP
  for (int axis = 0; axis < rank; ++axis) extents[axis] = other.extents[axis];
}

bool Shape::countElements() {
  // Saturating, since a later 0 makes any earlier dimensions valid.
  constexpr int64_t kTooMany = int64_t{kMaxElements} + 1;
  int64_t product = 1;
  for (const int dim : dims()) product = std::min(product * dim, kTooMany);
  size = static_cast<int>(product);
  return product < kTooMany;
}

}  // namespace lanewise
