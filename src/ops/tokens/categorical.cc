#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstdint>

#include "engine/operands.h"
#include "engine/rows.h"
#include "lanewise/tokens.h"
#include "ops/random/philox.h"
#include "ops/tokens/draws.h"
#include "ops/tokens/sampling.h"
#include "ops/tokens/selector.h"

namespace lanewise {
namespace {

struct Filters {
  double temperature = 1;
  int topK = 0;
  double topP = 1;
  double minP = 0;
};

Status checkFilters(const Filters& filters) {
  const auto& [temperature, topK, topP, minP] = filters;
  if (!(temperature >= 0 && std::isfinite(temperature))) {
    return rangeError("temperature must be finite and at least 0, not ", temperature);
  }
  if (topK < 0) return rangeError("topK must be at least 0, not ", topK);
  if (!(topP > 0 && topP <= 1)) return rangeError("topP must be above 0 and at most 1, not ", topP);
  if (!(minP >= 0 && minP <= 1)) return rangeError("minP must be from 0 to 1, not ", minP);
  return Status::kOk;
}

Sampling samplingOf(const Filters& filters, int numSamples, int length) {
  // A weight rounds to 1 from this far below an exponent of 0.
  constexpr double kRoundsUp = 0x1p-54;
  if (filters.temperature == 0) return samplingOf({.topK = 1}, numSamples, length);
  return {.samplesPerRow = numSamples,
          .temperature = filters.temperature,
          .topK = filters.topK == 0 ? length : std::min(filters.topK, length),
          .topP = filters.topP,
          .lowestExponent = std::log(filters.minP) - kRoundsUp};
}

// The first bad row of those that any thread has met.
class FirstBadRow {
 public:
  void report(int index, double first) {
    const Fault fault = std::isnan(first) ? kNaN : first > 0 ? kInfinite : kNoneFinite;
    const int64_t code = (int64_t{index} * kFaults) + fault;
    int64_t least = code_.load();
    while (code < least && !code_.compare_exchange_weak(least, code)) {
    }
  }

  Status status() const {
    const int64_t code = code_.load();
    if (code == kNone) return Status::kOk;
    constexpr std::array<const char*, kFaults> kNames{"NaN", "Infinity", "no finite logit"};
    return rangeError("row ", static_cast<int>(code / kFaults), " of logits has ",
                      kNames[code % kFaults], ", so it is no distribution to draw from");
  }

 private:
  enum Fault : uint8_t { kNaN, kInfinite, kNoneFinite, kFaults };
  static constexpr int64_t kNone = INT64_MAX;

  std::atomic<int64_t> code_ = kNone;
};

}  // namespace

Status statelessCategorical(const Tensor& logits, int numSamples, const Seed& seed,
                            double temperature, int topK, double topP, double minP,
                            Tensor& samples) {
  const Filters filters{temperature, topK, topP, minP};
  DType promoted{};
  LANEWISE_TRY(promotedRealType({&logits}, promoted));
  LANEWISE_TRY(checkFilters(filters));
  if (numSamples < 0) return rangeError("numSamples must be at least 0, not ", numSamples);
  if (logits.shape.rank == 0)
    return rangeError("logits must have an axis to draw along, not shape ", logits.shape);

  const int axis = logits.shape.rank - 1;
  const int length = logits.shape.extents[axis];
  Shape shape = logits.shape;
  shape.extents[axis] = numSamples;
  if (!shape.countElements()) {
    return rangeError("the result's shape ", shape, " has more than ", kMaxElements, " elements");
  }
  FirstBadRow firstBad;
  if (length == 0 && shape.size > 0) firstBad.report(0, -kInfinity<double>);
  LANEWISE_TRY(firstBad.status());
  LANEWISE_TRY(openResult(DType::kInt32, shape, samples));
  if (shape.size == 0) return Status::kOk;

  const Sampling sampling = samplingOf(filters, numSamples, length);
  const Philox philox = Philox::forSeed(seed);
  const bool isShort = length <= kLongestShortSampled;
  const LongRows longRows(sampling, logits.dtype, length);
  LANEWISE_TRY(runRows({
      .input = logits,
      .axis = axis,
      .results = {&samples},
      .nanosPerRow = isShort ? (4.0 * length) + (10.0 * numSamples) : longRows.nanosPerRow(),
      .workspaceBytes = isShort ? 0 : longRows.workspaceBytes(),
      .keepsRows = readsMuchAgain(length, sampling.topK),
      .compute =
          [&](const Rows& rows) {
            Uniforms uniforms(philox, rows.first * numSamples);
            auto* indices = reinterpret_cast<int32_t*>(rows.results[0]);
            const BadRow bad =
                isShort ? sampleShortRows(sampling, rows.elements, length, uniforms, indices)
                        : longRows.sample(rows, uniforms, indices);
            if (bad) firstBad.report(rows.first + bad.index, bad.first);
          },
  }));
  return firstBad.status();
}

}  // namespace lanewise
