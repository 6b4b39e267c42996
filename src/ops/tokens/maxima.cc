#include "ops/tokens/maxima.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "base/arithmetic.h"
#include "ops/tokens/keys.h"
#include "simd/compress.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// For any dtype and length.
template <class Key>
HWY_NOINLINE Key largestKey(DType dtype, const std::byte* elements, int count) {
  std::array<Key, kLongestBlock + kLanes<Key>> keys;
  toKeys(dtype, elements, count, keys.data());
  Vec<Key> largest = splat(keys[0]);
  store(largest, &keys[count]);
  HWY_UNROLL(1)
  for (int i = 0; i < count; i += kLanes<Key>) largest = hn::Max(largest, load(&keys[i]));
  return hn::ReduceMax(kTag<Key>, largest);
}

// Folds the vectors of a block, eight at a time, as a tree.
template <class T, class Fold>
HWY_INLINE Vec<T> foldEight(const std::array<Vec<T>, 8>& x, const Fold& fold) {
  return fold(fold(fold(x[0], x[1]), fold(x[2], x[3])), fold(fold(x[4], x[5]), fold(x[6], x[7])));
}

// Max may lose a NaN, but a sum keeps it. A block whose sum is NaN is looked at again.
template <class T>
void maximaOfFloats(const T* x, int blocks, int blockLength, KeyOf<T>* maxima) {
  const auto max = [](Vec<T> a, Vec<T> b) { return hn::Max(a, b); };
  const auto add = [](Vec<T> a, Vec<T> b) { return a + b; };
  for (int block = 0; block < blocks; ++block, x += blockLength) {
    Vec<T> largest = load(x);
    Vec<T> sum = largest;
    HWY_UNROLL(1)
    for (const T* from = x; from < x + blockLength; from += 8 * kLanes<T>) {
      std::array<Vec<T>, 8> vectors;
      for (int i = 0; i < 8; ++i) vectors[i] = load(from + (i * kLanes<T>));
      largest = max(largest, foldEight<T>(vectors, max));
      sum += foldEight<T>(vectors, add);
    }
    maxima[block] =
        laneBits(hn::IsNaN(sum)) == 0
            ? keyOf(hn::ReduceMax(kTag<T>, largest))
            : largestKey<KeyOf<T>>(kDTypeOf<T>, reinterpret_cast<const std::byte*>(x), blockLength);
  }
}

// Halves are compared as they are, eight to a vector. As signed integers their bits are in order if
// any is positive, and in reverse order if none is. A NaN with its sign set is the largest
// unsigned.
void maximaOfHalves(DType dtype, const int16_t* x, int blocks, int blockLength, int32_t* maxima) {
  using Signed = Vec<int16_t>;
  const auto toUnsigned = [](Signed bits) { return hn::BitCast(kTag<uint16_t>, bits); };
  const Vec<uint16_t> minusInfinity = splat<uint16_t>(dtype == DType::kFloat16 ? 0xfc00 : 0xff80);
  std::array<int16_t, Row::kPartLength / kShortestBlock> halves;
  for (int block = 0; block < blocks; ++block, x += blockLength) {
    Signed high = load(x);
    Signed low = high;
    Vec<uint16_t> unsignedHigh = minusInfinity;
    HWY_UNROLL(1)
    for (const int16_t* from = x; from < x + blockLength; from += 4 * kLanes<int16_t>) {
      for (int i = 0; i < 4; ++i) {
        const Signed bits = load(from + (i * kLanes<int16_t>));
        high = hn::Max(high, bits);
        low = hn::Min(low, bits);
        unsignedHigh = hn::Max(unsignedHigh, toUnsigned(bits));
      }
    }
    // In each lane, a positive largest stays as it is, and a negative one has its magnitude
    // flipped.
    const Signed ordered =
        hn::IfNegativeThenElse(high, hn::Xor(low, splat<int16_t>(INT16_MAX)), high);
    const Signed nans = hn::BitCast(
        kTag<int16_t>,
        hn::ShiftRight<1>(hn::VecFromMask(kTag<uint16_t>, unsignedHigh != minusInfinity)));
    const int16_t largest = hn::ReduceMax(
        kTag<int16_t>, hn::IfThenElse(nans == hn::Zero(kTag<int16_t>), ordered, nans));
    halves[block] = static_cast<int16_t>(largest < 0 ? largest ^ INT16_MAX : largest);
  }
  toKeys(dtype, reinterpret_cast<const std::byte*>(halves.data()), blocks, maxima);
}

}  // namespace

template <class Key>
void findBlockMaxima(DType dtype, const std::byte* elements, int count, int blockLength,
                     Key* maxima) {
  using T = FloatOf<Key>;
  int block = isInteger(dtype) ? 0 : count / blockLength;
  if (dtype == kDTypeOf<T>) {
    maximaOfFloats(reinterpret_cast<const T*>(elements), block, blockLength, maxima);
  } else if constexpr (sizeof(Key) == sizeof(float)) {
    if (isHalf(dtype))
      maximaOfHalves(dtype, reinterpret_cast<const int16_t*>(elements), block, blockLength, maxima);
  }
  for (int first = block * blockLength; first < count; first += blockLength) {
    maxima[block++] = largestKey<Key>(dtype, elements + (first * sizeOf(dtype)),
                                      std::min(blockLength, count - first));
  }
}

template <class Key>
void findColumnMaxima(DType dtype, const Columns& columns, int32_t* indices) {
  constexpr int kWidth = 512;
  std::array<Key, kWidth> keys{};
  std::array<Key, kWidth> largest{};
  std::array<Key, kWidth> places;
  for (int first = 0; first < columns.count; first += kWidth) {
    const int width = std::min(kWidth, columns.count - first);
    const auto at = [&](int row) {
      return columns.elements +
             (static_cast<ptrdiff_t>((row * columns.stride) + first) * sizeOf(dtype));
    };
    toKeys(dtype, at(0), width, largest.data());
    places.fill(0);
    for (int row = 1; row < columns.length; ++row) {
      toKeys(dtype, at(row), width, keys.data());
      const Vec<Key> place = splat<Key>(row);
      for (int i = 0; i < width; i += kLanes<Key>) {
        const auto isLarger = load(&keys[i]) > load(&largest[i]);
        store(hn::Max(load(&keys[i]), load(&largest[i])), &largest[i]);
        store(hn::IfThenElse(isLarger, place, load(&places[i])), &places[i]);
      }
    }
    std::copy_n(places.begin(), width, indices + first);
  }
}

template void findBlockMaxima(DType, const std::byte*, int, int, int32_t*);
template void findBlockMaxima(DType, const std::byte*, int, int, int64_t*);
template void findColumnMaxima<int32_t>(DType, const Columns&, int32_t*);
template void findColumnMaxima<int64_t>(DType, const Columns&, int32_t*);

}  // namespace lanewise
