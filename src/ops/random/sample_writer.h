#pragma once

#include <cstddef>

#include "base/scratch.h"
#include "engine/staging.h"
#include "lanewise/tensor.h"

namespace lanewise {

// Takes samples in the order that they are drawn, member after member, to a result in which sample
// k of member j is element k * members + j. For the calling thread only.
class SampleWriter {
 public:
  SampleWriter(const Tensor& result, int members)
      : result_(result), members_(members), samplesEach_(result.size() / members) {}

  // For writes of up to `maxCount` samples.
  Status reserve(Scratch& scratch, int maxCount);

  // `samples` are in the result's compute type.
  void write(const void* samples, int count);

 private:
  bool isInOrder() const { return members_ == 1 || samplesEach_ == 1; }
  void writeInOrder(const void* samples, int count);
  template <class Word>
  void writeColumns(const Word* samples, int count);
  void flushColumns();

  const Tensor& result_;
  int members_;
  int samplesEach_;
  int written_ = 0;  // if in order
  std::byte* converted_ = nullptr;

  // Otherwise a member is a column of the result. Neighbouring ones are gathered, and then written
  // row by row.
  Region columns_;
  Window gathered_{};
  std::byte* room_ = nullptr;  // null if they are gathered in the result itself
  int column_ = 0;
  int row_ = 0;
};

}  // namespace lanewise
