#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "base/plain_loop.h"
#include "ops/tokens/draws.h"
#include "ops/tokens/keys.h"
#include "ops/tokens/ranking.h"
#include "ops/tokens/sampling.h"
#include "ops/tokens/weights.h"
#include "simd/convert.h"

namespace lanewise {
namespace {

// The largest logit, or NaN if there is one.
double firstByRank(const double* logits, int length) {
  int64_t largest = kLowestKey<int64_t>;
  LANEWISE_PLAIN_LOOP
  for (int i = 0; i < length; ++i) {
    if (std::isnan(logits[i])) return logits[i];
    largest = std::max(largest, keyOf(logits[i]));
  }
  return floatOf(largest);
}

// Zeroes the weights that top-k and top-p drop.
void keepByRank(const Sampling& sampling, const double* logits, int length, double* weights) {
  std::array<int64_t, kLongestShortSampled + kLanes<int64_t>> keys;
  std::array<int32_t, kLongestShortSampled> order;
  toKeys(DType::kFloat64, reinterpret_cast<const std::byte*>(logits), length, keys.data());
  rankInPairs(keys.data(), length, order.data());

  int kept = std::min(sampling.topK, length);
  if (sampling.topP < 1) {
    double total = 0;
    LANEWISE_PLAIN_LOOP
    for (int rank = 0; rank < kept; ++rank) total += weights[order[rank]];
    kept = 0;
    for (double sum = 0; sum < sampling.topP * total;) sum += weights[order[kept++]];
  }
  LANEWISE_PLAIN_LOOP
  for (int rank = kept; rank < length; ++rank) weights[order[rank]] = 0;
}

}  // namespace

BadRow sampleShortRows(const Sampling& sampling, Row& elements, int length, Uniforms& uniforms,
                       int32_t* samples) {
  constexpr int kLogitsAtOnce = 512;
  std::array<double, kLogitsAtOnce> logits;
  std::array<double, kLogitsAtOnce + 1> weights;
  const auto exponentOf = [&](double logit, double max) {
    return (logit - max) / sampling.temperature;
  };
  std::array<double, kLogitsAtOnce> maxima;

  const int step = kLogitsAtOnce / length * length;
  for (int first = 0, count = 0; first < elements.length(); first += count) {
    count = std::min(step, elements.length() - first);
    convert(elements.dtype(), elements.read(first, count), DType::kFloat64, logits.data(), count);
    for (int start = 0; start < count; start += length) {
      const double max = maxima[start] = firstByRank(&logits[start], length);
      if (!std::isfinite(max)) return {(first + start) / length, max};
      LANEWISE_PLAIN_LOOP
      for (int i = start; i < start + length; ++i) weights[i] = exponentOf(logits[i], max);
    }
    weights[count] = 0;
    exponentiate(weights.data(), count);

    for (int start = 0; start < count; start += length) {
      if (sampling.topK < length || sampling.topP < 1)
        keepByRank(sampling, &logits[start], length, &weights[start]);
      LANEWISE_PLAIN_LOOP
      for (int i = start; std::isfinite(sampling.lowestExponent) && i < start + length; ++i) {
        if (exponentOf(logits[i], maxima[start]) < sampling.lowestExponent) weights[i] = 0;
      }
      Draws draws{uniforms, samples, sampling.samplesPerRow};
      drawByTotals(&weights[start], length, draws);
      samples = draws.samples;
    }
  }
  return {};
}

}  // namespace lanewise
