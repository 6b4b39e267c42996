#include "ops/tokens/keys.h"

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "simd/convert.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

template <class Integer, class Key>
void integersToKeys(const std::byte* elements, int count, Key* keys) {
  // Flipping the top bit orders unsigned integers as signed ones.
  constexpr Key kFlip = std::is_same_v<Integer, std::make_unsigned_t<Key>> ? kLowestKey<Key> : 0;
  const auto* integers = reinterpret_cast<const Integer*>(elements);
  HWY_UNROLL(1)
  for (int i = 0; i < count; ++i) keys[i] = static_cast<Key>(integers[i]) ^ kFlip;
}

}  // namespace

template <class Key>
HWY_NOINLINE void toKeys(DType dtype, const std::byte* elements, int count, Key* keys) {
  using T = FloatOf<Key>;
  assert((sizeOf(dtype) == sizeof(int64_t)) == (sizeof(Key) == sizeof(int64_t)));
  if (dtype == DType::kInt32 || dtype == DType::kInt64) {
    return integersToKeys<Key>(elements, count, keys);
  }
  if (dtype == DType::kUint32 || dtype == DType::kUint64) {
    return integersToKeys<std::make_unsigned_t<Key>>(elements, count, keys);
  }

  // A float holds any narrower element exactly.
  const auto* bits = reinterpret_cast<const Key*>(elements);
  if (dtype != kDTypeOf<T>) {
    convert(dtype, elements, kDTypeOf<T>, keys, count);
    bits = keys;
  }
  const FloatKeys<T> keysOf;
  transform(count, keys, [&](Vec<Key> x) { return keysOf(fromBits<T>(x)); }, bits);
}

template void toKeys(DType, const std::byte*, int, int32_t*);
template void toKeys(DType, const std::byte*, int, int64_t*);

}  // namespace lanewise
