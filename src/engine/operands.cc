#include "engine/operands.h"

#include <algorithm>
#include <optional>

#include "lanewise/host.h"

namespace lanewise {
namespace {

DType promote(DType a, DType b) {
  if (a == b) return a;
  const auto isDouble = [](DType t) { return t == DType::kFloat64 || t == DType::kComplex128; };
  const bool needsDouble = isDouble(a) || isDouble(b);
  if (isComplex(a) || isComplex(b)) return needsDouble ? DType::kComplex128 : DType::kComplex64;
  return needsDouble ? DType::kFloat64 : DType::kFloat32;
}

Status refuseBroadcast(Operands operands) {
  message::set("shapes");
  for (const Tensor* const& operand : operands) {
    message::append(&operand == operands.begin() ? " " : " and ");
    message::append(operand->shape);
  }
  message::append(" do not broadcast: counted from the end, dimensions must be equal or 1");
  return Status::kRangeError;
}

Status checkReal(Operands operands) {
  for (const Tensor* operand : operands) {
    if (isComplex(operand->dtype)) return typeError("operands must be real, not ", operand->dtype);
  }
  return Status::kOk;
}

// A bare array of 16-bit words serves either half type.
bool holdsRawBits(const Tensor& result) {
  return !result.isAbsent() && result.dtype == DType::kUint16;
}

const char* nameOfRequest(const Tensor& result) { return result.isAbsent() ? "dtype" : "out"; }

}  // namespace

std::optional<DType> promotedType(Operands operands, Integers integers) {
  std::optional<DType> dtype;
  for (const Tensor* operand : operands) {
    if (operand->origin != Origin::kTyped) continue;
    if (isInteger(operand->dtype) && integers == Integers::kIgnored) continue;
    const DType own = isInteger(operand->dtype) ? DType::kFloat64 : operand->dtype;
    dtype = promote(dtype.value_or(own), own);
  }
  return dtype;
}

Status promotedRealType(Operands operands, DType& dtype) {
  dtype = promotedType(operands).value_or(DType::kFloat64);
  return checkReal(operands);
}

std::optional<DType> requestedType(const Tensor& result) {
  if (result.origin == Origin::kAbsent || isInteger(result.dtype)) return std::nullopt;
  return result.dtype;
}

Status resultType(Operands operands, const Tensor& result, DType& dtype, Halves halves) {
  const std::optional<DType> promoted = promotedType(operands);
  const std::optional<DType> requested = requestedType(result);
  if (!requested) {
    dtype = promoted.value_or(DType::kFloat64);
    if (halves == Halves::kWidened && !holdsRawBits(result)) dtype = computeType(dtype);
    return Status::kOk;
  }

  dtype = *requested;
  if (isComplex(dtype) && !(promoted && isComplex(*promoted))) {
    return typeError(nameOfRequest(result), " is ", dtype, ", but the operands are real");
  }
  if (promoted && promote(*promoted, dtype) != dtype) {
    return typeError(nameOfRequest(result), " is ", dtype, ", which cannot hold the operands' ",
                     *promoted);
  }
  return Status::kOk;
}

Status realResultType(Operands operands, const Tensor& result, DType& dtype, Halves halves) {
  LANEWISE_TRY(checkReal(operands));
  return resultType(operands, result, dtype, halves);
}

Status broadcastShape(Operands operands, Shape& shape) {
  shape.rank = 0;
  for (const Tensor* operand : operands) shape.rank = std::max(shape.rank, operand->shape.rank);

  for (int fromEnd = 1; fromEnd <= shape.rank; ++fromEnd) {
    int dim = 1;
    for (const Tensor* operand : operands) {
      const int axis = operand->shape.rank - fromEnd;
      const int own = axis < 0 ? 1 : operand->shape.extents[axis];
      if (own == 1) continue;
      if (dim != 1 && dim != own) return refuseBroadcast(operands);
      dim = own;
    }
    shape.extents[shape.rank - fromEnd] = dim;
  }
  if (shape.countElements()) return Status::kOk;
  return rangeError("the broadcast shape ", shape, " has more than ", kMaxElements, " elements");
}

Status shapeGradient(const Tensor& dy, const Shape& resultShape, Tensor& shaped) {
  shaped = dy;
  if (dy.shape == resultShape || (dy.shape.rank == 1 && dy.size() == resultShape.size)) {
    shaped.shape = resultShape;
  } else if (dy.size() == 1) {
    shaped.shape.rank = 0;
  } else {
    return rangeError("dy has shape ", dy.shape, ", but must be a scalar or have the shape ",
                      resultShape, " of the result");
  }
  return Status::kOk;
}

Status openResult(DType dtype, const Shape& shape, Tensor& result) {
  const bool hasType = result.origin != Origin::kAbsent;
  if (hasType && result.dtype != dtype && !(isHalf(dtype) && holdsRawBits(result))) {
    return typeError(nameOfRequest(result), " is ", result.dtype, ", but the result is ", dtype);
  }
  if (!result.isAbsent() && result.size() != shape.size) {
    return rangeError("out has ", result.size(), " elements, but the result, of shape ", shape,
                      ", has ", shape.size);
  }
  result.dtype = dtype;
  result.shape.assign(shape);
  if (result.isAbsent() && !host::create(result)) {
    return rangeError("out of memory for a ", dtype, " result of shape ", shape);
  }
  result.origin = Origin::kTyped;
  return Status::kOk;
}

}  // namespace lanewise
