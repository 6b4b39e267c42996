#include "ops/random/sample_writer.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "simd/convert.h"

namespace lanewise {
namespace {

// The gathered columns should fit a second-level cache, but their rows must be worth a copy each.
constexpr int kGatheredBytes = 512 << 10;
constexpr int kLeastColumns = 200;

}  // namespace

Status SampleWriter::reserve(Scratch& scratch, int maxCount) {
  LANEWISE_TRY(scratch.take(stagedBytes(result_, {.count = maxCount}), converted_));
  if (isInOrder()) return Status::kOk;

  const int thatFit = kGatheredBytes / sizeOf(result_.dtype) / samplesEach_;
  const int width = std::min(members_, std::max(thatFit, kLeastColumns));
  columns_ = {.count = width, .rows = samplesEach_, .stride = members_};
  if (width == members_ && result_.isResident()) {
    gathered_ = residentWindow(result_, columns_);
    return Status::kOk;
  }
  // Counted in 64 bits, since a result can be larger than the module's memory. Rows that hold all
  // the columns are not padded.
  const auto paddedRow = static_cast<int64_t>(stagedBytes(result_, {.count = width}));
  const int64_t row = width < members_ ? paddedRow : int64_t{width} * sizeOf(result_.dtype);
  LANEWISE_TRY(scratch.take(paddedRow + (row * (samplesEach_ - 1)), room_));
  gathered_ = stagedWindow(result_, columns_, room_);
  return Status::kOk;
}

void SampleWriter::write(const void* samples, int count) {
  if (isInOrder()) return writeInOrder(samples, count);
  if (result_.dtype == DType::kFloat64) {
    return writeColumns(static_cast<const double*>(samples), count);
  }
  if (result_.dtype == DType::kFloat32) {
    return writeColumns(static_cast<const float*>(samples), count);
  }
  convert(DType::kFloat32, samples, result_.dtype, converted_, count);
  writeColumns(reinterpret_cast<const uint16_t*>(converted_), count);
}

void SampleWriter::writeInOrder(const void* samples, int count) {
  const Region run{.first = written_, .count = count};
  const Window window =
      result_.isResident() ? residentWindow(result_, run) : stagedWindow(result_, run, converted_);
  convert(computeType(result_.dtype), samples, result_.dtype, window.data, count);
  if (!result_.isResident() && count > 0) writeRegion(window, result_, run);
  written_ += count;
}

template <class Word>
void SampleWriter::writeColumns(const Word* samples, int count) {
  while (count > 0) {
    const ptrdiff_t stride = gathered_.stride;
    const int run = std::min(count, samplesEach_ - row_);
    Word* to = reinterpret_cast<Word*>(gathered_.data) + (row_ * stride) + column_;
    for (int i = 0; i < run; ++i) to[i * stride] = samples[i];
    samples += run;
    count -= run;
    row_ += run;
    if (row_ < samplesEach_) return;
    row_ = 0;
    if (++column_ == columns_.count && room_) flushColumns();
  }
}

void SampleWriter::flushColumns() {
  if (columns_.count == members_) return writeElements(gathered_.data, result_, 0, result_.size());
  writeRegion(gathered_, result_, columns_);
  columns_.first += columns_.count;
  columns_.count = std::min(columns_.count, members_ - columns_.first);
  gathered_ = stagedWindow(result_, columns_, room_);
  column_ = 0;
}

}  // namespace lanewise
