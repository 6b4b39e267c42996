#include <array>
#include <type_traits>

#include "engine/axis/sweep.h"
#include "ops/softmax/passes.h"
#include "simd/arrays.h"
#include "simd/exp.h"
#include "simd/pack.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

constexpr int kOutput = 0;
constexpr int kDy = 1;
constexpr int kSum = 0;

template <class T, bool kWeighted>
void sumDy(const Lines& lines) {
  const T* output = lines.input<T>(kOutput);
  const T* dy = lines.input<T>(kDy);
  foldLines<Fold::kSum>(lines, std::array{lines.statistic<T>(kSum)}, [=](auto /*line*/) {
    return [=](auto strip) {
      return std::array{
          strip.sum([=](auto at) { return kWeighted ? at(dy) * at(output) : at(dy); })};
    };
  });
}

template <class T>
void divideByTemperature(const Lines& lines) {
  if (lines.options.temperature == 1) return;
  arrayOf(static_cast<T*>(lines.result), lines.panel.size()) /=
      static_cast<T>(lines.options.temperature);
}

template <class T>
void writeLogSoftmaxGrad(const Lines& lines) {
  static constexpr T kOverflow = std::is_same_v<T, float> ? 89 : 710;
  const T* output = lines.input<T>(kOutput);
  const T* dy = lines.input<T>(kDy);
  const T* sums = lines.statistic<T>(kSum);
  T* result = static_cast<T*>(lines.result);
  // A sum of nothing, for its short strips: they let exp be taken in halves.
  foldLines<Fold::kSum>(
      lines, std::array<T*, 0>{}, [=, exp = Exp<T>(), overflow = pinned(kOverflow)](auto line) {
        return [=, sum = line(sums)](auto strip) {
          std::array<typename Exp<T>::Reduced, kBlockSteps> reduced;
          strip.assign(reduced, [&](auto at) { return exp.reduce(hn::Min(overflow, at(output))); });
          strip.assign(result, [&](auto at) {
            const Pack<T> probability = packOf(exp.finish(reduced[at.step]));
            return vectorOf<T>(packOf(at(dy)) - (probability * packOf(sum)));
          });
          return std::array<Vec<T>, 0>{};
        };
      });
  divideByTemperature<T>(lines);
}

template <class T>
void writeSoftmaxGrad(const Lines& lines) {
  const T* output = lines.input<T>(kOutput);
  const T* dy = lines.input<T>(kDy);
  mapLines<T>(lines, [=, sums = lines.statistic<T>(kSum)](auto line) {
    return [=, sum = line(sums)](auto at) {
      return vectorOf<T>(packOf(at(output)) * (packOf(at(dy)) - packOf(sum)));
    };
  });
  divideByTemperature<T>(lines);
}

template <class T>
constexpr LinePasses kLogSoftmaxGrad{
    .folds = {FoldPass{sumDy<T, false>, Fold::kSum, kSum, 1, kLightPassNanos<T>}},
    .write = writeLogSoftmaxGrad<T>,
    .writeNanosPerElement = kExpNanos<T>};
template <class T>
constexpr LinePasses kSoftmaxGrad{
    .folds = {FoldPass{sumDy<T, true>, Fold::kSum, kSum, 1, kLightPassNanos<T>}},
    .write = writeSoftmaxGrad<T>,
    .writeNanosPerElement = kLightPassNanos<T>};

}  // namespace

const LinePasses& logSoftmaxGradPasses(DType computeType) {
  return computeType == DType::kFloat32 ? kLogSoftmaxGrad<float> : kLogSoftmaxGrad<double>;
}

const LinePasses& softmaxGradPasses(DType computeType) {
  return computeType == DType::kFloat32 ? kSoftmaxGrad<float> : kSoftmaxGrad<double>;
}

}  // namespace lanewise
