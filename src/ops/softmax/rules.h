#pragma once

#include "engine/axis/axis.h"
#include "engine/operands.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"

namespace lanewise {

// It must be finite and above 0 in the type that a result of `dtype` is computed in.
Status checkTemperature(double temperature, DType dtype);

// The rules that the ops of the family share. An op describes its job, calls `check`, makes any
// checks of its own, and calls `run`.
class SoftmaxCall {
 public:
  // The axis may count from the end. The job's compute type, result and cost are set here.
  SoftmaxCall(const AxisJob& job, Tensor& result) : job_(job), result_(result) {}

  // `operands` decide the dtype.
  Status check(Operands operands, double temperature);

  AxisJob& job() { return job_; }

  // The shape of the first input without the axis.
  Status findShapeOfLines(Shape& lines) const;

  // Checks the gradient of a value for each line.
  Status checkPerLineGradient(const Tensor& dy) const;

  // The second input, of this name, must have the first's shape, or be flat and of its size.
  Status checkSecondInput(const char* name) const;

  // An op's cost: how many exponentials it takes of each element, and how many other passes.
  struct Cost {
    int exps;
    int lightPasses;
  };

  // Opens the result, and calls op(lines).
  template <class Op>
  Status run(Cost cost, const Op& op) {
    LANEWISE_TRY(open(cost));
    return runAlongAxis(job_, op);
  }

 private:
  Status open(Cost cost);

  AxisJob job_;
  Tensor& result_;
  DType dtype_{};
};

}  // namespace lanewise
