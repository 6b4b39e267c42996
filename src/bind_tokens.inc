#include "lanewise/tokens.h"

namespace lanewise::embind {

EMSCRIPTEN_BINDINGS(tokens) {
  OP(topK, In x, int k, int axis, Out values, Out indices);
  OP(topLogProbs, In logits, int k, int axis, double temperature, Out values, Out indices);
  OP(statelessCategorical, In logits, int numSamples, const Seed&, double temperature, int topK,
     double topP, double minP, Out samples);
}

}  // namespace lanewise::embind
