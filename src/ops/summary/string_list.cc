#include "ops/summary/string_list.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "ops/summary/transfer.h"

namespace lanewise {

[[gnu::noinline]] Status StringList::open(const Tensor& text, const Tensor& lengths,
                                          Scratch& scratch) {
  Bytes lengthBytes;
  LANEWISE_TRY(readWhole(text, scratch, rest_));
  LANEWISE_TRY(readWhole(lengths, scratch, lengthBytes));
  lengths_ = reinterpret_cast<const int32_t*>(lengthBytes.data());
  // Only in ASCII does each code unit take one byte.
  const int separators = lengths.size() - 1;
  isAscii_ = std::reduce(lengths_, lengths_ + lengths.size(), separators) == text.size();
  return Status::kOk;
}

// How many of the next UTF-8 bytes make up `units` UTF-16 code units.
[[gnu::noinline]] size_t StringList::bytesOfUnits(int units) const {
  size_t size = 0;
  while (units > 0 && size < rest_.size()) {
    const int bytes = std::max(std::countl_one(static_cast<uint8_t>(rest_[size])), 1);
    size += bytes;
    units -= bytes == 4 ? 2 : 1;
  }
  return std::min(size, rest_.size());
}

}  // namespace lanewise
