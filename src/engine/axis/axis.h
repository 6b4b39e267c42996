#pragma once

#include <array>

#include "engine/axis/lines.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"

// Runs an op's passes along one axis of tensors of any real dtype and location.
namespace lanewise {

struct AxisJob {
  const LinePasses& passes;
  LineOptions options;
  int axis;  // not negative
  // The first has the job's shape. A second has it too, or is a scalar.
  std::array<const Tensor*, kMaxLineInputs> inputs;
  // Each has a value for every line, or is a scalar.
  std::array<const Tensor*, kMaxLineInputs> perLine = {};
  // Open already. It has the job's shape if the passes write, and otherwise a value for every line.
  const Tensor& result;
};

// Fails only for want of memory, before it writes anything.
Status runAlongAxis(const AxisJob& job);

// Checks an axis of `shape`, and counts it from the front.
Status resolveAxis(const Shape& shape, int& axis);

// `shape` with that axis removed.
Status shapeOfLines(const Shape& shape, int axis, Shape& lines);

}  // namespace lanewise
