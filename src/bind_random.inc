#include "lanewise/random.h"

namespace lanewise::embind {

using Parameters = const TruncatedNormal<const Tensor>&;
using Gradients = const TruncatedNormal<Tensor>&;

EMSCRIPTEN_BINDINGS(random) {
  OP(statelessUniform, const Shape&, const Seed&, In minval, In maxval, Out result);
  OP(statelessNormal, const Shape&, const Seed&, In mean, In stddev, Out result);
  OP(statelessParameterizedTruncatedNormal, const Shape&, const Seed&, Parameters, Out result);
  OP(statelessParameterizedTruncatedNormalGrad, In dy, In samples, Parameters, Gradients);
}

}  // namespace lanewise::embind
