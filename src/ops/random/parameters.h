#pragma once

#include <span>

#include "base/function_ref.h"
#include "engine/map.h"
#include "engine/operands.h"
#include "lanewise/random.h"
#include "ops/random/bounds.h"

// The rules that the samplers share for their parameters, and how those are read.
namespace lanewise {

// The parameters of a batch of truncated normal distributions, or their gradients.
template <class Parameter>
struct TruncatedNormal {
  Parameter& means;
  Parameter& stddevs;
  Parameter& minvals;
  Parameter& maxvals;
};

// What a sampler makes: a *batch* of distributions, its *members*, that the shape ends with.
struct Plan {
  DType dtype;
  Shape batch;
};

Status planDraw(const Shape& shape, Operands parameters, const Tensor& result, Plan& plan);

// The parameters' broadcast shape, less its leading 1s and with its other 1s as large as in
// `shape`.
Status batchShape(const Shape& shape, Operands parameters, Shape& batch);

// Calls `visit` for runs of members, in order and on the calling thread, with the `operands`
// broadcast to `shape` and converted to `computeType`, the last ones by `converters`.
void forEachRun(DType computeType, const Shape& shape, std::span<const Tensor* const> operands,
                std::span<const Converter> converters, FunctionRef<void(const MapTile&)> visit);

struct Parameter {
  const char* name;
  const Tensor& values;
};

// Each of these reads its parameters once, and refuses the first member that breaks its rule.

// Finite in `dtype`.
Status checkFinite(const Parameter& parameter, DType dtype, const Shape& batch);

// Also at least 0.
Status checkNotNegative(const Parameter& parameter, DType dtype, const Shape& batch);

// In order, and with a finite value of `dtype` between them. If the upper one is open, they may
// instead be equal.
Status checkInterval(const Parameter& lower, const Parameter& upper, Bound upperBound, DType dtype,
                     const Shape& batch);

Status checkTruncatedNormal(const TruncatedNormal<const Tensor>& parameters, DType dtype,
                            const Shape& batch);

// Opens each gradient in its parameter's shape.
Status openGradients(DType dtype, const TruncatedNormal<const Tensor>& parameters,
                     const TruncatedNormal<Tensor>& gradients);

}  // namespace lanewise
