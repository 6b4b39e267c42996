#pragma once

#include "lanewise/random.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"

// From logits to tokens. Elements *rank* by value, largest first, and equal values by lower index.
// NaN ranks first. Indices are int32.
namespace lanewise {

// The first k by rank along an axis, in rank order. `values` keeps the dtype of `x`.
Status topK(const Tensor& x, int k, int axis, Tensor& values, Tensor& indices);

// The same choice, with the values that logSoftmax has at those indices.
Status topLogProbs(const Tensor& logits, int k, int axis, double temperature, Tensor& values,
                   Tensor& indices);

// Draws indices along the last axis, as TensorFlow does on one thread, after these steps:
//
// 1. `temperature` divides the logits. At 0 only the first by rank is kept.
// 2. `topK` keeps the first so many by rank. 0 keeps all.
// 3. `topP` keeps the fewest by rank that have this share of what is left. 1 keeps all.
// 4. `minP` keeps those that are at least this many times as likely as the first. 0 keeps all.
//
// The result is that of float64 arithmetic, whatever the dtype. A row with NaN, +infinity or no
// finite logit is refused, and `samples` then holds nothing of use.
Status statelessCategorical(const Tensor& logits, int numSamples, const Seed& seed,
                            double temperature, int topK, double topP, double minP,
                            Tensor& samples);

}  // namespace lanewise
