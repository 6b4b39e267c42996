#include <cstddef>
#include <cstdint>

#include "base/scratch.h"
#include "lanewise/summary.h"
#include "ops/summary/messages.h"
#include "ops/summary/string_list.h"
#include "ops/summary/transfer.h"
#include "ops/summary/wire.h"

// TensorBoard's HParams plugin reads a SessionStartInfo (its plugin_data.proto) from the metadata
// of a Value with an empty tensor. It is given no group name, so each run has a row under its own
// name.
namespace lanewise {
namespace {

struct HParamsDataField {
  static constexpr int kSessionStart = 3;
};

struct SessionStartField {
  static constexpr int kHParams = 1;
  static constexpr int kStartTime = 5;
};

struct MapEntryField {
  static constexpr int kKey = 1;
  static constexpr int kValue = 2;
};

// Of google.protobuf.Value.
struct HParamField {
  static constexpr int kNumber = 2;
  static constexpr int kString = 3;
  static constexpr int kBool = 4;
};

// An entry's four delimiters, and a number.
constexpr int64_t kEntryRoom = (4 * kMaxDelimiterSize) + kFixedFieldSize<double>;

void writeEntry(WireWriter& wire, Bytes name, HParamKind kind, Bytes string, double number) {
  wire.messageField(SessionStartField::kHParams, [&] {
    wire.bytesField(MapEntryField::kKey, name);
    wire.messageField(MapEntryField::kValue, [&] {
      switch (kind) {
        case HParamKind::kNumber:
          return wire.fixedField(HParamField::kNumber, number);
        case HParamKind::kString:
          return wire.bytesField(HParamField::kString, string);
        case HParamKind::kBool:
          return wire.varintField(HParamField::kBool, number == 0 ? 0 : 1);
      }
    });
  });
}

// A float32 tensor of shape [0].
void writeEmptyTensor(WireWriter& wire) {
  constexpr int kFloatDType = 1;
  constexpr int kDimensionField = 2;
  wire.messageField(ValueField::kTensor, [&] {
    wire.varintField(TensorField::kDType, kFloatDType);
    wire.messageField(TensorField::kShape, [&] { wire.bytesField(kDimensionField, {}); });
  });
}

}  // namespace

[[gnu::cold]] Status hparamsSummary(const Tensor& text, const Tensor& lengths, const Tensor& kinds,
                                    const Tensor& numbers, double startTime, Tensor& result) {
  const int count = kinds.size();
  if (kinds.dtype != DType::kUint8 || numbers.dtype != DType::kFloat64 || numbers.size() != count ||
      lengths.size() != 2 * int64_t{count}) {
    return rangeError("each hyperparameter needs two strings, a uint8 kind and a float64 number");
  }
  Scratch scratch;
  StringList strings;
  Bytes kindBytes;
  Bytes numberBytes;
  std::byte* content = nullptr;
  std::byte* summary = nullptr;
  const int64_t room = kValueRoom + text.size() + (count * kEntryRoom);
  LANEWISE_TRY(strings.open(text, lengths, scratch));
  LANEWISE_TRY(readWhole(kinds, scratch, kindBytes));
  LANEWISE_TRY(readWhole(numbers, scratch, numberBytes));
  LANEWISE_TRY(scratch.take(room, content));
  LANEWISE_TRY(scratch.take(room, summary));

  WireWriter data(content);
  data.messageField(HParamsDataField::kSessionStart, [&] {
    for (int i = 0; i < count; ++i) {
      const Bytes name = strings.next();
      writeEntry(data, name, static_cast<HParamKind>(kindBytes[i]), strings.next(),
                 readRaw<double>(&numberBytes[i * sizeof(double)]));
    }
    data.fixedField(SessionStartField::kStartTime, startTime);
  });

  WireWriter wire(summary);
  writeValue(wire, asBytes("_hparams_/session_start_info"), [&] {
    writeEmptyTensor(wire);
    wire.messageField(ValueField::kMetadata,
                      [&] { writePluginData(wire, "hparams", data.written()); });
  });
  return writeWhole(wire.written(), result);
}

}  // namespace lanewise
