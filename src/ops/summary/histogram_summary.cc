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

size_t sizeOfHistogram(const Histogram& histogram) {
  return (5 * kFixedFieldSize<double>)+(2 * delimitedFieldSize(histogram.counts.size_bytes()));
}

void writeHistogram(WireWriter& wire, const Histogram& histogram) {
  wire.openField(ValueField::kHistogram, sizeOfHistogram(histogram));
  wire.fixedField(HistogramField::kMin, histogram.range.min);
  wire.fixedField(HistogramField::kMax, histogram.range.max);
  wire.fixedField<double>(HistogramField::kCount, histogram.size);
  wire.fixedField(HistogramField::kSum, histogram.moments.sum);
  wire.fixedField(HistogramField::kSumOfSquares, histogram.moments.sumOfSquares);
  wire.bytesField(HistogramField::kBucketLimits, std::as_bytes(histogram.limits));
  wire.bytesField(HistogramField::kBucketCounts, std::as_bytes(histogram.counts));
}

// TensorBoard's fast loader keeps a description only beside a plugin and a data class.
constexpr std::string_view kPlugin = "histograms";
constexpr size_t kPluginDataSize = delimitedFieldSize(kPlugin.size());
constexpr int kTensorDataClass = 2;

size_t sizeOfMetadata(Bytes description) {
  return delimitedFieldSize(kPluginDataSize) + delimitedFieldSize(description.size()) +
         varintFieldSize(kTensorDataClass);
}

void writeMetadata(WireWriter& wire, Bytes description) {
  wire.openField(ValueField::kMetadata, sizeOfMetadata(description));
  wire.openField(MetadataField::kPluginData, kPluginDataSize);
  wire.bytesField(PluginDataField::kPluginName, asBytes(kPlugin));
  wire.bytesField(MetadataField::kDescription, description);
  wire.varintField(MetadataField::kDataClass, kTensorDataClass);
}

}  // namespace

Status histogramSummary(const Tensor& tag, const Tensor& description, const Tensor& values,
                        int buckets, Tensor& result) {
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
  if (!histogram.range.isFinite) {
    return rangeError("values must be finite, but there is a NaN or an infinity in \"",
                      asText(tagText), "\"");
  }

  const bool isDescribed = !descriptionText.empty();
  const size_t contentSize =
      delimitedFieldSize(sizeOfHistogram(histogram)) +
      (isDescribed ? delimitedFieldSize(sizeOfMetadata(descriptionText)) : 0);
  std::byte* summary = nullptr;
  LANEWISE_TRY(scratch.take(int64_t{tag.size()} + kMaxValueOverhead + contentSize, summary));

  WireWriter wire(summary);
  openValue(wire, tagText, contentSize);
  writeHistogram(wire, histogram);
  if (isDescribed) writeMetadata(wire, descriptionText);
  return writeWhole(wire.written(), result);
}

}  // namespace lanewise
