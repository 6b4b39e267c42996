#pragma once

#include <cstddef>

#include "base/scratch.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"
#include "ops/summary/wire.h"

// Messages are small, so they are read and written whole instead of tile by tile.
namespace lanewise {

// Points `bytes` at all of a tensor's elements, copying them to `scratch` if they are external.
Status readWhole(const Tensor& tensor, Scratch& scratch, Bytes& bytes);

// Makes `bytes` the uint8 result of an op.
Status writeWhole(Bytes bytes, Tensor& result);

}  // namespace lanewise
