#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>

#include "base/arithmetic.h"
#include "base/plain_loop.h"
#include "engine/rows.h"
#include "ops/tokens/draws.h"
#include "ops/tokens/keys.h"
#include "ops/tokens/maxima.h"
#include "ops/tokens/nucleus.h"
#include "ops/tokens/sampling.h"
#include "ops/tokens/selector.h"
#include "ops/tokens/weights.h"
#include "simd/convert.h"
#include "simd/exp.h"

namespace lanewise {
namespace {

// With more draws than this from a row, one is likely to be too close to call in float.
constexpr int kMostEstimatedDraws = 16;
// With more than one draw for this many logits, running totals repay their cost.
constexpr int kLogitsPerSpanDraw = 128;

// Another core gains less on a row this short than it may lose in fetching it from this one.
constexpr int kLongestUnshared = 64 << 10;

// Integers are sampled as doubles.
DType logitTypeOf(DType dtype) { return isInteger(dtype) ? DType::kFloat64 : computeType(dtype); }

// The least logit that min-p keeps.
template <class Logit>
Logit floorOfMinP(const Scale& scale, double lowestExponent) {
  auto dropped = keyOf(-kInfinity<Logit>);
  auto kept = keyOf(static_cast<Logit>(scale.max));
  while (dropped + 1 < kept) {
    const auto middle = upperMidpoint(dropped, kept);
    ((floatOf(middle) - scale.max) / scale.temperature < lowestExponent ? dropped : kept) = middle;
  }
  return floatOf(kept);
}

// Top-k, and min-p where it keeps few, first narrow a row down to its *candidates*. What is left is
// then weighed, cut and drawn from.
template <class Logit>
class RowSampler {
 public:
  HWY_NOINLINE RowSampler(WorkspaceLayout& layout, const Sampling& sampling, DType dtype,
                          int length)
      : sampling_(sampling),
        hasTopK_(sampling.topK < length),
        hasMinP_(std::isfinite(sampling.lowestExponent)),
        mostCandidates_(hasTopK_                         ? sampling.topK
                        : hasMinP_ && sampling.topP == 1 ? length / 32
                                                         : 1),
        selector_(layout, length, hasTopK_ ? sampling.topK : 1, mostCandidates_) {
    const int weighed = hasTopK_ ? sampling.topK : length;
    const int spans = ceilDiv(weighed, kSpanLength);
    converted_ = layout.take<Logit>(isInteger(dtype) || (isHalf(dtype) && !hasTopK_) ? length : 0);
    sums_ = layout.take<double>(spans);
    weights_ = layout.take<double>(int64_t{spans} * kSpanLength);
    nucleusWorkspace_ =
        layout.take<std::byte>(sampling.topP < 1 ? nucleusWorkspaceBytes(weighed) : 0);
  }

  // Returns the first logit by rank, and draws only if that is finite.
  double sample(Row& given, Draws draws) {
    Row doubles = isInteger(given.dtype()) ? converted(given) : given;
    Row& row = isInteger(given.dtype()) ? doubles : given;
    scale_ = {floatOf(selector_.scan(row)), sampling_.temperature};
    if (!std::isfinite(scale_.max)) return scale_.max;
    if (hasMinP_) minPFloor_ = floorOfMinP<Logit>(scale_, sampling_.lowestExponent);

    if (const std::optional<Candidates<Key>> candidates = narrowDown(row)) {
      sampleCandidates(*candidates, draws);
    } else {
      Row logits = isHalf(row.dtype()) ? converted(row) : row;
      sampleAll(logits, draws);
    }
    return scale_.max;
  }

 private:
  using Key = KeyOf<Logit>;

  HWY_NOINLINE Row converted(Row& row) const {
    row.scan(kLightPassNanos<Logit>, [&](const std::byte* elements, int first, int count) {
      convert(row.dtype(), elements, kDTypeOf<Logit>, converted_ + first, count);
    });
    return {kDTypeOf<Logit>, converted_, row.length(), row.hasPool()};
  }

  std::optional<Candidates<Key>> narrowDown(Row& row) {
    if (hasTopK_) return selector_.first(row, sampling_.topK);
    // Top-p needs the weight of the whole row.
    if (!hasMinP_ || sampling_.topP < 1) return std::nullopt;
    return selector_.fewReaching(row, keyOf(minPFloor_), mostCandidates_);
  }

  void sampleCandidates(const Candidates<Key>& candidates, Draws draws) {
    // The logits take the place of their keys.
    LANEWISE_PLAIN_LOOP
    for (int i = 0; i < candidates.count; ++i) {
      const Logit logit = floatOf(candidates.keys[i]);
      std::memcpy(candidates.keys + i, &logit, sizeof(logit));
    }
    Row logits(kDTypeOf<Logit>, candidates.keys, candidates.count);
    if (candidates.count <= kLongestShortSampled) {
      sampleShortRows(sampling_, logits, candidates.count, draws.uniforms, draws.samples);
    } else {
      sampleAll(logits, draws);
    }
    LANEWISE_PLAIN_LOOP
    for (int i = 0; i < draws.count; ++i)
      draws.samples[i] = candidates.indices[std::clamp(draws.samples[i], 0, candidates.count - 1)];
  }

  // Tries the cheapest way first. Each leaves the draws that it cannot be sure of to the next.
  HWY_NOINLINE void sampleAll(Row& row, Draws draws) {
    const int length = row.length();
    const Spans<Logit> logits(reinterpret_cast<const Logit*>(row.read(0, length)), length);
    if constexpr (std::is_same_v<Logit, float>) {
      if (draws.count <= kMostEstimatedDraws && scale_.allowsEstimates()) {
        const Weights<float> estimates{reinterpret_cast<float*>(weights_), sums_};
        if (weighAndCut(row, logits, estimates)) drawBySpans(estimates, length, draws);
        if (draws.count == 0) return;
      }
    }
    const Weights<double> weights{weights_, sums_};
    weighAndCut(row, logits, weights);
    if (draws.count <= length / kLogitsPerSpanDraw) drawBySpans(weights, length, draws);
    if (draws.count > 0) drawByTotals(weights.values, length, draws);
  }

  // False if the weights are estimates, and the cut is too close to call.
  template <class Weight>
  bool weighAndCut(const Row& row, const Spans<Logit>& logits,
                   const Weights<Weight>& weights) const {
    row.forEachPart(
        row.length() > kLongestUnshared ? kExpNanos<Weight> : 0, [&](int first, int count) {
          weigh(logits, scale_, first / kSpanLength, ceilDiv(first + count, kSpanLength), weights);
        });
    if (!hasMinP_ && sampling_.topP == 1) return true;

    Cut<Logit> cut{minPFloor_, logits.length()};
    if (sampling_.topP < 1) {
      const auto nucleus = findNucleus(logits, scale_, weights, sampling_.topP, nucleusWorkspace_);
      if (!nucleus) return false;
      if (nucleus->floor >= cut.floor) cut = *nucleus;
    }
    applyCut(logits, cut, weights);
    return true;
  }

  const Sampling& sampling_;
  bool hasTopK_;
  bool hasMinP_;
  int mostCandidates_;
  Selector<Key> selector_;
  Logit* converted_;
  double* sums_;
  double* weights_;
  std::byte* nucleusWorkspace_;

  // Of the row at hand.
  Scale scale_{};
  Logit minPFloor_ = -kInfinity<Logit>;
};

}  // namespace

int64_t LongRows::workspaceBytes() const {
  WorkspaceLayout layout;
  withComputeType(logitTypeOf(dtype_),
                  [&]<class Logit>() { RowSampler<Logit>(layout, sampling_, dtype_, length_); });
  return layout.bytes();
}

double LongRows::nanosPerRow() const {
  const double weighing = (sampling_.topP < 1 ? 2 : 1) * kExpNanos<float> * sampling_.topK;
  return 200 + (maximaNanos(dtype_) * length_) + weighing + (20.0 * sampling_.samplesPerRow);
}

BadRow LongRows::sample(const Rows& rows, Uniforms& uniforms, int32_t* samples) const {
  BadRow bad;
  withComputeType(logitTypeOf(dtype_), [&]<class Logit>() {
    WorkspaceLayout layout(rows.workspace);
    RowSampler<Logit> sampler(layout, sampling_, dtype_, length_);
    const int count = sampling_.samplesPerRow;
    rows.forEach([&](Row& row, int index) {
      if (bad) return;
      const double first = sampler.sample(row, {uniforms, samples + (index * count), count});
      if (!std::isfinite(first)) bad = {index, first};
    });
  });
  return bad;
}

}  // namespace lanewise
