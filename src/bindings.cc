// The ops, as JavaScript calls them. `In` and `Out` are typed arrays: see embind/arguments.h.

#include <emscripten/bind.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "embind/bind_op.h"
#include "engine/operands.h"
#include "engine/staging.h"
#include "lanewise/lanewise.h"
#include "lanewise/short_scalar.h"

// The C++ function of this name and these parameters.
#define OP(name, ...) bindOp<static_cast<Status (*)(__VA_ARGS__)>(name)>(#name)

namespace lanewise::embind {
namespace {

using In = const Tensor&;
using Out = Tensor&;

double l2LossAsNumber(Input t) {
  double loss = 0;
  callOp<l2Loss, In, double&>(t, loss);
  return loss;
}

Status splitSeedInItsWidth(const GivenSeed& seed, int count, Out result) {
  return splitSeed(seed, count, seed.isInt64, result);
}

// The elements of any tensor, in an array of their own.
Status copy(In from, Out to) {
  LANEWISE_TRY(openResult(from.dtype, from.shape, to));
  copyElements(from, to);
  return Status::kOk;
}

ShortScalar shortScalar;

template <size_t kSize>
emscripten::val bytesOf(std::array<std::byte, kSize>& bytes) {
  return emscripten::val(
      emscripten::typed_memory_view(kSize, reinterpret_cast<uint8_t*>(bytes.data())));
}

}  // namespace

EMSCRIPTEN_BINDINGS(ops) {
  emscripten::function("l2Loss", l2LossAsNumber);
  OP(l2LossGrad, In dy, In t, Out result);

  OP(xlog1py, In x, In y, Out result);
  OP(xlogy, In x, In y, Out result);
  OP(xlog1pyGrad, In dy, In x, In y, Out xGrad, Out yGrad);
  OP(xlogyGrad, In dy, In x, In y, Out xGrad, Out yGrad);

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

  OP(topK, In x, int k, int axis, Out values, Out indices);
  OP(topLogProbs, In logits, int k, int axis, double temperature, Out values, Out indices);
  OP(statelessCategorical, In logits, int numSamples, const Seed&, double temperature, int topK,
     double topP, double minP, Out samples);

  OP(statelessUniform, const Shape&, const Seed&, In minval, In maxval, Out result);
  OP(statelessNormal, const Shape&, const Seed&, In mean, In stddev, Out result);
  OP(statelessParameterizedTruncatedNormal, const Shape&, const Seed&, In means, In stddevs,
     In minvals, In maxvals, Out result);
  OP(statelessParameterizedTruncatedNormalGrad, In dy, In samples, In means, In stddevs, In minvals,
     In maxvals, Out meansGrad, Out stddevsGrad, Out minvalsGrad, Out maxvalsGrad);
  OP(statelessUniformGrad, In dy, const Shape&, const Seed&, In minval, In maxval, In samples,
     Out minvalGrad, Out maxvalGrad);
  OP(statelessNormalGrad, In dy, const Shape&, const Seed&, In mean, In stddev, In samples,
     Out meanGrad, Out stddevGrad);
  OP(truncatedNormalLogProb, In x, In means, In stddevs, In minvals, In maxvals, Out result);
  OP(truncatedNormalLogProbGrad, In dy, In x, In means, In stddevs, In minvals, In maxvals,
     Out xGrad, Out meansGrad, Out stddevsGrad, Out minvalsGrad, Out maxvalsGrad);
  OP(truncatedNormalQuantile, In u, In means, In stddevs, In minvals, In maxvals, Out result);
  OP(truncatedNormalQuantileGrad, In dy, In u, In means, In stddevs, In minvals, In maxvals,
     Out uGrad, Out meansGrad, Out stddevsGrad, Out minvalsGrad, Out maxvalsGrad);
  OP(splitSeed, const Seed&, int count, bool isInt64, Out result);
  OP(splitSeedInItsWidth, const GivenSeed&, int count, Out result);

  OP(scalarSummary, In text, In lengths, In values, Out result);
  OP(histogramSummary, In tag, In description, In values, int buckets, Out result);
  OP(textSummary, In tag, In text, Out result);
  OP(hparamsSummary, In text, In lengths, In kinds, In numbers, double startTime, Out result);
  OP(versionRecord, double wallTime, Out record);
  OP(restartRecord, double wallTime, int64_t step, Out record);
  OP(summaryRecord, double wallTime, int64_t step, In summary, Out record);

  OP(copy, In from, Out to);
}

EMSCRIPTEN_BINDINGS(shortScalar) {
  using emscripten::function;
  function("shortScalarTag", +[] { return bytesOf(shortScalar.tag); });
  function("shortScalarMessage", +[] { return bytesOf(shortScalar.message); });
  function(
      "shortScalarSummary",
      +[](int tagSize, float value) { return shortScalar.summary(tagSize, value); });
  function(
      "shortScalarRecord", +[](int tagSize, float value, double time, int64_t step) {
        return shortScalar.record(tagSize, value, time, step);
      });
}

}  // namespace lanewise::embind
