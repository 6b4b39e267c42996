#include "ops/summary/is_summary.h"

#include <cstddef>
#include <cstdint>
#include <optional>

#include "ops/summary/messages.h"

namespace lanewise {
namespace {

struct Field {
  uint64_t number;
  WireType type;
  Bytes content;  // empty for a varint
};

// These take from the front of `bytes`, and give nothing if it is cut short or malformed.

std::optional<uint64_t> takeVarint(Bytes& bytes) {
  uint64_t value = 0;
  for (int shift = 0; shift < 64 && !bytes.empty(); shift += kVarintBits) {
    const auto byte = static_cast<uint64_t>(bytes.front());
    bytes = bytes.subspan(1);
    value |= (byte % kVarintContinues) << shift;
    if (byte < kVarintContinues) return value;
  }
  return std::nullopt;
}

std::optional<uint64_t> takeContentSize(Bytes& bytes, WireType type) {
  switch (type) {
    case WireType::kVarint:
      return takeVarint(bytes) ? std::optional<uint64_t>(0) : std::nullopt;
    case WireType::kFixed64:
      return sizeof(uint64_t);
    case WireType::kDelimited:
      return takeVarint(bytes);
    case WireType::kFixed32:
      return sizeof(uint32_t);
  }
  return std::nullopt;
}

std::optional<Field> takeField(Bytes& bytes) {
  const uint64_t key = takeVarint(bytes).value_or(0);
  const uint64_t number = key >> kWireTypeBits;
  const auto type = static_cast<WireType>(key % (1 << kWireTypeBits));
  const std::optional<uint64_t> size = takeContentSize(bytes, type);
  if (number == 0 || !size || *size > bytes.size()) return std::nullopt;
  const Bytes content = bytes.first(*size);
  bytes = bytes.subspan(*size);
  return Field{number, type, content};
}

}  // namespace

bool isSummary(Bytes bytes) {
  while (!bytes.empty()) {
    std::optional<Field> value = takeField(bytes);
    if (!value || value->number != SummaryField::kValue || value->type != WireType::kDelimited) {
      return false;
    }
    while (!value->content.empty()) {
      if (!takeField(value->content)) return false;
    }
  }
  return true;
}

}  // namespace lanewise
