#include "lanewise/random.h"

namespace lanewise::embind {

using Parameters = const TruncatedNormal<const Tensor>&;
using Gradients = const TruncatedNormal<Tensor>&;

EMSCRIPTEN_BINDINGS(random) {
  OP(statelessUniform, const Shape&, const Seed&, In minval, In maxval, Out result);
  OP(statelessNormal, const Shape&, const Seed&, In mean, In stddev, Out result);
  OP(statelessParameterizedTruncatedNormal, const Shape&, const Seed&, Parameters, Out result);
  OP(statelessParameterizedTruncatedNormalGrad, In dy, In samples, Parameters, Gradients);
  OP(statelessUniformGrad, In dy, const Shape&, const Seed&, In minval, In maxval, In samples, Out,
     Out);
  OP(statelessNormalGrad, In dy, const Shape&, const Seed&, In mean, In stddev, In samples, Out,
     Out);
  OP(truncatedNormalLogProb, In x, Parameters, Out result);
  OP(truncatedNormalLogProbGrad, In dy, In x, Parameters, Out xGrad, Gradients);
  OP(truncatedNormalQuantile, In u, Parameters, Out result);
  OP(truncatedNormalQuantileGrad, In dy, In u, Parameters, Out uGrad, Gradients);
  OP(splitSeed, const Seed&, int count, bool isInt64, Out result);
}

}  // namespace lanewise::embind
