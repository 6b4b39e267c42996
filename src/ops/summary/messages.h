#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/function_ref.h"
#include "ops/summary/wire.h"

// The fields that lanewise writes, from TensorFlow's summary.proto and event.proto.
namespace lanewise {

struct SummaryField {
  static constexpr int kValue = 1;
};

struct ValueField {
  static constexpr int kTag = 1;
  static constexpr int kSimpleValue = 2;
  static constexpr int kHistogram = 5;
  static constexpr int kTensor = 8;
  static constexpr int kMetadata = 9;
};

struct TensorField {
  static constexpr int kDType = 1;
  static constexpr int kShape = 2;
  static constexpr int kStrings = 8;
};

struct HistogramField {
  static constexpr int kMin = 1;
  static constexpr int kMax = 2;
  static constexpr int kCount = 3;
  static constexpr int kSum = 4;
  static constexpr int kSumOfSquares = 5;
  static constexpr int kBucketLimits = 6;
  static constexpr int kBucketCounts = 7;
};

struct MetadataField {
  static constexpr int kPluginData = 1;
  static constexpr int kDescription = 3;
  static constexpr int kDataClass = 4;
};

struct PluginDataField {
  static constexpr int kPluginName = 1;
  static constexpr int kContent = 2;
};

struct EventField {
  static constexpr int kWallTime = 1;
  static constexpr int kStep = 2;
  static constexpr int kFileVersion = 3;
  static constexpr int kSummary = 5;
  static constexpr int kSessionLog = 7;
};

struct SessionLogField {
  static constexpr int kStatus = 1;
};

// Ample room for the keys, sizes and fixed parts of any one Value.
inline constexpr int64_t kValueRoom = 256;

// The most that writeScalar and writeRecord write, beside the bytes that they are given.
inline constexpr size_t kMaxScalarOverhead = (2 * kMaxDelimiterSize) + kFixedFieldSize<float>;
inline constexpr size_t kMaxRecordOverhead = sizeof(uint64_t) + (2 * sizeof(uint32_t)) +
                                             kFixedFieldSize<double> + varintFieldSize(UINT64_MAX) +
                                             kMaxDelimiterSize;

// Writes one Value of a Summary: the tag, and the fields that `writeContent()` writes.
inline void writeValue(WireWriter& wire, Bytes tag, FunctionRef<void()> writeContent) {
  wire.messageField(SummaryField::kValue, [&] {
    if (!tag.empty()) wire.bytesField(ValueField::kTag, tag);
    writeContent();
  });
}

// The same for a number, which has to be quick: it makes no call, and moves nothing afterwards.
inline void writeScalar(WireWriter& wire, Bytes tag, float value) {
  const size_t tagSize = tag.empty() ? 0 : delimitedFieldSize(tag.size());
  wire.openField(SummaryField::kValue, tagSize + kFixedFieldSize<float>);
  if (!tag.empty()) {
    wire.openField(ValueField::kTag, tag.size());
    wire.rawBytes(tag);
  }
  wire.fixedField(ValueField::kSimpleValue, value);
}

// The part of a Value's metadata that says which of TensorBoard's plugins is to show it.
inline void writePluginData(WireWriter& wire, std::string_view plugin, Bytes content) {
  wire.messageField(MetadataField::kPluginData, [&] {
    wire.bytesField(PluginDataField::kPluginName, asBytes(plugin));
    if (!content.empty()) wire.bytesField(PluginDataField::kContent, content);
  });
}

// A record of an event file, whose Event has `content` in the given field.
void writeRecord(WireWriter& wire, double wallTime, int64_t step, int field, Bytes content);

}  // namespace lanewise
