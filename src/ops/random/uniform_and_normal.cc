#include <array>
#include <span>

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

Status planUniform(const Shape& shape, const Tensor& minval, const Tensor& maxval,
                   const Tensor& result, Plan& plan) {
  const Parameter lower{"minval", minval};
  const Parameter upper{"maxval", maxval};
  LANEWISE_TRY(planDraw(shape, {&minval, &maxval}, result, plan));
  LANEWISE_TRY(checkFinite(lower, plan.dtype, plan.batch));
  LANEWISE_TRY(checkFinite(upper, plan.dtype, plan.batch));
  return checkInterval(lower, upper, Bound::kOpenUpper, plan.dtype, plan.batch);
}

Status planNormal(const Shape& shape, const Tensor& mean, const Tensor& stddev,
                  const Tensor& result, Plan& plan) {
  LANEWISE_TRY(planDraw(shape, {&mean, &stddev}, result, plan));
  LANEWISE_TRY(checkFinite({"mean", mean}, plan.dtype, plan.batch));
  return checkNotNegative({"stddev", stddev}, plan.dtype, plan.batch);
}

Status differentiate(Variate variate, const Tensor& dy, const Shape& shape, const Seed& seed,
                     DType dtype, const Shape& firstShape, const Shape& secondShape,
                     Tensor& byFirst, Tensor& bySecond) {
  Tensor shapedDy;
  DType unused{};
  LANEWISE_TRY(promotedRealType({&dy}, unused));
  LANEWISE_TRY(shapeGradient(dy, shape, shapedDy));
  LANEWISE_TRY(openResult(dtype, firstShape, byFirst));
  LANEWISE_TRY(openResult(dtype, secondShape, bySecond));

  const Philox philox = Philox::forSeed(seed);
  return withComputeType(dtype, [&]<class T>() {
    return mapElements({
        .computeType = kDTypeOf<T>,
        .shape = shape,
        .ports = std::array<const Tensor*, 3>{&shapedDy, &byFirst, &bySecond},
        .inputs = 1,
        .nanosPerElement = kNormalNanos<T>,
        .kernel =
            [&](const MapTile& tile) {
              ScaledVariates<T>::gradients(variate, philox, {tile.first, tile.count},
                                           tile.port<T>(0), tile.port<T>(1), tile.port<T>(2));
            },
    });
  });
}

}  // namespace

Status statelessUniform(const Shape& shape, const Seed& seed, const Tensor& minval,
                        const Tensor& maxval, Tensor& result) {
  Plan plan;
  LANEWISE_TRY(planUniform(shape, minval, maxval, result, plan));
  LANEWISE_TRY(openResult(plan.dtype, shape, result));

  const Philox philox = Philox::forSeed(seed);
  return withComputeType(plan.dtype, [&]<class T>() {
    const InwardRounding lowest{Bound::kLower, plan.dtype, kDTypeOf<T>};
    const InwardRounding highest{Bound::kOpenUpper, plan.dtype, kDTypeOf<T>};
    const std::array<Converter, 2> converters{lowest, highest};
    const std::array<const Tensor*, 5> ports{&minval, &maxval, &minval, &maxval, &result};
    std::array<T, 4> bounds;
    // Repeating scalar bounds for each element would take a fifth of the time.
    const bool areScalars = minval.size() == 1 && maxval.size() == 1;
    if (areScalars) {
      forEachRun(kDTypeOf<T>, minval.shape, std::span(ports).first(4), converters,
                 [&](const MapTile& tile) {
                   for (int port = 0; port < 4; ++port) bounds[port] = *tile.port<T>(port);
                 });
    }
    return mapElements({
        .computeType = kDTypeOf<T>,
        .shape = shape,
        .ports = std::span(ports).subspan(areScalars ? 4 : 0),
        .inputs = areScalars ? 0 : 4,
        .nanosPerElement = kUniformNanos<T>,
        .kernel =
            [&](const MapTile& tile) {
              const Region run{tile.first, tile.count};
              if (areScalars)
                return ScaledVariates<T>::uniform(philox, run, bounds, tile.port<T>(0));
              ScaledVariates<T>::uniform(philox, run, tile.port<T>(0), tile.port<T>(1),
                                         tile.port<T>(2), tile.port<T>(3), tile.port<T>(4));
            },
        .converters = std::span(converters).first(areScalars ? 0 : 2),
    });
  });
}

Status statelessNormal(const Shape& shape, const Seed& seed, const Tensor& mean,
                       const Tensor& stddev, Tensor& result) {
  Plan plan;
  LANEWISE_TRY(planNormal(shape, mean, stddev, result, plan));
  LANEWISE_TRY(openResult(plan.dtype, shape, result));

  const Philox philox = Philox::forSeed(seed);
  return withComputeType(plan.dtype, [&]<class T>() {
    return mapElements({
        .computeType = kDTypeOf<T>,
        .shape = shape,
        .ports = std::array<const Tensor*, 3>{&mean, &stddev, &result},
        .inputs = 2,
        .nanosPerElement = kNormalNanos<T>,
        .kernel =
            [&](const MapTile& tile) {
              ScaledVariates<T>::normal(philox, {tile.first, tile.count}, tile.port<T>(0),
                                        tile.port<T>(1), tile.port<T>(2));
            },
    });
  });
}

Status statelessUniformGrad(const Tensor& dy, const Shape& shape, const Seed& seed,
                            const Tensor& minval, const Tensor& maxval, const Tensor& samples,
                            Tensor& minvalGrad, Tensor& maxvalGrad) {
  Plan plan;
  LANEWISE_TRY(planUniform(shape, minval, maxval, samples, plan));
  return differentiate(Variate::kUniform, dy, shape, seed, plan.dtype, minval.shape, maxval.shape,
                       minvalGrad, maxvalGrad);
}

Status statelessNormalGrad(const Tensor& dy, const Shape& shape, const Seed& seed,
                           const Tensor& mean, const Tensor& stddev, const Tensor& samples,
                           Tensor& meanGrad, Tensor& stddevGrad) {
  Plan plan;
  LANEWISE_TRY(planNormal(shape, mean, stddev, samples, plan));
  return differentiate(Variate::kNormal, dy, shape, seed, plan.dtype, mean.shape, stddev.shape,
                       meanGrad, stddevGrad);
}

}  // namespace lanewise
