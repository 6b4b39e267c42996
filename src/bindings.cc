// The ops, as JavaScript calls them. `In` and `Out` are typed arrays: see embind/arguments.h.

#include <emscripten/bind.h>

#include <cstdint>

#include "embind/bind_op.h"
#include "lanewise/l2_loss.h"
#include "lanewise/xlog.h"

// The C++ function of this name and these parameters.
#define OP(name, ...) bindOp<static_cast<Status (*)(__VA_ARGS__)>(name)>(#name)

namespace lanewise::embind {

using In = const Tensor&;
using Out = Tensor&;

namespace {

double l2LossAsNumber(TensorOf<true> t) {
  double loss = 0;
  callOp<l2Loss>(t, loss);
  return loss;
}

}  // namespace

EMSCRIPTEN_BINDINGS(ops) {
  emscripten::function("l2Loss", l2LossAsNumber);
  OP(l2LossGrad, In dy, In t, Out result);

  OP(xlog1py, In x, In y, Out result);
  OP(xlogy, In x, In y, Out result);
  OP(xlog1pyGrad, In dy, In x, In y, Out xGrad, Out yGrad);
  OP(xlogyGrad, In dy, In x, In y, Out xGrad, Out yGrad);
}

}  // namespace lanewise::embind

#include "bind_random.inc"
#include "bind_softmax.inc"
#include "bind_summary.inc"
#include "bind_tokens.inc"
