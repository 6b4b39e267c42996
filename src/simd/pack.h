#pragma once

#include <Eigen/Core>
#include <type_traits>

#include "simd/vector.h"

namespace lanewise {

// One vector as an Eigen array, for long formulas. Its arithmetic compiles to the same instructions
// as Highway's, with no loop and no scalar tail. But a number within an expression goes through
// memory and stalls the processor, so constants are `filled` packs, and `where` takes the place of
// select.
template <class T>
using Pack = Eigen::Array<T, kLanes<T>, 1>;
template <class T>
using Condition = hn::Mask128<T, kLanes<T>>;

// From an array expression or a number.
template <class T, class Value>
HWY_INLINE Vec<T> vectorOf(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
    return splat(static_cast<T>(value));
  } else {
    const Pack<T> pack = value;
    return load(pack.data());
  }
}

template <class T, size_t N>
HWY_INLINE Pack<T> packOf(hn::Vec128<T, N> vector) {
  Pack<T> pack;
  store(vector, pack.data());
  return pack;
}

template <class T>
HWY_INLINE Pack<T> filled(double value) {
  return packOf(splat(static_cast<T>(value)));
}

// The same for a hot loop, where one load is cheaper than V8's way with a literal: see `pinned`.
template <class T, auto kValue>
HWY_INLINE Pack<T> constant() {
  static constexpr auto kLane = static_cast<T>(kValue);
  return packOf(pinned(kLane));
}

// The first `count` elements, or as many as fit, padded with copies of the first.
template <class T>
HWY_INLINE Pack<T> loadPack(const T* from, int count) {
  if (HWY_LIKELY(count >= kLanes<T>)) return packOf(load(from));
  Vec<T> lanes = splat(*from);
  for (int i = 1; i < kLanes<T> - 1; ++i) lanes = hn::InsertLane(lanes, i, from[i < count ? i : 0]);
  return packOf(lanes);
}

// The first `count` lanes, or all.
template <class T, class Value>
HWY_INLINE void storePack(const Value& value, T* to, int count = kLanes<T>) {
  if (HWY_LIKELY(count >= kLanes<T>)) return store(vectorOf<T>(value), to);
  hn::StoreN(vectorOf<T>(value), kTag<T>, to, count);
}

template <class Array, class Limit, class T = Array::Scalar>
HWY_INLINE Condition<T> isBelow(const Array& x, const Limit& limit) {
  return vectorOf<T>(x) < vectorOf<T>(limit);
}

template <class Array, class Limit, class T = Array::Scalar>
HWY_INLINE Condition<T> isAbove(const Array& x, const Limit& limit) {
  return vectorOf<T>(x) > vectorOf<T>(limit);
}

// x.min(y) and x.max(y), which Emscripten's SSE headers make four instructions, in one. Each gives
// x if the two are equal or one is NaN.
template <class Array, class Other, class T = Array::Scalar>
HWY_INLINE Pack<T> lesser(const Array& x, const Other& y) {
  return packOf(hn::Min(vectorOf<T>(y), vectorOf<T>(x)));
}

template <class Array, class Other, class T = Array::Scalar>
HWY_INLINE Pack<T> greater(const Array& x, const Other& y) {
  return packOf(hn::Max(vectorOf<T>(y), vectorOf<T>(x)));
}

template <class T, size_t N>
HWY_INLINE bool any(hn::Mask128<T, N> condition) {
  return !hn::AllFalse(kTag<T>, condition);
}

template <class T, size_t N, class Yes, class No>
HWY_INLINE Pack<T> where(hn::Mask128<T, N> condition, const Yes& yes, const No& no) {
  return packOf(hn::IfThenElse(condition, vectorOf<T>(yes), vectorOf<T>(no)));
}

// Applies one of the functions of src/simd/.
template <class T, template <class> class Function, class Value>
HWY_INLINE Pack<T> apply(const Function<T>& function, const Value& x) {
  return packOf(function(vectorOf<T>(x)));
}

// Adding any finite number to one below this cannot overflow.
template <class T>
inline constexpr T kHuge = static_cast<T>(std::is_same_v<T, float> ? 0x1p100 : 0x1p960);

// Sums of a few huge values stay finite if those are first divided by this, which is exact.
inline constexpr int kHeadroom = 16;

// The factor that gives headroom to values of some magnitude, and its inverse.
template <class T>
struct Headroom {
  static HWY_INLINE Headroom of(const Pack<T>& magnitude) {
    const auto isHuge = isAbove(magnitude, constant<T, kHuge<T>>());
    const Pack<T> one = constant<T, 1>();
    return {where(isHuge, constant<T, 1.0 / kHeadroom>(), one), where(isHuge, kHeadroom, one)};
  }

  Pack<T> shrink;
  Pack<T> grow;
};

}  // namespace lanewise
