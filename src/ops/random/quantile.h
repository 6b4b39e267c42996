#pragma once

#include "lanewise/dtype.h"
#include "ops/random/normalization.h"

// The quantiles of truncated normals. They are computed in double for any result.
namespace lanewise {

// Each stays within its bounds when it is rounded to `dtype`.
void quantiles(DType dtype, int count, const double* u, const Distributions<double>& distributions,
               double* out);

void quantileGradients(DType dtype, int count, const double* dy, const double* u,
                       const Distributions<double>& distributions, double* byU,
                       const ParameterArrays<double>& byParameters);

}  // namespace lanewise
