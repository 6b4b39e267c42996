// From an array as JavaScript holds it to a Tensor. The wrapper puts the argument's name before
// each message here.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "embind/arguments.h"
#include "engine/staging.h"
#include "engine/view.h"
#include "lanewise/random.h"
#include "simd/convert.h"

namespace lanewise::embind {
namespace {

// Narrows the array to a contiguous view's elements, or gives the tensor a View.
[[gnu::noinline]] Status applyStrides(TensorArgument& argument, double available,
                                      std::byte*& array) {
  const Shape& shape = argument.shape;
  argument.byteLength = shape.size == 0 ? 0 : argument.byteLength;
  if (shape.size == 0) return Status::kOk;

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
    if (array) array += static_cast<size_t>(argument.offset * elementBytes);
    argument.given.byteOffset += argument.offset * elementBytes;
    argument.byteLength = shape.size * elementBytes;
  } else {
    view.offset = static_cast<int64_t>(argument.offset);
    view.array = std::exchange(array, nullptr);
    argument.view = &view;
  }
  return Status::kOk;
}

}  // namespace

Status refuseSize(const Shape& shape) {
  return rangeError(" has more elements than the limit of ", kMaxElements, ": ", shape);
}

[[gnu::noinline]] Status openArgument(TensorArgument& argument) {
  Shape& shape = argument.shape;
  argument.data = nullptr;
  argument.view = nullptr;
  argument.handle = reinterpret_cast<intptr_t>(&argument.given);
  argument.skew = 0;
  if (argument.isAbsent()) {
    shape.rank = shape.size = 0;
    return Status::kOk;
  }

  const DType dtype = argument.dtype;
  const auto bytes = static_cast<int64_t>(argument.byteLength);
  const int64_t available = bytes >> std::countr_zero<unsigned>(sizeOf(dtype));
  if (available * sizeOf(dtype) != bytes) {
    return rangeError(" has ", argument.byteLength, " bytes, which is not a whole number of ",
                      dtype, " elements");
  }
  if (shape.rank == TensorArgument::kFlat) {
    if (available > kMaxElements) {
      return rangeError(" has ", static_cast<double>(available), " elements, and the limit is ",
                        kMaxElements);
    }
    shape.rank = 1;
    shape.size = shape.extents[0] = static_cast<int>(available);
  } else if (!shape.countElements()) {
    return refuseSize(shape);
  } else if (!argument.hasStrides && shape.size != available) {
    return rangeError(" has shape ", shape, ", which does not match the ",
                      static_cast<double>(available), " elements of its data");
  }

  // Raw bytes may be misaligned for their type. Those are copied, wherever they are.
  const auto address = [&] {
    return static_cast<uintptr_t>(static_cast<int64_t>(argument.given.byteOffset));
  };
  const bool isAligned = (address() & ((sizeOf(dtype) >> int{isComplex(dtype)}) - 1)) == 0;
  std::byte* array = argument.place == Place::kRoom ? argument.room.data() : nullptr;
  if (argument.place == Place::kModule && isAligned)
    array = reinterpret_cast<std::byte*>(address());
  if (argument.hasStrides)
    LANEWISE_TRY(applyStrides(argument, static_cast<double>(available), array));
  argument.data = array;
  if (isAligned) argument.skew = static_cast<int>(address() % kSkewPeriod);
  return Status::kOk;
}

[[gnu::noinline]] Status openSeed(TensorArgument& argument) {
  LANEWISE_TRY(openArgument(argument));
  const DType dtype = argument.dtype;
  if (isHalf(dtype) || isComplex(dtype)) return typeError(" must hold integers, not ", dtype);
  if (argument.size() != 2) return rangeError(" must have two integers, not ", argument.size());

  Seed seed;
  std::array<double, 2> numbers;
  readElements(argument, 0, 2, &seed);
  convert(dtype, &seed, DType::kFloat64, &numbers, 2);
  for (int i = 0; i < 2; ++i) {
    if (dtype == DType::kInt64 || (dtype == DType::kUint64 && seed[i] >= 0)) continue;
    if (numbers[i] != std::trunc(numbers[i]) || std::abs(numbers[i]) >= 0x1p53) {
      return rangeError("[", i, "] must be a safe integer, or a signed 64-bit BigInt, not ",
                        numbers[i]);
    }
    seed[i] = static_cast<int64_t>(numbers[i]);
  }
  std::memcpy(argument.room.data(), &seed, sizeof seed);
  return Status::kOk;
}

}  // namespace lanewise::embind
