#include <cstddef>
#include <cstdint>

#include "base/scratch.h"
#include "engine/operands.h"
#include "lanewise/summary.h"
#include "ops/summary/messages.h"
#include "ops/summary/string_list.h"
#include "ops/summary/transfer.h"
#include "ops/summary/wire.h"
#include "simd/convert.h"

namespace lanewise {
namespace {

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
  Scratch scratch;
  StringList tags;
  LANEWISE_TRY(tags.open(text, lengths, scratch));
  const int count = lengths.size();
  if (count == 1 && values.size() != 1) {
    return rangeError("a tag takes one value, but a tensor of shape ", values.shape,
                      " was given for \"", asText(tags.next()), "\"");
  }
  if (count != 1 && lengths.shape != values.shape) {
    return rangeError("tags has shape ", lengths.shape, ", but must have the shape ", values.shape,
                      " of values");
  }

  float* floats = nullptr;
  std::byte* summary = nullptr;
  LANEWISE_TRY(readFloats(values, scratch, floats));
  LANEWISE_TRY(scratch.take(text.size() + (int64_t{count} * kMaxScalarOverhead), summary));

  WireWriter wire(summary);
  for (int i = 0; i < count; ++i) writeScalar(wire, tags.next(), floats[i]);
  return writeWhole(wire.written(), result);
}

}  // namespace lanewise
