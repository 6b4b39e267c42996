#pragma once

#include <array>

#include "base/function_ref.h"
#include "engine/axis/lines.h"
#include "engine/axis/skipped.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"

// Runs an op along one axis of tensors of any real dtype and location. lines.h has the op's side.
namespace lanewise {

struct AxisJob {
  DType computeType = DType::kFloat32;  // or float64
  int axis;                             // not negative
  // The first has the job's shape. A second has it too, or is a scalar.
  std::array<const Tensor*, kMaxLineInputs> inputs;
  // Each has a value for every line, or is a scalar.
  std::array<const Tensor*, kMaxLineInputs> perLine = {};
  // If set, lines whose results are 0. The op may still see some of them, among others.
  const SkippedLines* skipped = nullptr;
  // Open already. It has a value for every line if `isReduction`, and otherwise the job's shape.
  const Tensor* result = nullptr;
  bool isReduction = false;
  bool keeps = false;  // whether the op uses `Panel::kept`, which a reduction may not
  // About what all passes together cost one thread, for each element.
  double nanosPerElement = 0;
};

template <class T>
using LineOp = FunctionRef<void(Lines<T>&)>;

// Calls `op` on all lines, some at a time, on any thread. Fails only for want of memory, before it
// writes anything.
template <class T>
Status runAlongAxisIn(const AxisJob& job, const LineOp<T>& op);

// The same for an op that takes Lines of either compute type.
template <class Op>
Status runAlongAxis(const AxisJob& job, const Op& op) {
  return withComputeType(job.computeType, [&]<class T>() { return runAlongAxisIn<T>(job, op); });
}

// Checks an axis of `shape`, and counts it from the front.
Status resolveAxis(const Shape& shape, int& axis);

// `shape` with that axis removed.
Status shapeOfLines(const Shape& shape, int axis, Shape& lines);

}  // namespace lanewise
