#include "lanewise/cross_entropy.h"
#include "lanewise/softmax.h"

namespace lanewise::embind {

EMSCRIPTEN_BINDINGS(softmax) {
  OP(logSoftmax, In logits, int axis, double temperature, Out result);
  OP(softmax, In logits, int axis, double temperature, Out result);
  OP(logSumExp, In logits, int axis, double temperature, Out result);
  OP(entropy, In logits, int axis, double temperature, Out result);
  OP(klDivergence, In pLogits, In qLogits, int axis, double temperature, Out result);
  OP(logSoftmaxGrad, In dy, In output, int axis, double temperature, Out result);
  OP(softmaxGrad, In dy, In output, int axis, double temperature, Out result);
  OP(logSumExpGrad, In dy, In logits, int axis, double temperature, Out result);
  OP(sparseSoftmaxCrossEntropy, In logits, In labels, int axis, double temperature,
     double ignoreIndex, Out result);
  OP(sparseSoftmaxCrossEntropyGrad, In dy, In logits, In labels, int axis, double temperature,
     double ignoreIndex, Out result);
  OP(softmaxCrossEntropy, In logits, In labels, int axis, double temperature, double labelSmoothing,
     Out result);
  OP(softmaxCrossEntropyGrad, In dy, In logits, In labels, int axis, double temperature,
     double labelSmoothing, Out result);
}

}  // namespace lanewise::embind
