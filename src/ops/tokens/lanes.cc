#include "ops/tokens/lanes.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/plain_loop.h"
#include "ops/tokens/keys.h"
#include "simd/compress.h"
#include "simd/convert.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

template <class Key>
HWY_INLINE Vec<Key> loadStrided(const Key* keys, int stride) {
  Vec<Key> lanes = splat(keys[0]);
  HWY_UNROLL(4)
  for (int lane = 1; lane < kLanes<Key>; ++lane)
    lanes = hn::InsertLane(lanes, lane, keys[lane * stride]);
  return lanes;
}

// An insertion sort with no branches: each key passes those that it does not beat, and from there
// on every place takes what the one before it held.
template <class Key>
HWY_INLINE void sortFirst(const Key* rows, int length, int k, Vec<Key>* keys, Vec<Key>* indices) {
  for (int i = 0; i < length; ++i) {
    const Vec<Key> key = loadStrided(rows + i, length);
    Vec<Key> carriedKey = key;
    Vec<Key> carriedIndex = splat<Key>(i);
    const int filled = std::min(i, k);
    LANEWISE_PLAIN_LOOP
    for (int rank = 0; rank < filled; ++rank) {
      const Vec<Key> held = keys[rank];
      const Vec<Key> swap = hn::IfThenElseZero(key > held, hn::Xor(indices[rank], carriedIndex));
      keys[rank] = hn::Max(held, carriedKey);
      carriedKey = hn::Min(held, carriedKey);
      indices[rank] = hn::Xor(indices[rank], swap);
      carriedIndex = hn::Xor(carriedIndex, swap);
    }
    keys[filled] = carriedKey;
    indices[filled] = carriedIndex;
  }
}

template <class Key>
void selectKeysInLanes(Row& elements, int length, int k, int32_t* indices) {
  constexpr int kKeysAtOnce = 2 * kLanes<int32_t> * kLongestRowInLane;
  const int vectorOfRows = kLanes<Key> * length;
  const int step = kKeysAtOnce / vectorOfRows * vectorOfRows;
  std::array<Key, kKeysAtOnce> rows;
  std::array<Vec<Key>, kLongestRowInLane + 1> firstKeys;
  std::array<Vec<Key>, kLongestRowInLane + 1> firstIndices;
  for (int first = 0, count = 0; first < elements.length(); first += count) {
    count = std::min(step, elements.length() - first);
    toKeys(elements.dtype(), elements.read(first, count), count, rows.data());
    std::fill(rows.data() + count, rows.data() + roundUp(count, vectorOfRows), 0);
    for (int start = 0; start < count; start += vectorOfRows) {
      sortFirst(&rows[start], length, k, firstKeys.data(), firstIndices.data());
      const int lanes = start + vectorOfRows <= count ? kLanes<Key> : (count - start) / length;
      LANEWISE_PLAIN_LOOP
      for (int rank = 0; rank < k; ++rank) {
        std::array<Key, kLanes<Key>> found;
        store(firstIndices[rank], found.data());
        for (int lane = 0; lane < kLanes<Key> && lane < lanes; ++lane)
          indices[(lane * k) + rank] = static_cast<int32_t>(found[lane]);
      }
      indices += lanes * k;
    }
  }
}

// Columns are taken this many at a time, so that their running maxima stay in the cache.
constexpr int kWidth = 512;
constexpr int kRowsAtOnce = 4;

// The running maxima of some columns, of floats or of keys.
template <class T>
class ColumnMaxima {
 public:
  using Index = hwy::MakeSigned<T>;

  // False if floats hold a NaN, which Max may lose, but a sum keeps.
  HWY_NOINLINE bool find(DType dtype, const std::byte* elements, const Columns& columns, int width,
                         int32_t* indices) {
    Vec<T> sum = hn::Zero(kTag<T>);
    for (int first = 0; first < columns.length; first += kRowsAtOnce) {
      // The last row is repeated, which changes nothing.
      std::array<const T*, kRowsAtOnce> rows;
      LANEWISE_PLAIN_LOOP
      for (int i = 0; i < kRowsAtOnce; ++i) {
        const ptrdiff_t start =
            static_cast<ptrdiff_t>(std::min(first + i, columns.length - 1)) * columns.stride;
        rows[i] = read(dtype, elements + (start * sizeOf(dtype)), width, buffers_[i].data());
      }
      if (first == 0) {
        std::copy_n(rows[0], roundUp(width, kLanes<T>), largest_.begin());
        std::fill_n(places_.begin(), roundUp(width, kLanes<T>), 0);
      }
      std::array<Vec<Index>, kRowsAtOnce> numbers;
      for (int i = 0; i < kRowsAtOnce; ++i) numbers[i] = splat<Index>(first + i);

      LANEWISE_PLAIN_LOOP
      for (int column = 0; column < width; column += kLanes<T>) {
        Vec<T> largest = load(&largest_[column]);
        Vec<Index> place = load(&places_[column]);
        std::array<Vec<T>, kRowsAtOnce> x;
        for (int i = 0; i < kRowsAtOnce; ++i) {
          x[i] = load(rows[i] + column);
          place = hn::IfThenElse(hn::RebindMask(kTag<Index>, x[i] > largest), numbers[i], place);
          largest = hn::Max(largest, x[i]);
        }
        if constexpr (std::is_floating_point_v<T>) sum += (x[0] + x[1]) + (x[2] + x[3]);
        store(largest, &largest_[column]);
        store(place, &places_[column]);
      }
    }
    LANEWISE_PLAIN_LOOP
    for (int column = 0; column < width; ++column)
      indices[column] = static_cast<int32_t>(places_[column]);
    if constexpr (std::is_floating_point_v<T>) return laneBits(hn::IsNaN(sum)) == 0;
    return true;
  }

 private:
  // Whole vectors of a row.
  static const T* read(DType dtype, const std::byte* elements, int width, T* buffer) {
    if constexpr (std::is_floating_point_v<T>) {
      if (dtype == kDTypeOf<T> && width % kLanes<T> == 0)
        return reinterpret_cast<const T*>(elements);
      convert(dtype, elements, kDTypeOf<T>, buffer, width);
    } else {
      toKeys(dtype, elements, width, buffer);
    }
    store(hn::Zero(kTag<T>), buffer + width);
    return buffer;
  }

  std::array<std::array<T, kWidth + kLanes<T>>, kRowsAtOnce> buffers_;
  std::array<T, kWidth> largest_;
  std::array<Index, kWidth> places_;
};

}  // namespace

void selectInLanes(Row& elements, int length, int k, int32_t* indices) {
  assert(k <= length && length <= kLongestRowInLane);
  withKeyOf(elements.dtype(),
            [&]<class Key>() { selectKeysInLanes<Key>(elements, length, k, indices); });
}

void argMaxOfColumns(DType dtype, const Columns& columns, int32_t* indices) {
  const bool fitsFloat = isHalf(dtype) || dtype == DType::kFloat32;
  for (int first = 0, width = 0; first < columns.count; first += width) {
    width = std::min(kWidth, columns.count - first);
    const std::byte* elements = columns.elements + (static_cast<ptrdiff_t>(first) * sizeOf(dtype));
    const auto findAs = [&]<class T>() {
      ColumnMaxima<T> maxima;
      return maxima.find(dtype, elements, columns, width, indices + first);
    };
    if (!fitsFloat || !findAs.operator()<float>()) withKeyOf(dtype, findAs);
  }
}

}  // namespace lanewise
