#include <array>
#include <span>

#include "base/scratch.h"
#include "engine/map.h"
#include "engine/operands.h"
#include "lanewise/random.h"
#include "ops/random/bounds.h"
#include "ops/random/parameters.h"
#include "ops/random/sample_gradient.h"
#include "ops/random/truncated_sampler.h"

namespace lanewise {
namespace {

template <class T>
Status draw(const Seed& seed, const TruncatedNormal<const Tensor>& parameters, const Plan& plan,
            const Tensor& result) {
  Scratch scratch;
  TruncatedSampler<T> sampler(seed, result, plan.batch.size);
  LANEWISE_TRY(sampler.reserve(scratch));

  // Bounds that need rounding are read a second time, to round them inward.
  const auto& [means, stddevs, minvals, maxvals] = parameters;
  const std::array operands{&means, &stddevs, &minvals, &maxvals, &minvals, &maxvals};
  const InwardRounding lowest{Bound::kLower, plan.dtype, kDTypeOf<T>};
  const InwardRounding highest{Bound::kUpper, plan.dtype, kDTypeOf<T>};
  const std::array<Converter, 2> converters{lowest, highest};
  const int rounded = isExactIn(plan.dtype, minvals) && isExactIn(plan.dtype, maxvals) ? 0 : 2;
  const auto largest = static_cast<T>(largestFinite(plan.dtype));
  forEachRun(kDTypeOf<T>, plan.batch, std::span(operands).first(4 + rounded),
             std::span(converters).first(rounded), [&](const MapTile& tile) {
               sampler.draw(tile.count, {.parameters = ParameterArrays<const T>::at(tile, 0),
                                         .lowest = tile.port<T>(2 + rounded),
                                         .highest = tile.port<T>(3 + rounded),
                                         .largest = largest});
             });
  return Status::kOk;
}

}  // namespace

Status statelessParameterizedTruncatedNormal(const Shape& shape, const Seed& seed,
                                             const Tensor& means, const Tensor& stddevs,
                                             const Tensor& minvals, const Tensor& maxvals,
                                             Tensor& result) {
  const TruncatedNormal<const Tensor> parameters{means, stddevs, minvals, maxvals};
  Plan plan;
  LANEWISE_TRY(planDraw(shape, {&means, &stddevs, &minvals, &maxvals}, result, plan));
  LANEWISE_TRY(checkTruncatedNormal(parameters, plan.dtype, plan.batch));
  LANEWISE_TRY(openResult(plan.dtype, shape, result));
  if (result.size() == 0) return Status::kOk;

  return withComputeType(plan.dtype,
                         [&]<class T>() { return draw<T>(seed, parameters, plan, result); });
}

Status statelessParameterizedTruncatedNormalGrad(const Tensor& dy, const Tensor& samples,
                                                 const Tensor& means, const Tensor& stddevs,
                                                 const Tensor& minvals, const Tensor& maxvals,
                                                 Tensor& meansGrad, Tensor& stddevsGrad,
                                                 Tensor& minvalsGrad, Tensor& maxvalsGrad) {
  const TruncatedNormal<const Tensor> parameters{means, stddevs, minvals, maxvals};
  DType dtype{};
  Shape batch;
  Tensor shapedDy;
  LANEWISE_TRY(promotedRealType({&dy, &samples, &means, &stddevs, &minvals, &maxvals}, dtype));
  LANEWISE_TRY(batchShape(samples.shape, {&means, &stddevs, &minvals, &maxvals}, batch));
  LANEWISE_TRY(shapeGradient(dy, samples.shape, shapedDy));
  LANEWISE_TRY(checkTruncatedNormal(parameters, dtype, batch));
  LANEWISE_TRY(
      openGradients(dtype, parameters, {meansGrad, stddevsGrad, minvalsGrad, maxvalsGrad}));

  return withComputeType(dtype, [&]<class T>() {
    const bool isOneMember = batch.size == 1;
    return mapElements({
        .computeType = kDTypeOf<T>,
        .shape = samples.shape,
        .ports =
            std::array<const Tensor*, 10>{&shapedDy, &samples, &means, &stddevs, &minvals, &maxvals,
                                          &meansGrad, &stddevsGrad, &minvalsGrad, &maxvalsGrad},
        .inputs = 6,
        .nanosPerElement = (isOneMember ? 0.6 : 1.5) * sizeof(T),
        .kernel =
            [&](const MapTile& tile) {
              sampleGradients<T>(tile.count, tile.port<T>(0), tile.port<T>(1),
                                 {ParameterArrays<const T>::at(tile, 2), isOneMember},
                                 ParameterArrays<T>::at(tile, 6));
            },
    });
  });
}

}  // namespace lanewise
