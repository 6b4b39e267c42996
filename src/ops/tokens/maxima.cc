#include "ops/tokens/maxima.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/plain_loop.h"
#include "engine/row.h"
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
  LANEWISE_PLAIN_LOOP
  for (int i = 0; i < count; i += kLanes<Key>) largest = hn::Max(largest, load(&keys[i]));
  return hn::ReduceMax(kTag<Key>, largest);
}

// Max may lose a NaN, but a sum keeps it. False if the sum is NaN.
bool maximaOfDoubles(const double* x, int blocks, int blockLength, int64_t* maxima) {
  constexpr int kLane = kLanes<double>;
  Vec<double> sum = hn::Zero(kTag<double>);
  for (int block = 0; block < blocks; ++block, x += blockLength) {
    Vec<double> largest = load(x);
    HWY_UNROLL(2)
    for (const double* from = x; from < x + blockLength; from += 4 * kLane) {
      const std::array v{load(from), load(from + kLane), load(from + (2 * kLane)),
                         load(from + (3 * kLane))};
      largest = hn::Max(largest, hn::Max(hn::Max(v[0], v[1]), hn::Max(v[2], v[3])));
      sum += (v[0] + v[1]) + (v[2] + v[3]);
    }
    maxima[block] = keyOf(hn::ReduceMax(kTag<double>, largest));
  }
  return laneBits(hn::IsNaN(sum)) == 0;
}

// Narrower floats are compared as the integers of their bits, which needs no conversion of halves.
// Those are in order if any is positive, and in reverse order if none is. Only a NaN with its sign
// set is out of place: as an unsigned integer it exceeds -infinity. False if there is one.
template <class Bits>
bool maximaOfFloats(DType dtype, const Bits* x, int blocks, int blockLength, int32_t* maxima) {
  using Unsigned = std::make_unsigned_t<Bits>;
  constexpr int kVectorsAtOnce = kShortestBlock / kLanes<Bits>;
  const auto minusInfinity = static_cast<Unsigned>(dtype == DType::kFloat32   ? 0xff800000
                                                   : dtype == DType::kFloat16 ? 0xfc00
                                                                              : 0xff80);
  const Vec<Bits> magnitude = pinned(kHighestKey<Bits>);
  Vec<Unsigned> unsignedHigh = splat(minusInfinity);
  std::array<Bits, Row::kPartLength / kShortestBlock> largest;
  for (int block = 0; block < blocks; ++block, x += blockLength) {
    Vec<Bits> high = load(x);
    Vec<Bits> low = high;
    LANEWISE_PLAIN_LOOP
    for (const Bits* from = x; from < x + blockLength; from += kShortestBlock) {
      for (int i = 0; i < kVectorsAtOnce; i += 4) {
        std::array<Vec<Bits>, 4> v;
        std::array<Vec<Unsigned>, 4> u;
        for (int j = 0; j < 4; ++j)
          u[j] = hn::BitCast(kTag<Unsigned>, v[j] = load(from + ((i + j) * kLanes<Bits>)));
        high = hn::Max(high, hn::Max(hn::Max(v[0], v[1]), hn::Max(v[2], v[3])));
        low = hn::Min(low, hn::Min(hn::Min(v[0], v[1]), hn::Min(v[2], v[3])));
        unsignedHigh = hn::Max(unsignedHigh, hn::Max(hn::Max(u[0], u[1]), hn::Max(u[2], u[3])));
      }
    }
    // Flipping the magnitude of a negative one puts it in order.
    const Bits ordered =
        hn::ReduceMax(kTag<Bits>, hn::IfNegativeThenElse(high, hn::Xor(low, magnitude), high));
    largest[block] = static_cast<Bits>(ordered ^ ((ordered >> 31) & kHighestKey<Bits>));
  }
  toKeys(dtype, reinterpret_cast<const std::byte*>(largest.data()), blocks, maxima);
  return hn::ReduceMax(kTag<Unsigned>, unsignedHigh) == minusInfinity;
}

// False if it takes the keys of all elements to be sure.
template <class Key>
bool maximaOfWholeBlocks(DType dtype, const std::byte* elements, int blocks, int blockLength,
                         Key* maxima) {
  if (isInteger(dtype)) return false;
  if constexpr (sizeof(Key) == sizeof(double)) {
    return maximaOfDoubles(reinterpret_cast<const double*>(elements), blocks, blockLength, maxima);
  } else if (isHalf(dtype)) {
    return maximaOfFloats(dtype, reinterpret_cast<const int16_t*>(elements), blocks, blockLength,
                          maxima);
  } else {
    return maximaOfFloats(dtype, reinterpret_cast<const int32_t*>(elements), blocks, blockLength,
                          maxima);
  }
}

}  // namespace

template <class Key>
void findBlockMaxima(DType dtype, const std::byte* elements, int count, int blockLength,
                     Key* maxima) {
  assert(count <= Row::kPartLength && blockLength % kShortestBlock == 0);
  const int whole = count / blockLength;
  int block = maximaOfWholeBlocks(dtype, elements, whole, blockLength, maxima) ? whole : 0;
  for (int first = block * blockLength; first < count; first += blockLength) {
    maxima[block++] = largestKey<Key>(dtype, elements + (first * sizeOf(dtype)),
                                      std::min(blockLength, count - first));
  }
}

template void findBlockMaxima(DType, const std::byte*, int, int, int32_t*);
template void findBlockMaxima(DType, const std::byte*, int, int, int64_t*);

}  // namespace lanewise
