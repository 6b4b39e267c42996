#include "ops/random/sample_writer.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "engine/tiles.h"
#include "simd/convert.h"

namespace lanewise {
namespace {

// Tensor::skew is an address modulo this.
constexpr int kSkewPeriod = 8;
// A panel should fit a second-level cache, but its rows must be worth a copy each.
constexpr int kPanelBytes = 512 << 10;
constexpr int kLeastPanelWidth = 200;

}  // namespace

Status SampleWriter::reserve(Scratch& scratch, int maxCount) {
  const int bytes = sizeOf(result_.dtype);
  LANEWISE_TRY(scratch.take((maxCount * bytes) + kSkewPeriod, converted_));
  if (isInOrder()) return Status::kOk;

  panelWidth_ = std::min(members_, std::max(kPanelBytes / bytes / samplesEach_, kLeastPanelWidth));
  // Every row then has the skew of its place in the result.
  panelStride_ = panelWidth_ + ((members_ - panelWidth_) % kSkewPeriod);
  panel_ = result_.data;
  if (isPanelTheResult()) return Status::kOk;
  return scratch.take((int64_t{samplesEach_} * panelStride_ * bytes) + kSkewPeriod, panel_);
}

void SampleWriter::write(const void* samples, int count) {
  if (isInOrder()) return writeInOrder(samples, count);
  if (result_.dtype == DType::kFloat64)
    return writeAcross(static_cast<const double*>(samples), count);
  if (result_.dtype == DType::kFloat32)
    return writeAcross(static_cast<const float*>(samples), count);
  convert(DType::kFloat32, samples, result_.dtype, converted_, count);
  writeAcross(reinterpret_cast<const uint16_t*>(converted_), count);
}

std::byte* SampleWriter::atSkewOf(int element, std::byte* memory) const {
  if (result_.isResident()) return memory;
  return memory +
         ((result_.skew + (static_cast<size_t>(element) * sizeOf(result_.dtype))) % kSkewPeriod);
}

void SampleWriter::writeInOrder(const void* samples, int count) {
  const DType dtype = result_.dtype;
  if (result_.isResident()) {
    convert(computeType(dtype), samples, dtype,
            result_.data + (static_cast<ptrdiff_t>(written_) * sizeOf(dtype)), count);
  } else if (count > 0) {
    std::byte* staged = atSkewOf(written_, converted_);
    convert(computeType(dtype), samples, dtype, staged, count);
    writeElements(staged, result_, written_, count);
  }
  written_ += count;
}

template <class Word>
void SampleWriter::writeAcross(const Word* samples, int count) {
  const ptrdiff_t stride = panelStride_;
  while (count > 0) {
    const int run = std::min(count, samplesEach_ - row_);
    Word* to = reinterpret_cast<Word*>(atSkewOf(firstMember_, panel_)) + (row_ * stride) + column_;
    for (int i = 0; i < run; ++i) to[i * stride] = samples[i];
    samples += run;
    count -= run;
    row_ += run;
    if (row_ < samplesEach_) return;
    row_ = 0;
    if (++column_ == std::min(panelWidth_, members_ - firstMember_)) flushPanel();
  }
}

void SampleWriter::flushPanel() {
  if (isPanelTheResult()) return;
  const std::byte* rows = atSkewOf(firstMember_, panel_);
  if (panelWidth_ == members_) return writeElements(rows, result_, 0, result_.size());

  const ptrdiff_t rowBytes = static_cast<ptrdiff_t>(panelStride_) * sizeOf(result_.dtype);
  for (int row = 0; row < samplesEach_; ++row) {
    writeElements(rows + (row * rowBytes), result_, (row * members_) + firstMember_, column_);
  }
  firstMember_ += column_;
  column_ = 0;
}

}  // namespace lanewise
