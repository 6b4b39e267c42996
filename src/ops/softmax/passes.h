#pragma once

#include "engine/axis/lines.h"
#include "ops/softmax/logits.h"
#include "simd/exp.h"
#include "simd/vector.h"

// The three passes over each line that the softmax family is made of:
//
//   1. max   = the largest x                                      findMaxima
//   2. total = the sum of exp(z), z = (x - max) / temperature     findLogTotals or sumTerms
//   3. each result: z - ln(total), or exp(z) / total              writeLogProbabilities or
//                                                                 writeProbabilities
//
// The logits x are input 0. A NaN among them, or an infinite maximum, makes the total NaN.
namespace lanewise {

// Pass 1. The maxima leave NaNs out.

template <class T>
Shift<T> findMaxima(Lines<T>& lines, double temperature);

template <class T>
void findMaxima(const Panel<T>& panel, const T* x, T* maxima);

// Pass 2, for ops that need ln(total).

template <class T>
T* findLogTotals(Lines<T>& lines, const Shift<T>& shift);

// Its two steps. The *rest* is the total without the maximum's own term of 1. Where that term
// dominates, the rest has the digits that the total rounds away. Elsewhere it means nothing.
template <class T>
void sumExponentials(const Panel<T>& panel, const Shift<T>& shift, T* totals, T* rests);

// `logTotals` may be either of the others.
template <class T>
void takeLogs(int lines, const T* totals, const T* rests, T* logTotals);

// Pass 2, for ops that need probabilities. A line's *terms* are its exp(z) times some common
// factor, which dividing by their total removes.
template <class T>
struct Terms {
  Shift<T> shift;
  T* totals;
  bool areKept;

  // A panel's terms, in any later pass.
  const T* in(const Panel<T>& panel) const;

  // What a pass of a few operations on them costs.
  double passNanos() const { return kLightPassNanos<T> + (areKept ? 0 : kExpNanos<T>); }
};

template <class T>
Terms<T> sumTerms(Lines<T>& lines, const Shift<T>& shift);

// A probability p above this *dominates* its line. 1 - p is then taken as the sum of the others,
// since the subtraction would leave few right digits.
template <class T>
inline constexpr T kDominant = 0.75;

// Pass 3.

template <class T>
void writeLogProbabilities(Lines<T>& lines, const Shift<T>& shift, const T* logTotals);

template <class T>
void writeProbabilities(Lines<T>& lines, const Terms<T>& terms);

// The steps of a gradient's pass 3: the probabilities times each line's dy, and the chain rule.
template <class T>
void writeScaledProbabilities(const Panel<T>& panel, const Terms<T>& terms, const T* dy, T* result);

template <class T>
void divideByTemperature(const Panel<T>& panel, T temperature, T* result);

// Per-line input `index`, rounded to the compute type.
template <class T>
T* roundPerLine(Lines<T>& lines, int index);

}  // namespace lanewise
