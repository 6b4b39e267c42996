#include "lanewise/cross_entropy.h"
#include "lanewise/softmax.h"

namespace lanewise::embind {

EMSCRIPTEN_BINDINGS(softmax) {
  OP(logSoftmax, In logits, int axis, double temperature, Out result);
  OP(softmax, In logits, int axis, double temperature, Out result);
  OP(logSumExp, In logits, int axis, Out result);
  OP(logSoftmaxGrad, In dy, In output, int axis, double temperature, Out result);
  OP(softmaxGrad, In dy, In output, int axis, double temperature, Out result);
  OP(sparseSoftmaxCrossEntropy, In logits, In labels, double ignoreIndex, Out result);
  OP(sparseSoftmaxCrossEntropyGrad, In dy, In logits, In labels, double ignoreIndex, Out result);
}

}  // namespace lanewise::embind
