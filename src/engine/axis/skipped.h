#pragma once

#include <cstdint>

#include "base/scratch.h"
#include "engine/axis/tiling.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"

namespace lanewise {

// A set of lines whose results are 0, so that they need be neither read nor computed.
class SkippedLines {
 public:
  // Makes room for this many lines, of which none is skipped yet.
  Status reserve(int lines, Scratch& scratch);

  void add(int line) {
    bits_[line / kWordBits] |= 1U << (line % kWordBits);
    isEmpty_ = false;
  }
  bool has(int line) const { return ((bits_[line / kWordBits] >> (line % kWordBits)) & 1) != 0; }
  bool isEmpty() const { return isEmpty_; }

  // Takes out of the tiling each run of skipped slabs that is long enough to be worth a cut.
  Status leaveOut(AxisTiling& tiling, Scratch& scratch) const;

  // Writes the zeros of those runs.
  void writeLeftOut(const AxisTiling& tiling, const Tensor& result) const;

 private:
  static constexpr int kWordBits = 32;

  SlabRun nextLeftOut(const AxisTiling& tiling, int fromSlab) const;

  uint32_t* bits_ = nullptr;
  bool isEmpty_ = true;
};

}  // namespace lanewise
