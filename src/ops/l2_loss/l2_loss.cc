#include "lanewise/l2_loss.h"

#include <array>
#include <cstddef>

#include "base/arithmetic.h"
#include "engine/map.h"
#include "engine/operands.h"
#include "engine/reduce.h"
#include "ops/l2_loss/sum_of_squares.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

constexpr double kNanosPerByte = 0.012;

template <class T>
Status sumLoss(const Tensor& t, double& loss) {
  CompensatedSum total;
  LANEWISE_TRY(reduce<T>({
      .values = t,
      .nanosPerElement = kNanosPerByte * sizeof(T) * (t.dtype == kDTypeOf<T> ? 1 : 3),
      .partialBytes = sizeof(CompensatedSum),
      .add =
          [](const T* x, int count, std::byte* sum) {
            reinterpret_cast<CompensatedSum*>(sum)->add(halfSumOfSquares(x, count));
          },
      .merge =
          [&](const std::byte* sum) {
            total.add(reinterpret_cast<const CompensatedSum*>(sum)->value());
          },
      .convertedRunSize = 2048,  // stays in the first-level cache
  }));
  loss = total.value();
  return Status::kOk;
}

template <class T>
Status scale(T factor, const Tensor& t, const Tensor& result) {
  return mapElements({
      .computeType = kDTypeOf<T>,
      .shape = t.shape,
      .ports = std::array{&t, &result},
      .inputs = 1,
      .nanosPerElement = 2 * kNanosPerByte * sizeof(T),
      .kernel =
          [&](const MapTile& tile) {
            const auto times = [factors = splat(factor)](Vec<T> x) { return factors * x; };
            transform<4>(tile.count, tile.port<T>(1), times, tile.port<T>(0));
          },
  });
}

}  // namespace

Status l2Loss(const Tensor& t, double& loss) {
  DType dtype{};
  LANEWISE_TRY(promotedRealType({&t}, dtype));
  return withComputeType(dtype, [&]<class T>() { return sumLoss<T>(t, loss); });
}

Status l2LossGrad(const Tensor& dy, const Tensor& t, Tensor& result) {
  DType dtype{};
  LANEWISE_TRY(realResultType({&dy, &t}, result, dtype));
  if (dy.size() != 1) return rangeError("dy has shape ", dy.shape, ", but must be a scalar");
  LANEWISE_TRY(openResult(dtype, t.shape, result));
  return withComputeType(dtype, [&]<class T>() { return scale(readScalar<T>(dy), t, result); });
}

}  // namespace lanewise
