#pragma once

#include <cstddef>
#include <cstdint>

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
  static constexpr int kMetadata = 9;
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

// The most that each function below writes, beside the bytes that it is given.
inline constexpr size_t kMaxValueOverhead = 2 * kMaxDelimiterSize;
inline constexpr size_t kMaxScalarOverhead = kMaxValueOverhead + kFixedFieldSize<float>;
inline constexpr size_t kMaxRecordOverhead = sizeof(uint64_t) + (2 * sizeof(uint32_t)) +
                                             kFixedFieldSize<double> + varintFieldSize(UINT64_MAX) +
                                             kMaxDelimiterSize;

// Starts one Value of a Summary. Its other fields, of `contentSize` bytes, are to follow.
inline void openValue(WireWriter& wire, Bytes tag, size_t contentSize) {
  const size_t tagSize = tag.empty() ? 0 : delimitedFieldSize(tag.size());
  wire.openField(SummaryField::kValue, tagSize + contentSize);
  if (!tag.empty()) wire.bytesField(ValueField::kTag, tag);
}

inline void writeScalar(WireWriter& wire, Bytes tag, float value) {
  openValue(wire, tag, kFixedFieldSize<float>);
  wire.fixedField(ValueField::kSimpleValue, value);
}

// A record of an event file, whose Event has `content` in the given field.
void writeRecord(WireWriter& wire, double wallTime, int64_t step, int field, Bytes content);

}  // namespace lanewise
