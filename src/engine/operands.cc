#include "engine/operands.h"

#include <algorithm>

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

}  // namespace

DType promotedType(Operands operands) {
  DType dtype = DType::kFloat64;
  bool anyTyped = false;
  for (const Tensor* operand : operands) {
    if (operand->origin != Origin::kTyped) continue;
    const DType own = isInteger(operand->dtype) ? DType::kFloat64 : operand->dtype;
    dtype = anyTyped ? promote(dtype, own) : own;
    anyTyped = true;
  }
  return dtype;
}

Status promotedRealType(Operands operands, DType& dtype) {
  for (const Tensor* operand : operands) {
    if (isComplex(operand->dtype)) return typeError("operands must be real, not ", operand->dtype);
  }
  dtype = promotedType(operands);
  return Status::kOk;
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
  const bool isGiven = result.origin != Origin::kAbsent;
  // A bare array of 16-bit words serves either half type.
  const bool holdsRawBits = isHalf(dtype) && result.dtype == DType::kUint16;
  if (isGiven && result.dtype != dtype && !holdsRawBits) {
    return typeError("out is ", result.dtype, ", but the result is ", dtype);
  }
  if (isGiven && result.size() != shape.size) {
    return rangeError("out has ", result.size(), " elements, but the result, of shape ", shape,
                      ", has ", shape.size);
  }
  result.dtype = dtype;
  result.shape = shape;
  if (isGiven || host::create(result)) return Status::kOk;
  return rangeError("out of memory for a ", dtype, " result of shape ", shape);
}

}  // namespace lanewise
