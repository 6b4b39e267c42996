#include <array>

#include "base/scratch.h"
#include "engine/map.h"
#include "engine/operands.h"
#include "lanewise/random.h"
#include "ops/random/bounds.h"
#include "ops/random/gradient.h"
#include "ops/random/parameters.h"
#include "ops/random/truncated_sampler.h"

namespace lanewise {

Status statelessParameterizedTruncatedNormal(const Shape& shape, const Seed& seed,
                                             const TruncatedNormal<const Tensor>& parameters,
                                             Tensor& result) {
  const auto& [means, stddevs, minvals, maxvals] = parameters;
  Plan plan;
  LANEWISE_TRY(planDraw(shape, {&means, &stddevs, &minvals, &maxvals}, result, plan));
  LANEWISE_TRY(checkTruncatedNormal(parameters, plan.dtype, plan.batch));
  LANEWISE_TRY(openResult(plan.dtype, shape, result));
  if (result.size() == 0) return Status::kOk;

  return withComputeType(plan.dtype, [&]<class T>() {
    Scratch scratch;
    TruncatedSampler<T> sampler(seed, result, plan.batch.size);
    LANEWISE_TRY(sampler.reserve(scratch));
    const InwardRounding lowest{Bound::kLower, plan.dtype, kDTypeOf<T>};
    const InwardRounding highest{Bound::kUpper, plan.dtype, kDTypeOf<T>};
    forEachRun(kDTypeOf<T>, plan.batch,
               std::array{&means, &stddevs, &minvals, &maxvals, &minvals, &maxvals},
               std::array<Converter, 2>{lowest, highest},
               [&](const MapTile& columns) { sampler.draw(columns); });
    return Status::kOk;
  });
}

Status statelessParameterizedTruncatedNormalGrad(const Tensor& dy, const Tensor& samples,
                                                 const TruncatedNormal<const Tensor>& parameters,
                                                 const TruncatedNormal<Tensor>& gradients) {
  const auto& [means, stddevs, minvals, maxvals] = parameters;
  DType dtype{};
  Shape batch;
  Tensor shapedDy;
  LANEWISE_TRY(promotedRealType({&dy, &samples, &means, &stddevs, &minvals, &maxvals}, dtype));
  LANEWISE_TRY(batchShape(samples.shape, {&means, &stddevs, &minvals, &maxvals}, batch));
  LANEWISE_TRY(shapeGradient(dy, samples.shape, shapedDy));
  LANEWISE_TRY(checkTruncatedNormal(parameters, dtype, batch));
  LANEWISE_TRY(openResult(dtype, means.shape, gradients.means));
  LANEWISE_TRY(openResult(dtype, stddevs.shape, gradients.stddevs));
  LANEWISE_TRY(openResult(dtype, minvals.shape, gradients.minvals));
  LANEWISE_TRY(openResult(dtype, maxvals.shape, gradients.maxvals));

  return withComputeType(dtype, [&]<class T>() {
    const bool isOneMember = batch.size == 1;
    return mapElements({
        .computeType = kDTypeOf<T>,
        .shape = samples.shape,
        .ports = std::array<const Tensor*, 10>{&shapedDy, &samples, &means, &stddevs, &minvals,
                                               &maxvals, &gradients.means, &gradients.stddevs,
                                               &gradients.minvals, &gradients.maxvals},
        .inputs = 6,
        .nanosPerElement = (isOneMember ? 0.6 : 1.5) * sizeof(T),
        .kernel = [&](const MapTile& tile) { truncatedNormalGradients<T>(tile, isOneMember); },
    });
  });
}

}  // namespace lanewise
