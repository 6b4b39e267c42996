#include "lanewise/short_scalar.h"

#include <array>
#include <cstddef>
#include <cstdint>

#include "ops/summary/messages.h"
#include "ops/summary/wire.h"

namespace lanewise {
namespace {

constexpr size_t kMaxSummarySize = sizeof(ShortScalar::tag) + kMaxScalarOverhead;
static_assert(kMaxSummarySize + kMaxRecordOverhead <= sizeof(ShortScalar::message));

}  // namespace

int ShortScalar::summary(int tagSize, float value) {
  WireWriter wire(message.data());
  writeScalar(wire, Bytes(tag).first(tagSize), value);
  return static_cast<int>(wire.written().size());
}

int ShortScalar::record(int tagSize, float value, double wallTime, int64_t step) {
  std::array<std::byte, kMaxSummarySize> bytes;
  WireWriter summary(bytes.data());
  writeScalar(summary, Bytes(tag).first(tagSize), value);

  WireWriter wire(message.data());
  writeRecord(wire, wallTime, step, EventField::kSummary, summary.written());
  return static_cast<int>(wire.written().size());
}

}  // namespace lanewise
