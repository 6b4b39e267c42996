#include "ops/random/parameters.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

#include "engine/staging.h"
#include "simd/vector.h"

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

// Calls refuse(first, last) with the values of the first element that `isValid` does not pass. It
// takes a vector of each of the one or two `operands`.
template <class IsValid, class Refuse>
Status checkEach(const Shape& shape, std::span<const Tensor* const> operands, const Shape& batch,
                 const IsValid& isValid, const Refuse& refuse) {
  // Scalars are the usual case, and tiling them would be much of a small call.
  if (shape.size == 1 &&
      hn::AllTrue(kTag<double>, isValid(splat(readScalar<double>(*operands.front())),
                                        splat(readScalar<double>(*operands.back()))))) {
    return Status::kOk;
  }
  Status status = Status::kOk;
  forEachRun(DType::kFloat64, shape, operands, {}, [&](const MapTile& tile) {
    const double* first = tile.port<double>(0);
    const double* last = tile.port<double>(static_cast<int>(operands.size()) - 1);
    const IsValid passes = isValid;  // a copy, which stays in registers
    auto areValid = hn::FirstN(kTag<double>, kLanes<double>);
    int i = 0;
    for (; i + kLanes<double> <= tile.count; i += kLanes<double>) {
      areValid = hn::And(areValid, passes(load(first + i), load(last + i)));
    }
    if (status != Status::kOk) return;
    if (!hn::AllTrue(kTag<double>, areValid)) i = 0;
    while (i < tile.count && hn::AllTrue(kTag<double>, passes(splat(first[i]), splat(last[i]))))
      ++i;
    if (i < tile.count)
      status = nameMember(refuse(first[i], last[i]), shape, tile.first + i, batch);
  });
  return status;
}

// For values that are finite in `dtype`, and above `floor`.
Status checkRange(const Parameter& parameter, double floor, const char* rule, DType dtype,
                  const Shape& batch) {
  return checkEach(
      parameter.values.shape, std::array{&parameter.values}, batch,
      [low = splat(floor), high = splat(overflowThreshold(dtype))](Vec<double> value, Vec<double>) {
        return hn::And(value > low, value < high);
      },
      [&](double value, double) {
        return rangeError(parameter.name, " must be ", rule, " in ", dtype, ", not ", value);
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

void forEachRun(DType computeType, const Shape& shape, std::span<const Tensor* const> operands,
                std::span<const Converter> converters, FunctionRef<void(const MapTile&)> visit) {
  // It can fail only for summed results.
  static_cast<void>(mapElements({.computeType = computeType,
                                 .shape = shape,
                                 .ports = operands,
                                 .inputs = static_cast<int>(operands.size()),
                                 .nanosPerElement = 0,
                                 .kernel = visit,
                                 .converters = converters}));
}

Status checkFinite(const Parameter& parameter, DType dtype, const Shape& batch) {
  return checkRange(parameter, -overflowThreshold(dtype), "finite", dtype, batch);
}

Status checkNotNegative(const Parameter& parameter, DType dtype, const Shape& batch) {
  constexpr double kBelowZero = -std::numeric_limits<double>::denorm_min();
  return checkRange(parameter, kBelowZero, "finite and at least 0", dtype, batch);
}

Status checkInterval(const Parameter& lower, const Parameter& upper, Bound upperBound, DType dtype,
                     const Shape& batch) {
  Shape shape;
  LANEWISE_TRY(broadcastShape({&lower.values, &upper.values}, shape));
  const bool isOpen = upperBound == Bound::kOpenUpper;
  const bool areExact = isExactIn(dtype, lower.values) && isExactIn(dtype, upper.values);
  return checkEach(
      shape, std::array{&lower.values, &upper.values}, batch,
      [=, rounding = Rounding(dtype)](Vec<double> low, Vec<double> high) {
        auto holdsValue = low < high;
        if (!areExact) {
          const Vec<double> highest = isOpen ? rounding.below(high) : rounding.down(high);
          holdsValue = hn::And(holdsValue, rounding.up(low) <= highest);
        }
        return isOpen ? hn::Or(holdsValue, low == high) : holdsValue;
      },
      [&](double low, double high) {
        if (low < high) {
          return rangeError("no ", dtype, " value lies between ", lower.name, " ", low, " and ",
                            upper.name, " ", high);
        }
        return rangeError(lower.name, isOpen ? " must not be above " : " must be below ",
                          upper.name, ", but they are ", low, " and ", high);
      });
}

Status checkTruncatedNormal(const TruncatedNormal<const Tensor>& parameters, DType dtype,
                            const Shape& batch) {
  LANEWISE_TRY(checkFinite({"means", parameters.means}, computeType(dtype), batch));
  const double roundsToZero = dtype == DType::kFloat64 ? 0 : 0x1p-150;
  LANEWISE_TRY(checkRange({"stddevs", parameters.stddevs}, roundsToZero, "finite and above 0",
                          computeType(dtype), batch));
  return checkInterval({"minvals", parameters.minvals}, {"maxvals", parameters.maxvals},
                       Bound::kUpper, dtype, batch);
}

Status openGradients(DType dtype, const TruncatedNormal<const Tensor>& parameters,
                     const TruncatedNormal<Tensor>& gradients) {
  LANEWISE_TRY(openResult(dtype, parameters.means.shape, gradients.means));
  LANEWISE_TRY(openResult(dtype, parameters.stddevs.shape, gradients.stddevs));
  LANEWISE_TRY(openResult(dtype, parameters.minvals.shape, gradients.minvals));
  return openResult(dtype, parameters.maxvals.shape, gradients.maxvals);
}

}  // namespace lanewise
