#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/scratch.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"
#include "ops/summary/wire.h"

namespace lanewise {

// Reads, one by one, the strings that a `text` and its `lengths` hold (lanewise/summary.h).
class StringList {
 public:
  Status open(const Tensor& text, const Tensor& lengths, Scratch& scratch);

  Bytes next() {
    const int units = *lengths_++;
    const Bytes string = rest_.first(isAscii_ ? units : bytesOfUnits(units));
    rest_ = rest_.subspan(std::min(string.size() + 1, rest_.size()));
    return string;
  }

 private:
  size_t bytesOfUnits(int units) const;

  Bytes rest_;
  const int32_t* lengths_ = nullptr;
  bool isAscii_ = false;
};

}  // namespace lanewise
