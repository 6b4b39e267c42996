#pragma once

#include "engine/axis/lines.h"
#include "lanewise/dtype.h"

// The passes of each op that normalises along an axis, for a real compute type.
namespace lanewise {

// Their input is the logits.
const LinePasses& logSoftmaxPasses(DType computeType);
const LinePasses& softmaxPasses(DType computeType);
const LinePasses& logSumExpPasses(DType computeType);

// Their input is the logits too. They take a label for each line, which is in range or the one to
// ignore, and the gradient takes a dy.
const LinePasses& crossEntropyPasses(DType computeType);
const LinePasses& crossEntropyGradPasses(DType computeType);

// Their inputs are the op's output and dy.
const LinePasses& logSoftmaxGradPasses(DType computeType);
const LinePasses& softmaxGradPasses(DType computeType);

}  // namespace lanewise
