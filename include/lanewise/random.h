#pragma once

#include <array>
#include <cstdint>

#include "lanewise/dtype.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"

// Samplers that give TensorFlow's single-threaded samples for a seed. See docs/sampling.md.
namespace lanewise {

using Seed = std::array<int64_t, 2>;

// A sampler's parameters broadcast to `shape`. Its dtype is the result's if that has one, else that
// of the float parameters, else float32.

// Samples from `minval` up to but not including `maxval`.
Status statelessUniform(const Shape& shape, const Seed& seed, const Tensor& minval,
                        const Tensor& maxval, Tensor& result);

Status statelessNormal(const Shape& shape, const Seed& seed, const Tensor& mean,
                       const Tensor& stddev, Tensor& result);

// The parameters of a batch of truncated normal distributions, or their gradients. The bounds are
// inclusive, and may be infinite.
template <class Parameter>
struct TruncatedNormal {
  Parameter& means;
  Parameter& stddevs;
  Parameter& minvals;
  Parameter& maxvals;
};

Status statelessParameterizedTruncatedNormal(const Shape& shape, const Seed& seed,
                                             const TruncatedNormal<const Tensor>& parameters,
                                             Tensor& result);

// How `samples` move with each parameter while their quantiles stay, times `dy`, and summed to that
// parameter's shape.
Status statelessParameterizedTruncatedNormalGrad(const Tensor& dy, const Tensor& samples,
                                                 const TruncatedNormal<const Tensor>& parameters,
                                                 const TruncatedNormal<Tensor>& gradients);

}  // namespace lanewise
