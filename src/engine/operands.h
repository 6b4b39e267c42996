#pragma once

#include <initializer_list>
#include <optional>

#include "lanewise/status.h"
#include "lanewise/tensor.h"

// The rules that all ops share for their operands and results.
namespace lanewise {

using Operands = std::initializer_list<const Tensor*>;

enum class Integers : bool { kAsFloat64, kIgnored };

// The narrowest float or complex dtype that holds every typed operand, if there is one.
std::optional<DType> promotedType(Operands operands, Integers integers = Integers::kAsFloat64);

// The same for an op that has no complex form, and float64 if no operand is typed.
Status promotedRealType(Operands operands, DType& dtype);

// The float or complex dtype that the caller asked for, with the `dtype` option or a typed `out`.
std::optional<DType> requestedType(const Tensor& result);

// An op that removes or shortens an axis widens the half types to float32.
enum class Halves : bool { kKept, kWidened };

// The dtype of an op's one float result: the requested one, which must hold the operands, or else
// their promoted type. The op then computes in `computeType(dtype)`.
Status resultType(Operands operands, const Tensor& result, DType& dtype,
                  Halves halves = Halves::kKept);

// The same for an op that has no complex form.
Status realResultType(Operands operands, const Tensor& result, DType& dtype,
                      Halves halves = Halves::kKept);

// NumPy's broadcasting of the operands' shapes.
Status broadcastShape(Operands operands, Shape& shape);

// Gives `dy`, the gradient of a result, that result's shape, or rank 0 if it is a scalar.
Status shapeGradient(const Tensor& dy, const Shape& resultShape, Tensor& shaped);

// Checks a result that the caller gave, or creates an absent one. Either way it gets `shape`.
Status openResult(DType dtype, const Shape& shape, Tensor& result);

}  // namespace lanewise
