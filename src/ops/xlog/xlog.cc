#include "lanewise/xlog.h"

#include <array>
#include <type_traits>

#include "engine/map.h"
#include "engine/operands.h"
#include "ops/xlog/complex_xlog1py.h"
#include "ops/xlog/kernels.h"

namespace lanewise {
namespace {

template <class T>
constexpr double kLogNanos = std::is_same_v<T, float> ? 0.55 : 1.6;
template <class T>
constexpr double kProductNanos = 0.04 * sizeof(T);

template <class T, LogOf kLog>
Status realXlog(const Tensor& x, const Tensor& y, const Tensor& result) {
  using Kernels = XlogKernels<T, kLog>;
  const auto takeLogs = [](void* ys, int count) {
    Kernels::takeLogs(static_cast<T*>(ys), static_cast<T*>(ys), count);
  };
  const bool isYRepeated = y.size() < result.size();
  const auto kernel = isYRepeated ? Kernels::multiplyByLogs : Kernels::multiply;
  return mapElements({
      .computeType = kDTypeOf<T>,
      .shape = result.shape,
      .ports = std::array{&x, &y, &result},
      .inputs = 2,
      .nanosPerElement = isYRepeated ? kProductNanos<T> : kLogNanos<T>,
      .kernel =
          [&](const MapTile& tile) {
            kernel(tile.port<T>(0), tile.port<T>(1), tile.port<T>(2), tile.count);
          },
      .prepareLastInput = isYRepeated ? +takeLogs : nullptr,
  });
}

template <class T>
Status complexXlog(const Tensor& x, const Tensor& y, const Tensor& result) {
  return mapElements({
      .computeType = result.dtype,
      .shape = result.shape,
      .ports = std::array{&x, &y, &result},
      .inputs = 2,
      .nanosPerElement = 5 * kLogNanos<T>,
      .kernel =
          [](const MapTile& tile) {
            complexXlog1py(tile.port<T>(0), tile.port<T>(1), tile.port<T>(2), tile.count);
          },
  });
}

template <LogOf kLog>
Status xlog(DType dtype, const Tensor& x, const Tensor& y, Tensor& result) {
  Shape shape;
  LANEWISE_TRY(broadcastShape({&x, &y}, shape));
  LANEWISE_TRY(openResult(dtype, shape, result));
  if (dtype == DType::kComplex64) return complexXlog<float>(x, y, result);
  if (dtype == DType::kComplex128) return complexXlog<double>(x, y, result);
  return withComputeType(dtype, [&]<class T>() { return realXlog<T, kLog>(x, y, result); });
}

template <LogOf kLog>
Status xlogGrad(const Tensor& dy, const Tensor& x, const Tensor& y, Tensor& xGrad, Tensor& yGrad) {
  DType dtype{};
  Shape shape;
  Tensor shapedDy;
  LANEWISE_TRY(promotedRealType({&dy, &x, &y}, dtype));
  LANEWISE_TRY(broadcastShape({&x, &y}, shape));
  LANEWISE_TRY(shapeGradient(dy, shape, shapedDy));
  LANEWISE_TRY(openResult(dtype, x.shape, xGrad));
  LANEWISE_TRY(openResult(dtype, y.shape, yGrad));

  return withComputeType(dtype, [&]<class T>() {
    return mapElements({
        .computeType = kDTypeOf<T>,
        .shape = shape,
        .ports = std::array<const Tensor*, 5>{&shapedDy, &x, &y, &xGrad, &yGrad},
        .inputs = 3,
        .nanosPerElement = 2 * kLogNanos<T>,
        .kernel =
            [](const MapTile& tile) {
              XlogKernels<T, kLog>::gradients(tile.port<T>(0), tile.port<T>(1), tile.port<T>(2),
                                              tile.port<T>(3), tile.port<T>(4), tile.count);
            },
    });
  });
}

}  // namespace

Status xlog1py(const Tensor& x, const Tensor& y, Tensor& result) {
  DType dtype{};
  LANEWISE_TRY(resultType({&x, &y}, result, dtype));
  return xlog<LogOf::kOnePlusY>(dtype, x, y, result);
}

Status xlogy(const Tensor& x, const Tensor& y, Tensor& result) {
  DType dtype{};
  LANEWISE_TRY(realResultType({&x, &y}, result, dtype));
  return xlog<LogOf::kY>(dtype, x, y, result);
}

Status xlog1pyGrad(const Tensor& dy, const Tensor& x, const Tensor& y, Tensor& xGrad,
                   Tensor& yGrad) {
  return xlogGrad<LogOf::kOnePlusY>(dy, x, y, xGrad, yGrad);
}

Status xlogyGrad(const Tensor& dy, const Tensor& x, const Tensor& y, Tensor& xGrad, Tensor& yGrad) {
  return xlogGrad<LogOf::kY>(dy, x, y, xGrad, yGrad);
}

}  // namespace lanewise
