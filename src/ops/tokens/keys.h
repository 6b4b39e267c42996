#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "lanewise/dtype.h"
#include "simd/vector.h"

// A *key* is a signed integer that orders elements as they rank: every NaN has the largest key, and
// -0 has that of +0. Selection works on keys alone, so it is written once for all dtypes. Elements
// of eight bytes have int64_t keys, and all others int32_t. A half has the key of its float.
namespace lanewise {

template <class T>
using KeyOf = hwy::MakeSigned<T>;
template <class Key>
using FloatOf = hwy::MakeFloat<Key>;

template <class Key>
inline constexpr Key kLowestKey = std::numeric_limits<Key>::min();
template <class Key>
inline constexpr Key kHighestKey = std::numeric_limits<Key>::max();

// Calls `body<Key>()` with the type of a real dtype's keys.
template <class Body>
auto withKeyOf(DType dtype, const Body& body) {
  return sizeOf(dtype) == sizeof(int64_t) ? body.template operator()<int64_t>()
                                          : body.template operator()<int32_t>();
}

// A float's key is the bits of its magnitude, with its sign. This one must not be NaN.
template <class T>
KeyOf<T> keyOf(T value) {
  const auto bits = std::bit_cast<KeyOf<T>>(value);
  return bits < 0 ? kLowestKey<KeyOf<T>> - bits : bits;
}

template <class Key>
FloatOf<Key> floatOf(Key key) {
  return std::bit_cast<FloatOf<Key>>(key < 0 ? kLowestKey<Key> - key : key);
}

// The key halfway between two, rounded up.
template <class Key>
Key upperMidpoint(Key low, Key high) {
  return (low | high) - ((low ^ high) >> 1);
}

// The keys of a vector of floats. Construct it ahead of the loop that uses it.
template <class T>
class FloatKeys {
 public:
  HWY_INLINE Vec<KeyOf<T>> operator()(Vec<T> x) const {
    const auto sign = hn::BroadcastSignBit(bitsOf(x));
    const auto key = hn::Xor(hn::And(bitsOf(x), highest_), sign) - sign;
    return hn::IfThenElse(hn::RebindMask(kTag<KeyOf<T>>, hn::IsNaN(x)), highest_, key);
  }

 private:
  Vec<KeyOf<T>> highest_ = pinned(kHighestKey<KeyOf<T>>);
};

template <class Key>
void toKeys(DType dtype, const std::byte* elements, int count, Key* keys);

}  // namespace lanewise
