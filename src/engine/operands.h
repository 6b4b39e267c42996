#pragma once

#include <initializer_list>

#include "lanewise/status.h"
#include "lanewise/tensor.h"

// The rules that all ops share for their operands and results.
namespace lanewise {

using Operands = std::initializer_list<const Tensor*>;

// The narrowest dtype that holds every typed operand, with integers counted as float64. It is
// float64 if none is typed.
DType promotedType(Operands operands);

// The same, for an op that has no complex form.
Status promotedRealType(Operands operands, DType& dtype);

// NumPy's broadcasting of the operands' shapes.
Status broadcastShape(Operands operands, Shape& shape);

// Gives `dy`, the gradient of a result, that result's shape, or rank 0 if it is a scalar.
Status shapeGradient(const Tensor& dy, const Shape& resultShape, Tensor& shaped);

// Checks a result that the caller gave, or creates an absent one. Either way it gets `shape`.
Status openResult(DType dtype, const Shape& shape, Tensor& result);

}  // namespace lanewise
