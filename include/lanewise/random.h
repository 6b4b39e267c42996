#pragma once

#include <array>
#include <cstdint>

#include "lanewise/dtype.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"

// Samplers that give TensorFlow's single-threaded samples for a seed. See docs/sampling.md.
namespace lanewise {

using Seed = std::array<int64_t, 2>;

inline constexpr int kMaxSplitSeeds = 1 << 22;

// `count` new seeds, as int32 or int64 of shape [count, 2]: those of tf.random.split. The result of
// tf.random.fold_in is the first of these integers, and then its data.
Status splitSeed(const Seed& seed, int count, bool isInt64, Tensor& result);

// A sampler's parameters broadcast to `shape`. Its dtype is the result's if that has one, else that
// of the float parameters, else float32.

// Samples from `minval` up to but not including `maxval`, or the two if they are equal.
Status statelessUniform(const Shape& shape, const Seed& seed, const Tensor& minval,
                        const Tensor& maxval, Tensor& result);

Status statelessNormal(const Shape& shape, const Seed& seed, const Tensor& mean,
                       const Tensor& stddev, Tensor& result);

// The gradients of those two samplers, each summed to its parameter's shape. `samples` is the
// sampler's result. Only its dtype is read, so it may be absent as that was.
Status statelessUniformGrad(const Tensor& dy, const Shape& shape, const Seed& seed,
                            const Tensor& minval, const Tensor& maxval, const Tensor& samples,
                            Tensor& minvalGrad, Tensor& maxvalGrad);

Status statelessNormalGrad(const Tensor& dy, const Shape& shape, const Seed& seed,
                           const Tensor& mean, const Tensor& stddev, const Tensor& samples,
                           Tensor& meanGrad, Tensor& stddevGrad);

// A truncated normal's bounds are inclusive, and may be infinite.
Status statelessParameterizedTruncatedNormal(const Shape& shape, const Seed& seed,
                                             const Tensor& means, const Tensor& stddevs,
                                             const Tensor& minvals, const Tensor& maxvals,
                                             Tensor& result);

// How `samples` move with each parameter while their quantiles stay, times `dy`, and summed to that
// parameter's shape.
Status statelessParameterizedTruncatedNormalGrad(const Tensor& dy, const Tensor& samples,
                                                 const Tensor& means, const Tensor& stddevs,
                                                 const Tensor& minvals, const Tensor& maxvals,
                                                 Tensor& meansGrad, Tensor& stddevsGrad,
                                                 Tensor& minvalsGrad, Tensor& maxvalsGrad);

// The log-density, which is -infinity outside the bounds. `x` broadcasts with the parameters.
Status truncatedNormalLogProb(const Tensor& x, const Tensor& means, const Tensor& stddevs,
                              const Tensor& minvals, const Tensor& maxvals, Tensor& result);

Status truncatedNormalLogProbGrad(const Tensor& dy, const Tensor& x, const Tensor& means,
                                  const Tensor& stddevs, const Tensor& minvals,
                                  const Tensor& maxvals, Tensor& xGrad, Tensor& meansGrad,
                                  Tensor& stddevsGrad, Tensor& minvalsGrad, Tensor& maxvalsGrad);

// The inverse of the distribution function, which is NaN outside [0, 1].
Status truncatedNormalQuantile(const Tensor& u, const Tensor& means, const Tensor& stddevs,
                               const Tensor& minvals, const Tensor& maxvals, Tensor& result);

Status truncatedNormalQuantileGrad(const Tensor& dy, const Tensor& u, const Tensor& means,
                                   const Tensor& stddevs, const Tensor& minvals,
                                   const Tensor& maxvals, Tensor& uGrad, Tensor& meansGrad,
                                   Tensor& stddevsGrad, Tensor& minvalsGrad, Tensor& maxvalsGrad);

}  // namespace lanewise
