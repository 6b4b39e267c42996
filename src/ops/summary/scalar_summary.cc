#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "base/scratch.h"
#include "engine/operands.h"
#include "engine/tiles.h"
#include "lanewise/summary.h"
#include "ops/summary/messages.h"
#include "ops/summary/transfer.h"
#include "ops/summary/wire.h"
#include "simd/convert.h"

namespace lanewise {
namespace {

// How many bytes at the start of UTF-8 `text` make up `units` UTF-16 code units.
size_t bytesOfUnits(Bytes text, int units) {
  size_t size = 0;
  while (units > 0 && size < text.size()) {
    const int bytes = std::max(std::countl_one(static_cast<uint8_t>(text[size])), 1);
    size += bytes;
    units -= bytes == 4 ? 2 : 1;
  }
  return std::min(size, text.size());
}

Status readFloats(const Tensor& values, Scratch& scratch, float*& floats) {
  Bytes bytes;
  LANEWISE_TRY(readWhole(values, scratch, bytes));
  LANEWISE_TRY(scratch.take(values.size(), floats));
  convert(values.dtype, bytes.data(), DType::kFloat32, floats, values.size());
  return Status::kOk;
}

}  // namespace

Status scalarSummary(const Tensor& text, const Tensor& lengths, const Tensor& values,
                     Tensor& result) {
  DType dtype{};
  LANEWISE_TRY(promotedRealType({&values}, dtype));
  if (lengths.shape != values.shape) {
    return rangeError("tags has shape ", lengths.shape, ", but must have the shape ", values.shape,
                      " of values");
  }

  const int count = values.size();
  Scratch scratch;
  Bytes tags;
  Bytes lengthBytes;
  float* floats = nullptr;
  std::byte* summary = nullptr;
  LANEWISE_TRY(readWhole(text, scratch, tags));
  LANEWISE_TRY(readWhole(lengths, scratch, lengthBytes));
  LANEWISE_TRY(readFloats(values, scratch, floats));
  LANEWISE_TRY(scratch.take(text.size() + (int64_t{count} * kMaxScalarOverhead), summary));

  WireWriter wire(summary);
  const auto* units = reinterpret_cast<const int32_t*>(lengthBytes.data());
  const bool isAscii = std::reduce(units, units + count, count - 1) == text.size();
  size_t start = 0;
  for (int i = 0; i < count; ++i) {
    const size_t size = isAscii ? units[i] : bytesOfUnits(tags.subspan(start), units[i]);
    writeScalar(wire, tags.subspan(start, size), floats[i]);
    start += size + 1;
  }
  return writeWhole(wire.written(), result);
}

Status scalarSummary(const Tensor& tag, const Tensor& value, Tensor& result) {
  DType dtype{};
  LANEWISE_TRY(promotedRealType({&value}, dtype));
  Scratch scratch;
  Bytes text;
  std::byte* summary = nullptr;
  LANEWISE_TRY(readWhole(tag, scratch, text));
  if (value.size() != 1) {
    return rangeError("a tag takes one value, but a tensor of shape ", value.shape,
                      " was given for \"", asText(text), "\"");
  }
  LANEWISE_TRY(scratch.take(tag.size() + kMaxScalarOverhead, summary));

  WireWriter wire(summary);
  writeScalar(wire, text, readScalar<float>(value));
  return writeWhole(wire.written(), result);
}

}  // namespace lanewise
