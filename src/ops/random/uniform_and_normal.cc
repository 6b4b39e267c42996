#include <array>

#include "engine/map.h"
#include "engine/operands.h"
#include "lanewise/random.h"
#include "ops/random/bounds.h"
#include "ops/random/parameters.h"
#include "ops/random/philox.h"
#include "ops/random/scaled.h"

namespace lanewise {
namespace {

template <class T>
constexpr double kUniformNanos = 0.25 * sizeof(T);
template <class T>
constexpr double kNormalNanos = 0.4 * sizeof(T);

}  // namespace

Status statelessUniform(const Shape& shape, const Seed& seed, const Tensor& minval,
                        const Tensor& maxval, Tensor& result) {
  const Parameter lower{"minval", minval};
  const Parameter upper{"maxval", maxval};
  Plan plan;
  LANEWISE_TRY(planDraw(shape, {&minval, &maxval}, result, plan));
  LANEWISE_TRY(checkFinite(lower, plan.dtype, plan.batch));
  LANEWISE_TRY(checkFinite(upper, plan.dtype, plan.batch));
  LANEWISE_TRY(checkInterval(lower, upper, Bound::kOpenUpper, plan.dtype, plan.batch));
  LANEWISE_TRY(openResult(plan.dtype, shape, result));

  const Philox philox = Philox::forSeed(seed);
  return withComputeType(plan.dtype, [&]<class T>() {
    const InwardRounding lowest{Bound::kLower, plan.dtype, kDTypeOf<T>};
    const InwardRounding highest{Bound::kOpenUpper, plan.dtype, kDTypeOf<T>};
    return mapElements({
        .computeType = kDTypeOf<T>,
        .shape = shape,
        .ports = std::array<const Tensor*, 5>{&minval, &maxval, &minval, &maxval, &result},
        .inputs = 4,
        .nanosPerElement = kUniformNanos<T>,
        .kernel = [&](const MapTile& tile) { ScaledVariates<T>::uniform(philox, tile); },
        .converters = std::array<Converter, 2>{lowest, highest},
    });
  });
}

Status statelessNormal(const Shape& shape, const Seed& seed, const Tensor& mean,
                       const Tensor& stddev, Tensor& result) {
  Plan plan;
  LANEWISE_TRY(planDraw(shape, {&mean, &stddev}, result, plan));
  LANEWISE_TRY(checkFinite({"mean", mean}, plan.dtype, plan.batch));
  LANEWISE_TRY(checkPositive({"stddev", stddev}, plan.dtype, plan.batch));
  LANEWISE_TRY(openResult(plan.dtype, shape, result));

  const Philox philox = Philox::forSeed(seed);
  return withComputeType(plan.dtype, [&]<class T>() {
    return mapElements({
        .computeType = kDTypeOf<T>,
        .shape = shape,
        .ports = std::array<const Tensor*, 3>{&mean, &stddev, &result},
        .inputs = 2,
        .nanosPerElement = kNormalNanos<T>,
        .kernel = [&](const MapTile& tile) { ScaledVariates<T>::normal(philox, tile); },
    });
  });
}

}  // namespace lanewise
