#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "ops/tokens/weights.h"

// Finds the *nucleus*, the fewest logits by rank that have a share of the weight, without sorting.
namespace lanewise {

int64_t nucleusWorkspaceBytes(int length);

// The cut that keeps the nucleus, for a share below 1. It is absent only if the weights are
// estimates, and too close to call.
template <class Logit, class Weight>
std::optional<Cut<Logit>> findNucleus(const Spans<Logit>& logits, const Scale& scale,
                                      const Weights<Weight>& weights, double share,
                                      std::byte* workspace);

}  // namespace lanewise
