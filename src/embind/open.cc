// From what the converter wrote to a Tensor, a Seed or a Shape.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "base/plain_loop.h"
#include "embind/arguments.h"
#include "engine/staging.h"
#include "engine/view.h"
#include "simd/convert.h"

namespace lanewise::embind {
namespace {

// Narrows the array to a contiguous view's elements, or gives the tensor a View.
[[gnu::noinline]] Status applyStrides(TensorArgument& argument, double available) {
  const Shape& shape = argument.shape;
  if (shape.size == 0) {
    argument.byteLength = 0;
    return Status::kOk;
  }

  double lowest = argument.offset;
  double highest = argument.offset;
  for (int axis = 0; axis < shape.rank; ++axis) {
    const double reach = (shape.extents[axis] - 1) * argument.strides[axis];
    (reach < 0 ? lowest : highest) += reach;
  }
  if (lowest < 0 || highest >= available) {
    return rangeError(", with shape ", shape, ", reaches from element ", lowest, " to ", highest,
                      " by its stride and offset, outside the ", available,
                      " elements of its data");
  }

  std::array<int64_t, kMaxRank> steps;
  for (int axis = 0; axis < shape.rank; ++axis) {
    steps[axis] = shape.extents[axis] == 1 ? 0 : static_cast<int64_t>(argument.strides[axis]);
  }
  View& view = argument.ownView;
  joinAxes(shape, steps, view);
  const double elementBytes = sizeOf(argument.dtype);
  if (isContiguous(view)) {
    if (argument.data) argument.data += static_cast<size_t>(argument.offset * elementBytes);
    argument.given.byteOffset += argument.offset * elementBytes;
    argument.address += static_cast<uint64_t>(argument.offset * elementBytes);
    argument.byteLength = shape.size * elementBytes;
  } else {
    view.offset = static_cast<int64_t>(argument.offset);
    view.array = std::exchange(argument.data, nullptr);
    argument.view = &view;
  }
  return Status::kOk;
}

Status refuseSize(const char* name, const Shape& shape) {
  return rangeError(name, " has more elements than the limit of ", kMaxElements, ": ", shape);
}

// Why an array does not fill its shape, or cannot be given one.
[[gnu::noinline]] Status refuseLength(const TensorArgument& argument, double available) {
  if (available != std::trunc(available)) {
    return rangeError(" has ", argument.byteLength, " bytes, which is not a whole number of ",
                      argument.dtype, " elements");
  }
  if (argument.shape.rank == TensorArgument::kFlat) {
    return rangeError(" has ", available, " elements, and the limit is ", kMaxElements);
  }
  return rangeError(" has shape ", argument.shape, ", which does not match the ", available,
                    " elements of its data");
}

Status openArray(TensorArgument& argument) {
  Shape& shape = argument.shape;
  const int elementBytes = sizeOf(argument.dtype);
  const double available = argument.byteLength / elementBytes;
  if (available != std::trunc(available)) return refuseLength(argument, available);
  if (shape.rank == TensorArgument::kFlat) {
    if (available > kMaxElements) return refuseLength(argument, available);
    shape.rank = 1;
    shape.size = shape.extents[0] = static_cast<int>(available);
  } else if (!shape.countElements()) {
    return refuseSize("", shape);
  } else if (shape.size != available && !argument.hasStrides) {
    return refuseLength(argument, available);
  }

  // Raw bytes may be misaligned for their type. Those are copied, wherever they are.
  const int alignment = isComplex(argument.dtype) ? elementBytes / 2 : elementBytes;
  const bool isAligned = (argument.address & (alignment - 1)) == 0;
  std::byte*& data = argument.data;
  if (argument.form != Form::kInRoom) {
    const bool isResident = argument.form == Form::kInModule && isAligned;
    data = reinterpret_cast<std::byte*>(isResident ? argument.address : 0);
  }
  if (argument.hasStrides) LANEWISE_TRY(applyStrides(argument, available));
  argument.origin = argument.typing == Typing::kPlainNumbers ? Origin::kPlain : Origin::kTyped;
  argument.handle = reinterpret_cast<intptr_t>(&argument.given);
  argument.skew = isAligned ? static_cast<int>(argument.address % kSkewPeriod) : 0;
  return Status::kOk;
}

}  // namespace

Status openArgument(TensorArgument& argument) {
  Shape& shape = argument.shape;
  argument.data = argument.room.data();
  argument.view = nullptr;
  if (argument.isArray()) return openArray(argument);

  argument.skew = 0;
  if (argument.form != Form::kRequested) argument.dtype = DType::kFloat64;
  if (argument.form == Form::kNumbers) {
    argument.origin = Origin::kPlain;
    shape.rank = 1;
    shape.extents[0] = shape.size;
  } else if (argument.form == Form::kNumber) {
    argument.origin = Origin::kPlain;
    shape.rank = 0;
    shape.size = 1;
  } else {
    argument.origin = argument.form == Form::kAbsent ? Origin::kAbsent : Origin::kRequested;
    argument.data = nullptr;
    shape.rank = shape.size = 0;
  }
  return Status::kOk;
}

// The wrapper has checked each dimension.
Status readShape(TensorArgument& argument) {
  Shape& shape = argument.shape;
  shape.rank = shape.size;
  LANEWISE_PLAIN_LOOP
  for (int axis = 0; axis < shape.rank; ++axis) {
    shape.extents[axis] = static_cast<int>(reinterpret_cast<const double*>(argument.data)[axis]);
  }
  return shape.countElements() ? Status::kOk : refuseSize("shape", shape);
}

Status readSeed(TensorArgument& argument) {
  const DType dtype = argument.dtype;
  if (isHalf(dtype) || isComplex(dtype)) return typeError("seed must hold integers, not ", dtype);
  if (argument.size() != 2) return rangeError("seed must have two integers, not ", argument.size());

  GivenSeed seed;
  seed.isInt64 = dtype >= DType::kInt64;
  std::array<double, 2> numbers;
  readElements(argument, 0, 2, seed.data());
  convert(dtype, seed.data(), DType::kFloat64, &numbers, 2);
  for (int i = 0; i < 2; ++i) {
    if (dtype == DType::kInt64 || (dtype == DType::kUint64 && seed[i] >= 0)) continue;
    if (numbers[i] != std::trunc(numbers[i]) || std::abs(numbers[i]) >= 0x1p53) {
      return rangeError("seed[", i, "] must be a safe integer, or a signed 64-bit BigInt, not ",
                        numbers[i]);
    }
    seed[i] = static_cast<int64_t>(numbers[i]);
    seed.isInt64 |= !std::in_range<int32_t>(seed[i]);
  }
  std::memcpy(argument.room.data(), &seed, sizeof seed);
  return Status::kOk;
}

}  // namespace lanewise::embind
