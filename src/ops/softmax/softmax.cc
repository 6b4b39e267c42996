#include "lanewise/softmax.h"

#include <cmath>

#include "engine/axis/axis.h"
#include "engine/operands.h"
#include "ops/softmax/passes.h"

namespace lanewise {
namespace {

using PassesFor = const LinePasses& (*)(DType computeType);

Status checkTemperature(double temperature, DType dtype) {
  const double rounded =
      computeType(dtype) == DType::kFloat32 ? static_cast<float>(temperature) : temperature;
  if (rounded > 0 && std::isfinite(rounded)) return Status::kOk;
  return rangeError("temperature must be finite and above 0 in ", computeType(dtype), ", not ",
                    temperature);
}

// Runs an op whose result has the shape of `x`. `dy` may be null.
Status normalise(PassesFor passesFor, const Tensor& x, const Tensor* dy, int axis,
                 double temperature, Tensor& result) {
  DType dtype{};
  LANEWISE_TRY(promotedRealType({&x, dy ? dy : &x}, dtype));
  LANEWISE_TRY(resolveAxis(x.shape, axis));
  LANEWISE_TRY(checkTemperature(temperature, dtype));
  LANEWISE_TRY(openResult(dtype, x.shape, result));
  return runAlongAxis({.passes = passesFor(computeType(dtype)),
                       .options = {.temperature = temperature},
                       .axis = axis,
                       .inputs = {&x, dy},
                       .result = result});
}

Status differentiate(PassesFor passesFor, const Tensor& dy, const Tensor& output, int axis,
                     double temperature, Tensor& result) {
  Tensor shapedDy;
  LANEWISE_TRY(shapeGradient(dy, output.shape, shapedDy));
  return normalise(passesFor, output, &shapedDy, axis, temperature, result);
}

}  // namespace

Status logSoftmax(const Tensor& logits, int axis, double temperature, Tensor& result) {
  return normalise(logSoftmaxPasses, logits, nullptr, axis, temperature, result);
}

Status softmax(const Tensor& logits, int axis, double temperature, Tensor& result) {
  return normalise(softmaxPasses, logits, nullptr, axis, temperature, result);
}

Status logSumExp(const Tensor& logits, int axis, Tensor& result) {
  DType dtype{};
  Shape shape;
  LANEWISE_TRY(promotedRealType({&logits}, dtype));
  LANEWISE_TRY(resolveAxis(logits.shape, axis));
  LANEWISE_TRY(shapeOfLines(logits.shape, axis, shape));
  LANEWISE_TRY(openResult(dtype, shape, result));
  return runAlongAxis({.passes = logSumExpPasses(computeType(dtype)),
                       .options = {},
                       .axis = axis,
                       .inputs = {&logits},
                       .result = result});
}

Status logSoftmaxGrad(const Tensor& dy, const Tensor& output, int axis, double temperature,
                      Tensor& result) {
  return differentiate(logSoftmaxGradPasses, dy, output, axis, temperature, result);
}

Status softmaxGrad(const Tensor& dy, const Tensor& output, int axis, double temperature,
                   Tensor& result) {
  return differentiate(softmaxGradPasses, dy, output, axis, temperature, result);
}

}  // namespace lanewise
