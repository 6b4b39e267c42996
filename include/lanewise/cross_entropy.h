#pragma once

#include "lanewise/status.h"
#include "lanewise/tensor.h"

// The classes lie along `axis`, which the losses do not have; they are float32 for half inputs. The
// temperature divides the logits. Gradients are for the logits, and `dy` is that of the losses.
namespace lanewise {

// -logSoftmax at each row's label. A row that is labelled `ignoreIndex` has loss and gradient 0;
// pass NaN to ignore none.
Status sparseSoftmaxCrossEntropy(const Tensor& logits, const Tensor& labels, int axis,
                                 double temperature, double ignoreIndex, Tensor& result);
Status sparseSoftmaxCrossEntropyGrad(const Tensor& dy, const Tensor& logits, const Tensor& labels,
                                     int axis, double temperature, double ignoreIndex,
                                     Tensor& result);

// -sum(labels * logSoftmax), with labels in the shape of the logits. A label of 0 adds 0. Smoothing
// s, from 0 to 1, makes each label (1 - s) label + s / classes.
Status softmaxCrossEntropy(const Tensor& logits, const Tensor& labels, int axis, double temperature,
                           double labelSmoothing, Tensor& result);
Status softmaxCrossEntropyGrad(const Tensor& dy, const Tensor& logits, const Tensor& labels,
                               int axis, double temperature, double labelSmoothing, Tensor& result);

}  // namespace lanewise
