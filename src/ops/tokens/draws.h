#pragma once

#include <array>
#include <cstdint>

#include "ops/random/philox.h"
#include "ops/tokens/weights.h"

// TensorFlow's draw: with the running totals of the weights in order of index, a sample is the
// first index whose total exceeds a uniform number times the last total.
namespace lanewise {

// A seed's stream of float64 uniforms, from any place on.
class Uniforms {
 public:
  Uniforms(const Philox& philox, int first) : philox_(philox), index_(first), end_(first) {}

  double peek() {
    if (index_ == end_) refill();
    return values_[kAtOnce - (end_ - index_)];
  }

  double next() {
    const double uniform = peek();
    ++index_;
    return uniform;
  }

 private:
  static constexpr int kPerBlock = 2;
  static constexpr int kAtOnce = 4 * Philox::kBlocksAtOnce * kPerBlock;

  void refill();

  const Philox& philox_;
  uint32_t index_;
  uint32_t end_;  // of those in `values_`
  std::array<double, kAtOnce + (Philox::kBlocksAtOnce * kPerBlock)> values_;
};

// The samples that a row has yet to give.
struct Draws {
  Uniforms& uniforms;
  int32_t* samples;
  int count;
};

// Makes all the draws, by the definition. It overwrites the weights with their running totals.
void drawByTotals(double* weights, int length, Draws& draws);

// Makes the same draws with only the spans' running totals, which overwrite their sums. It stops at
// the first that is too close to call.
template <class Weight>
void drawBySpans(const Weights<Weight>& weights, int length, Draws& draws);

}  // namespace lanewise
