#include "ops/random/parameters.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "engine/tiles.h"
#include "simd/convert.h"

namespace lanewise {
namespace {

// Ends a refusal with the first member that has element `index` of a parameter of shape `own`.
Status nameMember(Status refusal, const Shape& own, int index, const Shape& batch) {
  if (batch.size == 0) return refusal;
  int member = 0;
  for (int fromEnd = 1, stride = 1; index > 0; ++fromEnd) {
    const int extent = own.extents[own.rank - fromEnd];
    member += index % extent * stride;
    index /= extent;
    stride *= batch.extents[batch.rank - fromEnd];
  }
  message::append(" (member ");
  message::append(member);
  message::append(")");
  return refusal;
}

// Calls refuse(tile, i) for the first element that is not valid(tile, i).
template <class Valid, class Refuse>
Status checkEach(const Shape& shape, std::span<const Tensor* const> columns,
                 std::span<const Converter> converters, const Shape& batch, const Valid& valid,
                 const Refuse& refuse) {
  Status status = Status::kOk;
  forEachRun(DType::kFloat64, shape, columns, converters, [&](const MapTile& tile) {
    // With no early exit, this loop is vectorized.
    int64_t invalid = 0;
    for (int i = 0; i < tile.count; ++i) invalid += !valid(tile, i);
    if (invalid == 0 || status != Status::kOk) return;
    int i = 0;
    while (valid(tile, i)) ++i;
    status = nameMember(refuse(tile, i), shape, tile.first + i, batch);
  });
  return status;
}

// For values that are finite in `dtype`, and above `floor`.
Status checkRange(const Parameter& parameter, double floor, const char* rule, DType dtype,
                  const Shape& batch) {
  const double ceiling = overflowThreshold(dtype);
  return checkEach(
      parameter.values.shape, std::array{&parameter.values}, {}, batch,
      [=](const MapTile& tile, int i) {
        const double value = tile.port<double>(0)[i];
        return value > floor && value < ceiling;
      },
      [&](const MapTile& tile, int i) {
        return rangeError(parameter.name, " must be ", rule, " in ", dtype, ", not ",
                          tile.port<double>(0)[i]);
      });
}

}  // namespace

Status planDraw(const Shape& shape, Operands parameters, const Tensor& result, Plan& plan) {
  LANEWISE_TRY(promotedRealType(parameters, plan.dtype));
  plan.dtype = requestedType(result).value_or(
      promotedType(parameters, Integers::kIgnored).value_or(DType::kFloat32));
  if (!isRealFloat(plan.dtype)) {
    return typeError("dtype must be a real float type, not ", plan.dtype);
  }
  if (!result.isAbsent() && result.dtype == DType::kUint16 && !isHalf(plan.dtype)) {
    return typeError(
        "out is a Uint16Array, which is ambiguous: give dtype 'float16' or 'bfloat16'");
  }
  return batchShape(shape, parameters, plan.batch);
}

Status batchShape(const Shape& shape, Operands parameters, Shape& batch) {
  Shape own;
  LANEWISE_TRY(broadcastShape(parameters, own));
  std::span<const int> dims = own.dims();
  while (!dims.empty() && dims.front() == 1) dims = dims.subspan(1);

  batch.rank = static_cast<int>(dims.size());
  const auto fits = [](int dim, int wanted) { return dim == 1 || dim == wanted; };
  if (batch.rank > shape.rank || !std::ranges::equal(dims, shape.dims().last(batch.rank), fits)) {
    return rangeError("the parameters have shape ", own, ", which does not broadcast to shape ",
                      shape);
  }
  std::ranges::copy(shape.dims().last(batch.rank), batch.extents.begin());
  // Only the end of an empty shape can be too large, and then nothing is drawn.
  if (!batch.countElements()) batch.size = 0;
  return Status::kOk;
}

void forEachRun(DType computeType, const Shape& shape, std::span<const Tensor* const> columns,
                std::span<const Converter> converters, FunctionRef<void(const MapTile&)> visit) {
  // It can fail only for summed results.
  static_cast<void>(mapElements({.computeType = computeType,
                                 .shape = shape,
                                 .ports = columns,
                                 .inputs = static_cast<int>(columns.size()),
                                 .nanosPerElement = 0,
                                 .kernel = visit,
                                 .converters = converters}));
}

Status checkFinite(const Parameter& parameter, DType dtype, const Shape& batch) {
  return checkRange(parameter, -overflowThreshold(dtype), "finite", dtype, batch);
}

Status checkPositive(const Parameter& parameter, DType dtype, const Shape& batch) {
  const double roundsToZero = dtype == DType::kFloat64 ? 0 : 0x1p-150;
  return checkRange(parameter, roundsToZero, "finite and above 0", dtype, batch);
}

Status checkInterval(const Parameter& lower, const Parameter& upper, Bound upperBound, DType dtype,
                     const Shape& batch) {
  Shape shape;
  LANEWISE_TRY(broadcastShape({&lower.values, &upper.values}, shape));
  const InwardRounding roundLower{Bound::kLower, dtype, DType::kFloat64};
  const InwardRounding roundUpper{upperBound, dtype, DType::kFloat64};
  return checkEach(
      shape, std::array{&lower.values, &upper.values, &lower.values, &upper.values},
      std::array<Converter, 2>{roundLower, roundUpper}, batch,
      [](const MapTile& tile, int i) {
        const bool isOrdered = tile.port<double>(0)[i] < tile.port<double>(1)[i];
        const bool holdsValue = tile.port<double>(2)[i] <= tile.port<double>(3)[i];
        return isOrdered && holdsValue;
      },
      [&](const MapTile& tile, int i) {
        const double low = tile.port<double>(0)[i];
        const double high = tile.port<double>(1)[i];
        if (low < high) {
          return rangeError("no ", dtype, " value lies between ", lower.name, " ", low, " and ",
                            upper.name, " ", high);
        }
        return rangeError(lower.name, " must be below ", upper.name, ", but they are ", low,
                          " and ", high);
      });
}

Status checkTruncatedNormal(const TruncatedNormal<const Tensor>& parameters, DType dtype,
                            const Shape& batch) {
  LANEWISE_TRY(checkFinite({"means", parameters.means}, computeType(dtype), batch));
  LANEWISE_TRY(checkPositive({"stddevs", parameters.stddevs}, computeType(dtype), batch));
  return checkInterval({"minvals", parameters.minvals}, {"maxvals", parameters.maxvals},
                       Bound::kUpper, dtype, batch);
}

}  // namespace lanewise
