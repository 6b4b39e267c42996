#include <array>

#include "engine/axis/axis.h"
#include "engine/axis/sweep.h"
#include "lanewise/softmax.h"
#include "ops/softmax/passes.h"
#include "ops/softmax/rules.h"
#include "simd/relative_exp.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// The total and the rest of passes.h, and the sum of z exp(z).
template <class T, class Logits>
struct EntropySums {
  static constexpr Tuning kTuning = Tuning::kRows;

  Logits z;
  RelativeExp<T> exp = {};
  Vec<T> lowest = pinned(ExpConstants<T>::kLowest);  // stands in for -infinity, times a term of 0
  Vec<T> peak = exp.atAnchor();

  HWY_INLINE void moveTo(auto line) { z.moveTo(line); }

  HWY_INLINE std::array<Vec<T>, 3> ofStrip(auto strip) const {
    ReducedStrip<T> reduced;
    reduceForExp(strip, z, exp, reduced);
    std::array<Vec<T>, kStripLength> terms;
    const Vec<T> total =
        strip.sum([&](auto at) { return terms[at.step] = exp.finish(reduced[at.step]); });
    const auto [rest, weighted] = strip.sums([&](auto at) {
      const Vec<T> term = terms[at.step];
      return std::array{hn::IfThenElseZero(term < peak, term), term * hn::Max(lowest, z(at))};
    });
    return {total / peak, rest / peak, weighted / peak};
  }
};

// ln(total) - sum(z exp(z)) / total. No z is above 0, so nothing cancels.
template <class T>
void entropyOf(Lines<T>& lines, double temperature) {
  const Shift<T> shift = findMaxima(lines, temperature);
  T* totals = lines.newValues();
  T* rests = lines.newValues();
  T* weighted = lines.newValues();
  lines.reduce(Reduction::kSum, {totals, rests, weighted}, kExpNanos<T> + (2 * kLightPassNanos<T>),
               [&](const Panel<T>& panel, const Results<T>& results) {
                 withShiftedLogits(panel.inputs[0], shift, [&]<class Logits>(const Logits& z) {
                   reduceStrips<Reduction::kSum>(panel, EntropySums<T, Logits>{z}, results);
                 });
               });
  T* entropies = rests;
  takeLogs(lines.count(), totals, rests, entropies);
  // A line of no elements has a total of 0, and an entropy of 0.
  for (int line = 0; line < lines.count() && lines.length() > 0; ++line) {
    entropies[line] -= weighted[line] / totals[line];
  }
  lines.writePerLine(entropies);
}

}  // namespace

Status entropy(const Tensor& logits, int axis, double temperature, Tensor& result) {
  SoftmaxCall call({.axis = axis, .inputs = {&logits}, .isReduction = true}, result);
  LANEWISE_TRY(call.check({&logits}, temperature));
  return call.run({.exps = 1, .lightPasses = 3},
                  [=](auto& lines) { entropyOf(lines, temperature); });
}

}  // namespace lanewise
