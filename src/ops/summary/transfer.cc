#include "ops/summary/transfer.h"

#include <cstddef>
#include <cstdint>

#include "engine/operands.h"
#include "engine/staging.h"

namespace lanewise {

[[gnu::noinline]] Status readWhole(const Tensor& tensor, Scratch& scratch, Bytes& bytes) {
  const int64_t size = int64_t{tensor.size()} * sizeOf(tensor.dtype);
  std::byte* data = tensor.data;
  if (!tensor.isResident()) {
    LANEWISE_TRY(scratch.take(tensor.skew + size, data));
    data += tensor.skew;
    readElements(tensor, 0, tensor.size(), data);
  }
  bytes = {data, static_cast<size_t>(size)};
  return Status::kOk;
}

[[gnu::noinline]] Status writeWhole(Bytes bytes, Tensor& result) {
  Shape shape;
  shape.rank = 1;
  shape.size = shape.extents[0] = static_cast<int>(bytes.size());
  LANEWISE_TRY(openResult(DType::kUint8, shape, result));
  writeElements(bytes.data(), result, 0, shape.size);
  return Status::kOk;
}

}  // namespace lanewise
