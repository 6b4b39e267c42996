#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/scratch.h"
#include "lanewise/summary.h"
#include "ops/summary/histogram.h"
#include "ops/summary/messages.h"
#include "ops/summary/transfer.h"
#include "ops/summary/wire.h"

namespace lanewise {
namespace {

// Ends the tag of the scalar that counts what a histogram left out. It cannot go in the
// description, since TensorBoard shows only a tag's first.
constexpr std::string_view kLeftOutSuffix = "/non_finite";

void writeHistogram(WireWriter& wire, const Histogram& histogram) {
  wire.messageField(ValueField::kHistogram, [&] {
    wire.fixedField(HistogramField::kMin, histogram.range.min);
    wire.fixedField(HistogramField::kMax, histogram.range.max);
    wire.fixedField<double>(HistogramField::kCount, histogram.size);
    wire.fixedField(HistogramField::kSum, histogram.moments.sum);
    wire.fixedField(HistogramField::kSumOfSquares, histogram.moments.sumOfSquares);
    wire.bytesField(HistogramField::kBucketLimits, std::as_bytes(histogram.limits));
    wire.bytesField(HistogramField::kBucketCounts, std::as_bytes(histogram.counts));
  });
}

// TensorBoard's fast loader keeps a description only beside a plugin and a data class.
void writeDescription(WireWriter& wire, Bytes description) {
  constexpr int kTensorDataClass = 2;
  wire.messageField(ValueField::kMetadata, [&] {
    writePluginData(wire, "histograms", {});
    wire.bytesField(MetadataField::kDescription, description);
    wire.varintField(MetadataField::kDataClass, kTensorDataClass);
  });
}

Status writeLeftOut(WireWriter& wire, Bytes tag, int count, Scratch& scratch) {
  std::byte* name = nullptr;
  LANEWISE_TRY(scratch.take(tag.size() + kLeftOutSuffix.size(), name));
  const std::byte* end =
      std::ranges::copy(asBytes(kLeftOutSuffix), std::ranges::copy(tag, name).out).out;
  writeScalar(wire, {name, end}, static_cast<float>(count));
  return Status::kOk;
}

}  // namespace

[[gnu::cold]] Status histogramSummary(const Tensor& tag, const Tensor& description,
                                      const Tensor& values, int buckets, Tensor& result) {
  if (buckets < 1 || buckets > kMaxBuckets) {
    return rangeError("buckets must be an integer from 1 to ", kMaxBuckets, ", not ", buckets);
  }
  Scratch scratch;
  Bytes tagText;
  Bytes descriptionText;
  Histogram histogram;
  LANEWISE_TRY(readWhole(tag, scratch, tagText));
  LANEWISE_TRY(readWhole(description, scratch, descriptionText));
  LANEWISE_TRY(measureHistogram(values, buckets, scratch, histogram));

  std::byte* summary = nullptr;
  const int64_t bucketBytes = 2 * histogram.counts.size_bytes();
  LANEWISE_TRY(
      scratch.take((2 * (kValueRoom + tag.size())) + description.size() + bucketBytes, summary));
  WireWriter wire(summary);
  writeValue(wire, tagText, [&] {
    writeHistogram(wire, histogram);
    if (!descriptionText.empty()) writeDescription(wire, descriptionText);
  });
  const int leftOut = values.size() - histogram.size;
  if (leftOut > 0) LANEWISE_TRY(writeLeftOut(wire, tagText, leftOut, scratch));
  return writeWhole(wire.written(), result);
}

}  // namespace lanewise
