#pragma once

#include <cstdint>

#include "engine/axis/lines.h"
#include "simd/exp.h"
#include "simd/vector.h"

// With z = (x - max) / temperature, the softmax family starts from the total of exp(z) over a line.
// These are the passes that its ops share.
namespace lanewise {

enum Statistic : uint8_t {
  kMax,
  kTotal,
  kRest,   // the total over z < 0: beside a single 1, it keeps the bits that the total rounds away
  kExtra,  // the op's own
  kLogTotal = kRest,
  kResult = kMax,
};

template <class T>
void findMax(const Lines& lines);

// Sets kTotal and kRest. A NaN, or an infinite maximum, makes the total NaN.
template <class T>
void sumTotalAndRest(const Lines& lines);

// Sets kLogTotal from those two.
template <class T>
void takeLogOfTotal(const Lines& lines);

// Sets kTotal and keeps the terms. They share an unknown factor, which dividing by the total
// removes.
template <class T>
void sumTotalKeepingTerms(const Lines& lines);

// To a sweep, the probabilities that those two give. A division, unlike a product with the
// reciprocal, makes a certain outcome exactly 1.
template <class T>
HWY_INLINE auto probabilitiesOf(const Lines& lines) {
  return
      [terms = static_cast<const T*>(lines.kept), totals = lines.statistic<T>(kTotal)](auto line) {
        return [terms, total = line(totals)](auto at) { return at(terms) / total; };
      };
}

template <class T>
constexpr FoldPass kMaxPass{findMax<T>, Fold::kMax, kMax, 1, kLightPassNanos<T>};

template <class T>
constexpr FoldPass totalPass(LineKernel kernel, int statistics) {
  return {kernel, Fold::kSum, kTotal, statistics, kExpNanos<T>};
}

}  // namespace lanewise
