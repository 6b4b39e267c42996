#pragma once

#include "ops/random/normalization.h"

namespace lanewise {

// `dy` times how truncated normal samples move with each parameter while their quantiles stay.
template <class T>
void sampleGradients(int count, const T* dy, const T* samples,
                     const Distributions<T>& distributions, const ParameterArrays<T>& gradients);

}  // namespace lanewise
