#include "lanewise/records.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/scratch.h"
#include "ops/summary/crc32c.h"
#include "ops/summary/is_summary.h"
#include "ops/summary/messages.h"
#include "ops/summary/transfer.h"
#include "ops/summary/wire.h"

namespace lanewise {
namespace {

// Appends the checksum of what was written from byte `first` on, masked as TensorFlow does.
void appendChecksum(WireWriter& wire, size_t first) {
  constexpr int kRotation = 15;
  constexpr uint32_t kOffset = 0xa282ead8;
  wire.raw(std::rotr(crc32c(wire.written().subspan(first)), kRotation) + kOffset);
}

[[gnu::noinline]] Status makeRecord(double wallTime, int64_t step, int field, Bytes content,
                                    Tensor& record) {
  Scratch scratch;
  std::byte* bytes = nullptr;
  LANEWISE_TRY(scratch.take(int64_t{kMaxRecordOverhead} + content.size(), bytes));
  WireWriter wire(bytes);
  writeRecord(wire, wallTime, step, field, content);
  return writeWhole(wire.written(), record);
}

}  // namespace

// The Event's length and then the Event, each followed by its checksum.
void writeRecord(WireWriter& wire, double wallTime, int64_t step, int field, Bytes content) {
  const size_t length = wire.written().size();
  wire.raw<uint64_t>(kFixedFieldSize<double> + (step == 0 ? 0 : varintFieldSize(step)) +
                     delimitedFieldSize(content.size()));
  appendChecksum(wire, length);

  const size_t event = wire.written().size();
  wire.fixedField(EventField::kWallTime, wallTime);
  if (step != 0) wire.varintField(EventField::kStep, step);
  wire.bytesField(field, content);
  appendChecksum(wire, event);
}

Status versionRecord(double wallTime, Tensor& record) {
  return makeRecord(wallTime, 0, EventField::kFileVersion, asBytes("brain.Event:2"), record);
}

Status restartRecord(double wallTime, int64_t step, Tensor& record) {
  constexpr int kStart = 1;
  std::array<std::byte, varintFieldSize(kStart)> sessionLog{};
  WireWriter(sessionLog.data()).varintField(SessionLogField::kStatus, kStart);
  return makeRecord(wallTime, step, EventField::kSessionLog, sessionLog, record);
}

Status summaryRecord(double wallTime, int64_t step, const Tensor& summary, Tensor& record) {
  Scratch scratch;
  Bytes bytes;
  LANEWISE_TRY(readWhole(summary, scratch, bytes));
  if (!isSummary(bytes)) {
    return rangeError("these ", summary.size(), " bytes are not a serialized Summary");
  }
  return makeRecord(wallTime, step, EventField::kSummary, bytes, record);
}

}  // namespace lanewise
