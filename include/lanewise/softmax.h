#pragma once

#include "lanewise/status.h"
#include "lanewise/tensor.h"

// A negative axis counts from the end. A line along it gives the same bits whatever the axis, its
// neighbours or the number of threads. The temperature is finite and above 0, and divides the
// logits.
namespace lanewise {

Status logSoftmax(const Tensor& logits, int axis, double temperature, Tensor& result);
Status softmax(const Tensor& logits, int axis, double temperature, Tensor& result);

// These three remove the axis, and give float32 for half inputs. p and q are softmaxes.

// ln(sum(exp(logits / temperature)))
Status logSumExp(const Tensor& logits, int axis, double temperature, Tensor& result);

// -sum(p ln p), in nats. A logit of -infinity adds 0.
Status entropy(const Tensor& logits, int axis, double temperature, Tensor& result);

// sum(p (ln p - ln q)), never below 0. The two have one shape.
Status klDivergence(const Tensor& pLogits, const Tensor& qLogits, int axis, double temperature,
                    Tensor& result);

// Gradients with respect to the logits, from the op's `output` and that output's gradient `dy`.
Status logSoftmaxGrad(const Tensor& dy, const Tensor& output, int axis, double temperature,
                      Tensor& result);
Status softmaxGrad(const Tensor& dy, const Tensor& output, int axis, double temperature,
                   Tensor& result);

// dy * softmax / temperature, with a `dy` for each line. It is 0 for a line of -infinity.
Status logSumExpGrad(const Tensor& dy, const Tensor& logits, int axis, double temperature,
                     Tensor& result);

}  // namespace lanewise
