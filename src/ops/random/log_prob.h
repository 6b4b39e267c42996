#pragma once

#include "lanewise/dtype.h"
#include "ops/random/normalization.h"

// The log-density of truncated normals, for a result of `dtype`. It is computed in double for any.
namespace lanewise {

void logProbs(DType dtype, int count, const double* x, const Distributions<double>& distributions,
              double* out);

void logProbGradients(DType dtype, int count, const double* dy, const double* x,
                      const Distributions<double>& distributions, double* byX,
                      const ParameterArrays<double>& byParameters);

}  // namespace lanewise
