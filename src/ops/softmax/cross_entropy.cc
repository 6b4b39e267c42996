#include "lanewise/cross_entropy.h"

#include <array>
#include <cmath>

#include "base/arithmetic.h"
#include "engine/axis/axis.h"
#include "engine/operands.h"
#include "engine/tiles.h"
#include "ops/softmax/passes.h"
#include "simd/convert.h"

namespace lanewise {
namespace {

// Finds the shape of the losses, and checks the labels' against it.
Status shapeOfRows(const Tensor& logits, const Tensor& labels, Shape& rows) {
  if (logits.shape.rank == 0)
    return rangeError("logits must have an axis of classes, not shape []");
  LANEWISE_TRY(shapeOfLines(logits.shape, logits.shape.rank - 1, rows));
  if (isComplex(labels.dtype)) return typeError("labels must be integers, not ", labels.dtype);
  if (labels.shape == rows || (labels.shape.rank <= 1 && labels.size() == rows.size))
    return Status::kOk;
  return rangeError("labels has shape ", labels.shape, ", but logits of shape ", logits.shape,
                    " need one label a row, in shape ", rows);
}

Status checkLabels(const Tensor& labels, int classes, double ignoreIndex) {
  constexpr int kBatch = 2048;
  for (int batch = 0; batch < ceilDiv(labels.size(), kBatch); ++batch) {
    const Region run = runOf(batch, kBatch, labels.size());
    std::array<double, kBatch> stored;
    std::array<double, kBatch> values;
    readElements(labels, run.first, run.count, stored.data());
    convert(labels.dtype, stored.data(), DType::kFloat64, values.data(), run.count);
    for (int i = 0; i < run.count; ++i) {
      const double label = values[i];
      if ((label >= 0 && label < classes && label == std::floor(label)) || label == ignoreIndex)
        continue;
      return rangeError("row ", run.first + i, " has label ", label,
                        ", but a label must be an integer from 0 to below the ", classes,
                        " classes, or ignoreIndex");
    }
  }
  return Status::kOk;
}

// Computes the losses if `dy` is null, and otherwise their gradient.
Status crossEntropy(const Tensor* dy, const Tensor& logits, const Tensor& labels,
                    double ignoreIndex, Tensor& result) {
  DType dtype{};
  Shape rows;
  Tensor shapedDy;
  LANEWISE_TRY(promotedRealType({&logits, dy ? dy : &logits}, dtype));
  LANEWISE_TRY(shapeOfRows(logits, labels, rows));
  if (dy) LANEWISE_TRY(shapeGradient(*dy, rows, shapedDy));
  const int axis = logits.shape.rank - 1;
  LANEWISE_TRY(checkLabels(labels, logits.shape.extents[axis], ignoreIndex));
  LANEWISE_TRY(openResult(dtype, dy ? logits.shape : rows, result));
  return runAlongAxis({
      .passes = (dy ? crossEntropyGradPasses : crossEntropyPasses)(computeType(dtype)),
      .options = {.ignoreIndex = ignoreIndex},
      .axis = axis,
      .inputs = {&logits},
      .perLine = {&labels, dy ? &shapedDy : nullptr},
      .result = result,
  });
}

}  // namespace

Status sparseSoftmaxCrossEntropy(const Tensor& logits, const Tensor& labels, double ignoreIndex,
                                 Tensor& result) {
  return crossEntropy(nullptr, logits, labels, ignoreIndex, result);
}

Status sparseSoftmaxCrossEntropyGrad(const Tensor& dy, const Tensor& logits, const Tensor& labels,
                                     double ignoreIndex, Tensor& result) {
  return crossEntropy(&dy, logits, labels, ignoreIndex, result);
}

}  // namespace lanewise
