#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "engine/axis/layout.h"
#include "simd/vector.h"

namespace lanewise {

// One vector's place in the arrays of a panel: `at(array)` loads it, and `at.set` stores it.
template <class T>
struct WholeVector {
  int offset;
  size_t step;  // its position in the strip

  HWY_INLINE Vec<T> operator()(const T* array) const { return load(array + offset); }
  HWY_INLINE void set(T* array, Vec<T> value) const { store(value, array + offset); }
  static HWY_INLINE Vec<T> padded(Vec<T> value, Vec<T> /*padding*/) { return value; }
};

// The same for a last vector, which the end of its slab may cut short. Lanes past that end stand on
// the last element: that takes no branches, and so far less code than hn::LoadN.
template <class T>
struct LastVector {
  int offset;
  size_t step;
  int lanes;

  HWY_INLINE Vec<T> operator()(const T* array) const {
    Vec<T> value = splat(array[offset]);
    HWY_UNROLL(4)
    for (int i = 1; i < kLanes<T>; ++i) value = hn::InsertLane(value, i, array[indexOf(i)]);
    return value;
  }
  // Backwards, so that the last element gets its own lane in the end.
  HWY_INLINE void set(T* array, Vec<T> value) const {
    HWY_UNROLL(4)
    for (int i = kLanes<T> - 1; i >= 0; --i) array[indexOf(i)] = hn::ExtractLane(value, i);
  }
  HWY_INLINE Vec<T> padded(Vec<T> value, Vec<T> padding) const {
    return hn::IfThenElse(hn::FirstN(kTag<T>, lanes), value, padding);
  }

 private:
  HWY_INLINE int indexOf(int lane) const {
    return offset + (lane == 0 ? 0 : std::min(lane, lanes - 1));
  }
};

// Adds the first `count` values: neighbours, then neighbouring pairs, and so on. Zeros at the end
// change nothing, so a lane's sum does not depend on how long the other lanes' strips are.
template <class T>
HWY_NOINLINE Vec<T> sumAsTree(std::array<Vec<T>, kStripLength>& values, size_t count) {
  constexpr size_t kGroup = 8;
  const Vec<T> zero = hn::Zero(kTag<T>);
  std::array<Vec<T>, kStripLength / kGroup> groups{zero, zero, zero, zero};
  for (; count % kGroup != 0; ++count) values[count] = zero;
  for (size_t i = 0; i < count / kGroup; ++i) {
    const Vec<T>* v = &values[i * kGroup];
    groups[i] = ((v[0] + v[1]) + (v[2] + v[3])) + ((v[4] + v[5]) + (v[6] + v[7]));
  }
  return (groups[0] + groups[1]) + (groups[2] + groups[3]);
}

enum class Layout : uint8_t {
  kContiguous,  // all lanes are parts of one line
  kStrided,     // any lines, of which each lane has one or part of one
  kShort,       // a case of that: each lane is a whole line, and all vectors are whole
};

// The vectors at first, first + stride, ... below `end`. Each lane stays within one line.
template <class T, Layout kItsLayout>
struct Strip {
  static constexpr Layout kLayout = kItsLayout;

  int first;
  int stride;
  int end;

  // Sets each vector of `array` to term(at).
  template <class Term>
  HWY_INLINE void assign(T* array, const Term& term) const {
    evaluate(term, [=](auto at, Vec<T> value) { at.set(array, value); });
  }

  // Sets values[step] to term(at).
  template <class Value, size_t kSteps, class Term>
  HWY_INLINE void assign(std::array<Value, kSteps>& values, const Term& term) const {
    evaluate(term, [&](auto at, Value value) { values[at.step] = value; });
  }

  // Each lane's sum of each of the array terms(at).
  template <class Terms>
  HWY_INLINE auto sums(const Terms& terms) const {
    using Sums = decltype(terms(WholeVector<T>{}));
    const Vec<T> zero = hn::Zero(kTag<T>);
    Sums evenSums;
    evenSums.fill(zero);
    Sums oddSums = evenSums;
    const auto add = [&](auto at, Sums& sums) {
      const Sums values = terms(at);
      for (size_t k = 0; k < sums.size(); ++k) sums[k] += at.padded(values[k], zero);
    };
    const auto addPair = [&](auto even, auto odd) {
      add(even, evenSums);
      add(odd, oddSums);
    };
    inPairs(addPair, [&](auto at) {
      add(at, evenSums);
      std::swap(evenSums, oddSums);
    });
    for (size_t k = 0; k < evenSums.size(); ++k) evenSums[k] += oddSums[k];
    return evenSums;
  }

  template <class Term>
  HWY_INLINE Vec<T> sum(const Term& term) const {
    return sums([&](auto at) { return std::array{term(at)}; })[0];
  }

  // As `sum`, but as a tree all the way, which is slower and has a third of the worst error.
  template <class Term>
  HWY_INLINE Vec<T> pairwiseSum(const Term& term) const {
    std::array<Vec<T>, kStripLength> values;
    size_t count = 0;
    evaluate(term, [&](auto at, Vec<T> value) {
      values[at.step] = at.padded(value, hn::Zero(kTag<T>));
      count = at.step + 1;
    });
    return sumAsTree<T>(values, count);
  }

  // The largest of the array's values that are not NaN.
  HWY_INLINE Vec<T> max(const T* array) const {
    static constexpr T kLeast = -kInfinity<T>;
    const Vec<T> least = pinned(kLeast);
    std::array maxima{least, least, least, least};
    int offset = first;
    for (; offset + (3 * stride) + kLanes<T> <= end; offset += 4 * stride) {
      for (int i = 0; i < 4; ++i)
        maxima[i] = hn::Max(load(array + offset + (i * stride)), maxima[i]);
    }
    Vec<T> max = hn::Max(hn::Max(maxima[0], maxima[1]), hn::Max(maxima[2], maxima[3]));
    Strip{offset, stride, end}.evaluate(
        [=](auto at) { return at.padded(at(array), least); },
        [&](auto /*at*/, Vec<T> value) { max = hn::Max(value, max); });
    return max;
  }

 private:
  // Both terms of a pair precede its stores, which would otherwise keep the two apart.
  template <class Term, class Store>
  HWY_INLINE void evaluate(const Term& term, const Store& store) const {
    const auto storePair = [&](auto even, auto odd) {
      const auto evenValue = term(even);
      const auto oddValue = term(odd);
      store(even, evenValue);
      store(odd, oddValue);
    };
    inPairs(storePair, [&](auto at) { store(at, term(at)); });
  }

  // Visits the vectors two at a time, and then the last one or two singly.
  template <class VisitPair, class VisitOne>
  HWY_INLINE void inPairs(const VisitPair& visitPair, const VisitOne& visitOne) const {
    int offset = first;
    size_t step = 0;
    HWY_UNROLL(1)
    for (const int last = end - stride - kLanes<T>; offset <= last;
         offset += 2 * stride, step += 2) {
      visitPair(WholeVector<T>{offset, step}, WholeVector<T>{offset + stride, step + 1});
    }
    if constexpr (kLayout == Layout::kShort) {
      if (offset < end) visitOne(WholeVector<T>{offset, step});
    } else {
      HWY_UNROLL(1)
      for (; offset < end; offset += stride) {
        visitOne(LastVector<T>{offset, step++, std::min(end - offset, kLanes<T>)});
      }
    }
  }
};

}  // namespace lanewise
