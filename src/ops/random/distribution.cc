#include <array>
#include <span>

#include "engine/map.h"
#include "engine/operands.h"
#include "lanewise/random.h"
#include "ops/random/log_prob.h"
#include "ops/random/parameters.h"
#include "ops/random/quantile.h"
#include "simd/convert.h"

// The truncated normal as a distribution. Its kernels compute in double for any dtype, since float
// has too few digits for the differences that they take.
namespace lanewise {
namespace {

using Parameters = TruncatedNormal<const Tensor>;

// What an element costs one thread: to normalize its distribution, and then to evaluate it.
constexpr double kNormalizeNanos = 10;
constexpr double kEvaluateNanos = 6;

// The order of the ports. Results follow the last input.
enum Port { kMeans, kStddevs, kMinvals, kMaxvals, kPoints, kDy };

// The operands of one of these ops, at `points`: x or u.
class Evaluation {
 public:
  Evaluation(const Tensor& points, const Parameters& parameters)
      : points_(points), parameters_(parameters) {}

  using Kernel = void (*)(DType, int count, const double* points, const Distributions<double>&,
                          double* out);
  using GradientKernel = void (*)(DType, int count, const double* dy, const double* points,
                                  const Distributions<double>&, double* byPoints,
                                  const ParameterArrays<double>& byParameters);

  Status values(Kernel kernel, Tensor& result) {
    const auto& [means, stddevs, minvals, maxvals] = parameters_;
    LANEWISE_TRY(realResultType({&points_, &means, &stddevs, &minvals, &maxvals}, result, dtype_));
    LANEWISE_TRY(check());
    LANEWISE_TRY(openResult(dtype_, shape_, result));
    return run(
        std::array<const Tensor*, 6>{&means, &stddevs, &minvals, &maxvals, &points_, &result},
        kPoints + 1, [&](const MapTile& tile) {
          kernel(dtype_, tile.count, tile.port<double>(kPoints), distributionsOf(tile),
                 tile.port<double>(kPoints + 1));
        });
  }

  Status gradients(GradientKernel kernel, const Tensor& dy, Tensor& byPoints,
                   const TruncatedNormal<Tensor>& by) {
    const auto& [means, stddevs, minvals, maxvals] = parameters_;
    Tensor shapedDy;
    LANEWISE_TRY(promotedRealType({&dy, &points_, &means, &stddevs, &minvals, &maxvals}, dtype_));
    LANEWISE_TRY(check());
    LANEWISE_TRY(shapeGradient(dy, shape_, shapedDy));
    LANEWISE_TRY(openResult(dtype_, points_.shape, byPoints));
    LANEWISE_TRY(openGradients(dtype_, parameters_, by));
    return run(
        std::array<const Tensor*, 11>{&means, &stddevs, &minvals, &maxvals, &points_, &shapedDy,
                                      &byPoints, &by.means, &by.stddevs, &by.minvals, &by.maxvals},
        kDy + 1, [&](const MapTile& tile) {
          kernel(dtype_, tile.count, tile.port<double>(kDy), tile.port<double>(kPoints),
                 distributionsOf(tile), tile.port<double>(kDy + 1),
                 ParameterArrays<double>::at(tile, kDy + 2));
        });
  }

 private:
  Status check() {
    const auto& [means, stddevs, minvals, maxvals] = parameters_;
    LANEWISE_TRY(broadcastShape({&points_, &means, &stddevs, &minvals, &maxvals}, shape_));
    LANEWISE_TRY(batchShape(shape_, {&means, &stddevs, &minvals, &maxvals}, batch_));
    return checkTruncatedNormal(parameters_, dtype_, batch_);
  }

  Distributions<double> distributionsOf(const MapTile& tile) const {
    return {ParameterArrays<const double>::at(tile, kMeans), batch_.size == 1};
  }

  Status run(std::span<const Tensor* const> ports, int inputs,
             FunctionRef<void(const MapTile&)> kernel) const {
    // Plain numbers are rounded to float32 as in any op. The bounds stay as they were given, so
    // that no quantile lies outside those.
    const auto exactly = [](DType fromType, const void* from, void* to, int count) {
      convert(fromType, from, DType::kFloat64, to, count);
    };
    const auto rounded = [&](DType fromType, const void* from, void* to, int count) {
      exactly(fromType, from, to, count);
      if (fromType != DType::kFloat64) return;
      double* values = static_cast<double*>(to);
      for (int i = 0; i < count; ++i) values[i] = static_cast<float>(values[i]);
    };
    const std::array<Converter, kDy + 1> converters{rounded, rounded, exactly,
                                                    exactly, rounded, rounded};
    return mapElements({
        .computeType = DType::kFloat64,
        .shape = shape_,
        .ports = ports,
        .inputs = inputs,
        .nanosPerElement = kEvaluateNanos + (batch_.size == 1 ? 0 : kNormalizeNanos),
        .kernel = kernel,
        .converters = std::span(converters).first(dtype_ == DType::kFloat64 ? 0 : inputs),
    });
  }

  const Tensor& points_;
  Parameters parameters_;
  DType dtype_{};
  Shape shape_;
  Shape batch_;
};

}  // namespace

Status truncatedNormalLogProb(const Tensor& x, const Tensor& means, const Tensor& stddevs,
                              const Tensor& minvals, const Tensor& maxvals, Tensor& result) {
  return Evaluation(x, {means, stddevs, minvals, maxvals}).values(logProbs, result);
}

Status truncatedNormalQuantile(const Tensor& u, const Tensor& means, const Tensor& stddevs,
                               const Tensor& minvals, const Tensor& maxvals, Tensor& result) {
  return Evaluation(u, {means, stddevs, minvals, maxvals}).values(quantiles, result);
}

Status truncatedNormalLogProbGrad(const Tensor& dy, const Tensor& x, const Tensor& means,
                                  const Tensor& stddevs, const Tensor& minvals,
                                  const Tensor& maxvals, Tensor& xGrad, Tensor& meansGrad,
                                  Tensor& stddevsGrad, Tensor& minvalsGrad, Tensor& maxvalsGrad) {
  return Evaluation(x, {means, stddevs, minvals, maxvals})
      .gradients(logProbGradients, dy, xGrad, {meansGrad, stddevsGrad, minvalsGrad, maxvalsGrad});
}

Status truncatedNormalQuantileGrad(const Tensor& dy, const Tensor& u, const Tensor& means,
                                   const Tensor& stddevs, const Tensor& minvals,
                                   const Tensor& maxvals, Tensor& uGrad, Tensor& meansGrad,
                                   Tensor& stddevsGrad, Tensor& minvalsGrad, Tensor& maxvalsGrad) {
  return Evaluation(u, {means, stddevs, minvals, maxvals})
      .gradients(quantileGradients, dy, uGrad, {meansGrad, stddevsGrad, minvalsGrad, maxvalsGrad});
}

}  // namespace lanewise
