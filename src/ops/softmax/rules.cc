#include "ops/softmax/rules.h"

#include <cmath>

#include "simd/exp.h"
#include "simd/vector.h"

namespace lanewise {

Status checkTemperature(double temperature, DType dtype) {
  const double rounded =
      computeType(dtype) == DType::kFloat32 ? static_cast<float>(temperature) : temperature;
  if (rounded > 0 && std::isfinite(rounded)) return Status::kOk;
  return rangeError("temperature must be finite and above 0 in ", computeType(dtype), ", not ",
                    temperature);
}

Status SoftmaxCall::check(Operands operands, double temperature) {
  const Halves halves = job_.isReduction ? Halves::kWidened : Halves::kKept;
  LANEWISE_TRY(realResultType(operands, result_, dtype_, halves));
  LANEWISE_TRY(resolveAxis(job_.inputs[0]->shape, job_.axis));
  return checkTemperature(temperature, dtype_);
}

Status SoftmaxCall::findShapeOfLines(Shape& lines) const {
  return shapeOfLines(job_.inputs[0]->shape, job_.axis, lines);
}

Status SoftmaxCall::checkPerLineGradient(const Tensor& dy) const {
  Shape lines;
  Tensor shaped;
  LANEWISE_TRY(findShapeOfLines(lines));
  return shapeGradient(dy, lines, shaped);
}

Status SoftmaxCall::checkSecondInput(const char* name) const {
  const Shape& first = job_.inputs[0]->shape;
  const Shape& second = job_.inputs[1]->shape;
  if (second == first || (second.rank == 1 && second.size == first.size)) return Status::kOk;
  return rangeError(name, " has shape ", second, ", but must have the shape ", first,
                    " of the logits");
}

Status SoftmaxCall::open(Cost cost) {
  job_.computeType = computeType(dtype_);
  job_.result = &result_;
  job_.nanosPerElement = withComputeType(dtype_, [=]<class T>() {
    return (cost.exps * kExpNanos<T>)+(cost.lightPasses * kLightPassNanos<T>);
  });
  if (!job_.isReduction) return openResult(dtype_, job_.inputs[0]->shape, result_);
  Shape lines;
  LANEWISE_TRY(findShapeOfLines(lines));
  return openResult(dtype_, lines, result_);
}

}  // namespace lanewise
