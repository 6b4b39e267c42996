#include "ops/softmax/passes.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>

#include "engine/axis/sweep.h"
#include "simd/convert.h"
#include "simd/log.h"
#include "simd/relative_exp.h"

namespace lanewise {

// Pass 1: the maximum.

namespace {

template <class T>
struct Maximum {
  const T* x;

  static HWY_INLINE void moveTo(auto /*line*/) {}
  HWY_INLINE auto ofStrip(auto strip) const { return std::array{strip.max(x)}; }
};

}  // namespace

template <class T>
void findMaxima(const Panel<T>& panel, const T* x, T* maxima) {
  reduceStrips<Reduction::kMax>(panel, Maximum<T>{x}, {maxima});
}

template <class T>
Shift<T> findMaxima(Lines<T>& lines, double temperature) {
  T* maxima = lines.newValues();
  lines.reduce(Reduction::kMax, {maxima}, kLightPassNanos<T>,
               [](const Panel<T>& panel, const Results<T>& results) {
                 findMaxima(panel, panel.inputs[0], results[0]);
               });
  return {maxima, static_cast<T>(temperature), lines.length()};
}

// Pass 2: the sum of exponentials.

namespace {

// At temperature 1, exp can be anchored at the maximum, which saves subtracting it.
struct AnchoredLogits {
  static constexpr Tuning kTuning = Tuning::kRows;

  const float* x;
  PerLine<float> anchor;

  HWY_INLINE void moveTo(auto line) { anchor.moveTo(line); }
  HWY_INLINE Vec<float> operator()(auto at) const { return at(x); }
  static HWY_INLINE Vec<float> refine(auto /*at*/, Vec<float> r) { return r; }
};

// A line whose maximum is too large for an anchor is shifted instead. Its neighbours are shifted by
// 0, and so keep their bits.
struct AnchoredOrShiftedLogits : AnchoredLogits {
  Vec<float> largestAnchor = splat(RelativeExp<float>::kLargestAnchor);
  Vec<float> shift = hn::Zero(kTag<float>);

  HWY_INLINE void moveTo(auto line) {
    const Vec<float> max = line(anchor.values);
    const auto isAnchored = hn::Abs(max) < largestAnchor;
    anchor.value = hn::IfThenElseZero(isAnchored, max);
    shift = hn::IfThenZeroElse(isAnchored, max);
  }
  HWY_INLINE Vec<float> operator()(auto at) const { return at(x) - shift; }
};

// A formula for the logits, and an exp that is anchored to suit it.
template <class T, class Logits>
struct Exponentials {
  Logits z;
  RelativeExp<T> exp = {};

  HWY_INLINE void moveTo(auto line) {
    z.moveTo(line);
    if constexpr (requires { z.anchor; }) exp = exp.anchoredAt(z.anchor.value);
  }
};

// Calls body(z) with the cheapest formula that these lines allow.
template <class T, class Body>
HWY_INLINE void withLogitsForExp(const Panel<T>& panel, const Shift<T>& shift, const Body& body) {
  const T* x = panel.inputs[0];
  if constexpr (constexpr T kLimit = RelativeExp<T>::kLargestAnchor; kLimit > 0) {
    // Setting an anchor pays only on a long line.
    if (!panel.extents.isShort && shift.temperature == 1) {
      const AnchoredLogits anchored{x, shift.maxima};
      const bool allFit = std::all_of(shift.maxima, shift.maxima + panel.lines,
                                      [](T max) { return std::abs(max) < kLimit; });
      return allFit ? body(anchored) : body(AnchoredOrShiftedLogits{anchored});
    }
  }
  withShiftedLogits(x, shift, body);
}

// Below this total, ln(total) is taken as ln(1 + rest).
template <class T>
constexpr T kSmallTotal = 1.5;

template <class T, class Logits>
struct TotalAndRest {
  static constexpr Tuning kTuning = kTuningOf<Logits>;
  // A little over, so that it does not matter how the line's own total is rounded.
  static constexpr T kSmallTotalOrNear = kSmallTotal<T> + T{0.01};

  Exponentials<T, Logits> terms;
  Vec<T> smallTotal = pinned(kSmallTotalOrNear);
  Vec<T> peak = smallTotal;   // the maximum's term, which stands for 1
  Vec<T> limit = smallTotal;  // `smallTotal` on the scale of the terms
  Vec<T> soFar = smallTotal;  // the total of the line's earlier strips

  HWY_INLINE void moveTo(auto line) {
    terms.moveTo(line);
    peak = terms.exp.atAnchor();
    limit = peak * smallTotal;
    soFar = hn::Zero(kTag<T>);
  }

  HWY_INLINE Vec<T> unlessPeak(Vec<T> term) const { return hn::IfThenElseZero(term < peak, term); }

  template <Layout kLayout>
  HWY_INLINE std::array<Vec<T>, 2> ofStrip(Strip<T, kLayout> strip) {
    ReducedStrip<T> reduced;
    reduceForExp(strip, terms.z, terms.exp, reduced);
    const auto term = [&](auto at) { return terms.exp.finish(reduced[at.step]); };

    if constexpr (kLayout == Layout::kShort) {
      std::array<Vec<T>, kStripLength> values;
      const Vec<T> total = strip.sum([&](auto at) { return values[at.step] = term(at); });
      const Vec<T> rest = strip.sum([&](auto at) { return unlessPeak(values[at.step]); });
      return {total / peak, rest / peak};
    } else {
      // A strip needs a sum of its own for the rest only if it may hold the maximum, and the line's
      // total may still be small. Few strips of a long line do.
      const Vec<T> total = strip.sum(term);
      soFar += kLayout == Layout::kContiguous ? hn::SumOfLanes(kTag<T>, total) : total;
      if (hn::AllFalse(kTag<T>, hn::And(total >= peak, soFar < limit))) {
        return {total / peak, total / peak};
      }
      const Vec<T> rest = strip.sum([&](auto at) { return unlessPeak(term(at)); });
      return {total / peak, rest / peak};
    }
  }
};

template <class T, class Logits>
struct TotalOfKeptTerms {
  static constexpr Tuning kTuning = kTuningOf<Logits>;

  Exponentials<T, Logits> terms;
  T* kept;

  HWY_INLINE void moveTo(auto line) { terms.moveTo(line); }

  HWY_INLINE std::array<Vec<T>, 1> ofStrip(auto strip) const {
    ReducedStrip<T> reduced;
    reduceForExp(strip, terms.z, terms.exp, reduced);
    return {strip.sum([&](auto at) {
      const Vec<T> term = terms.exp.finish(reduced[at.step]);
      at.set(kept, term);
      return term;
    })};
  }
};

template <class T>
void keepTerms(const Panel<T>& panel, const Shift<T>& shift, T* totals) {
  withLogitsForExp(panel, shift, [&]<class Logits>(const Logits& z) {
    reduceStrips<Reduction::kSum>(panel, TotalOfKeptTerms<T, Logits>{{z}, panel.kept}, {totals});
  });
}

}  // namespace

template <class T>
void sumExponentials(const Panel<T>& panel, const Shift<T>& shift, T* totals, T* rests) {
  withLogitsForExp(panel, shift, [&]<class Logits>(const Logits& z) {
    reduceStrips<Reduction::kSum>(panel, TotalAndRest<T, Logits>{{z}}, {totals, rests});
  });
}

template <class T>
HWY_FLATTEN void takeLogs(int lines, const T* totals, const T* rests, T* logTotals) {
  const Log<T> log;
  const Vec<T> one = log.onePlus(hn::Zero(kTag<T>));
  const Vec<T> smallTotal = pinned(kSmallTotal<T>);
  const auto logOfTotal = [&](Vec<T> total, Vec<T> rest) {
    return log.ofOnePlus(hn::IfThenElse(total < smallTotal, rest, total - one));
  };
  transform(lines, logTotals, logOfTotal, totals, rests);
}

template <class T>
T* findLogTotals(Lines<T>& lines, const Shift<T>& shift) {
  T* totals = lines.newValues();
  T* rests = lines.newValues();
  lines.reduce(Reduction::kSum, {totals, rests}, kExpNanos<T>,
               [&](const Panel<T>& panel, const Results<T>& results) {
                 sumExponentials(panel, shift, results[0], results[1]);
               });
  takeLogs(lines.count(), totals, rests, totals);
  return totals;
}

template <class T>
Terms<T> sumTerms(Lines<T>& lines, const Shift<T>& shift) {
  T* totals = lines.newValues();
  lines.reduce(Reduction::kSum, {totals}, kExpNanos<T>,
               [&](const Panel<T>& panel, const Results<T>& results) {
                 keepTerms(panel, shift, results[0]);
               });
  return {shift, totals, lines.canKeep()};
}

template <class T>
const T* Terms<T>::in(const Panel<T>& panel) const {
  if (!areKept) {
    // The totals are not wanted again. A sweep of one slab has them in this place anyway.
    assert(panel.extents.slabs == 1);
    keepTerms(panel, shift, panel.partialResults);
  }
  return panel.kept;
}

// Pass 3: the results.

namespace {

template <class T, class Logits>
struct LogProbability {
  Logits z;
  PerLine<T> logTotal;

  HWY_INLINE void moveTo(auto line) { moveAllTo(line, z, logTotal); }
  HWY_INLINE Vec<T> operator()(auto at) const { return z(at) - logTotal.value; }
};

// A division, unlike a product with the reciprocal, makes a certain outcome exactly 1.
template <class T>
struct Probability {
  const T* terms;
  PerLine<T> total;

  HWY_INLINE void moveTo(auto line) { total.moveTo(line); }
  HWY_INLINE Vec<T> operator()(auto at) const { return at(terms) / total.value; }
};

template <class T>
struct ScaledProbability {
  Probability<T> p;
  PerLine<T> dy;

  HWY_INLINE void moveTo(auto line) { moveAllTo(line, p, dy); }
  HWY_INLINE Vec<T> operator()(auto at) const { return p(at) * dy.value; }
};

}  // namespace

template <class T>
void writeLogProbabilities(Lines<T>& lines, const Shift<T>& shift, const T* logTotals) {
  lines.write(kLightPassNanos<T>, [&](const Panel<T>& panel, T* result) {
    withShiftedLogits(panel.inputs[0], shift, [&]<class Logits>(const Logits& z) {
      writeFormula(panel, LogProbability<T, Logits>{z, logTotals}, result);
    });
  });
}

template <class T>
void writeProbabilities(Lines<T>& lines, const Terms<T>& terms) {
  lines.write(terms.passNanos(), [&](const Panel<T>& panel, T* result) {
    writeFormula(panel, Probability<T>{terms.in(panel), terms.totals}, result);
  });
}

template <class T>
void writeScaledProbabilities(const Panel<T>& panel, const Terms<T>& terms, const T* dy,
                              T* result) {
  writeFormula(panel, ScaledProbability<T>{{terms.in(panel), terms.totals}, dy}, result);
}

template <class T>
void divideByTemperature(const Panel<T>& panel, T temperature, T* result) {
  if (temperature == 1) return;
  const Vec<T> divisor = splat(temperature);
  transform(panel.extents.size(), result, [=](Vec<T> value) { return value / divisor; }, result);
}

template <class T>
T* roundPerLine(Lines<T>& lines, int index) {
  T* values = lines.newValues();
  convert(DType::kFloat64, lines.perLine(index), kDTypeOf<T>, values, lines.count());
  return values;
}

// NOLINTBEGIN(bugprone-macro-parentheses): T is a type.
#define LANEWISE_INSTANTIATE(T)                                                           \
  template struct Terms<T>;                                                               \
  template void findMaxima(const Panel<T>&, const T*, T*);                                \
  template Shift<T> findMaxima(Lines<T>&, double);                                        \
  template void sumExponentials(const Panel<T>&, const Shift<T>&, T*, T*);                \
  template void takeLogs(int, const T*, const T*, T*);                                    \
  template T* findLogTotals(Lines<T>&, const Shift<T>&);                                  \
  template Terms<T> sumTerms(Lines<T>&, const Shift<T>&);                                 \
  template void writeLogProbabilities(Lines<T>&, const Shift<T>&, const T*);              \
  template void writeProbabilities(Lines<T>&, const Terms<T>&);                           \
  template void writeScaledProbabilities(const Panel<T>&, const Terms<T>&, const T*, T*); \
  template void divideByTemperature(const Panel<T>&, T, T*);                              \
  template T* roundPerLine(Lines<T>&, int);
// NOLINTEND(bugprone-macro-parentheses)
LANEWISE_INSTANTIATE(float)
LANEWISE_INSTANTIATE(double)
#undef LANEWISE_INSTANTIATE

}  // namespace lanewise
