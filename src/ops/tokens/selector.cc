#include "ops/tokens/selector.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "base/arithmetic.h"
#include "base/plain_loop.h"
#include "engine/staging.h"
#include "ops/tokens/keys.h"
#include "ops/tokens/maxima.h"
#include "simd/compress.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// Keys are searched this many at a time, so their arrays have room for as many more.
constexpr int kStep = 32;

// Candidates pile up to this number before all but the first k are dropped.
int64_t pileFor(int k) { return (2 * int64_t{k}) + 64; }

// Blocks are long, which makes the scan faster, as long as few of them will be read again.
int blockLengthFor(int length, int k) {
  return std::clamp<int>(std::bit_floor<unsigned>(length / 6 / k), kShortestBlock, kLongestBlock);
}

template <class Key>
void pad(Key* end, Key key) {
  LANEWISE_PLAIN_LOOP
  for (int i = 0; i < kStep; i += kLanes<Key>) store(splat(key), end + i);
}

template <class Key>
struct KeyRange {
  Key lowest;
  Key highest;
};

// Leaves the keys padded with the lowest key there is.
template <class Key>
HWY_NOINLINE KeyRange<Key> rangeOf(Key* keys, int count) {
  Vec<Key> lowest = splat(keys[0]);
  Vec<Key> highest = lowest;
  store(lowest, keys + count);
  LANEWISE_PLAIN_LOOP
  for (int i = 0; i < count; i += kLanes<Key>) {
    lowest = hn::Min(lowest, load(keys + i));
    highest = hn::Max(highest, load(keys + i));
  }
  pad(keys + count, kLowestKey<Key>);
  return {hn::ReduceMin(kTag<Key>, lowest), hn::ReduceMax(kTag<Key>, highest)};
}

// For padded keys.
template <class Key>
HWY_NOINLINE int countAbove(const Key* keys, int count, Key bound) {
  const Vec<Key> bounds = splat(bound);
  Vec<Key> total = hn::Zero(kTag<Key>);
  LANEWISE_PLAIN_LOOP
  for (int i = 0; i < count; i += kStep) {
    for (int j = 0; j < kStep; j += kLanes<Key>) {
      total -= hn::VecFromMask(kTag<Key>, load(keys + i + j) > bounds);
    }
  }
  return static_cast<int>(hn::ReduceSum(kTag<Key>, total));
}

// Bit i is set unless values[i] is below the floor, for the first `count` of kStep values.
template <class T>
HWY_INLINE unsigned bitsReaching(const T* values, int count, T floor) {
  unsigned below = 0;
  for (int i = 0; i < kStep; i += kLanes<T>)
    below |= laneBits(load(values + i) < splat(floor)) << i;
  return ~below & (count < kStep ? (1U << count) - 1 : UINT32_MAX);
}

// A key that at least k of the keys reach: the k-th largest, or any that at most k + slack reach.
// Bisection takes no more steps than a key has bits, whatever their order.
template <class Key>
HWY_NOINLINE Key floorOfFirst(Key* keys, int count, int k, int slack) {
  auto [low, high] = rangeOf(keys, count);
  for (int reaching = count; low < high && reaching - slack > k;) {
    const Key middle = upperMidpoint(low, high);
    if (const int above = countAbove<Key>(keys, count, middle - 1); above >= k) {
      low = middle;
      reaching = above;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

}  // namespace

template <class Key>
HWY_NOINLINE Selector<Key>::Selector(WorkspaceLayout& layout, int length, int usual, int most)
    : blockLength_(blockLengthFor(length, usual)),
      blocks_(ceilDiv(length, blockLength_)),
      maxima_(layout.take<Key>(blocks_ + kStep)) {
  const int64_t room = std::min<int64_t>(length, pileFor(most) + blockLength_) + kStep;
  candidates_ = {layout.take<Key>(room), layout.take<int32_t>(room), 0};
}

template <class Key>
HWY_NOINLINE Key Selector<Key>::scan(Row& row) {
  row.scan(maximaNanos(row.dtype()), [&](const std::byte* elements, int first, int count) {
    findBlockMaxima(row.dtype(), elements, count, blockLength_, maxima_ + (first / blockLength_));
  });
  return largest_ = rangeOf(maxima_, blocks_).highest;
}

template <class Key>
HWY_NOINLINE Candidates<Key> Selector<Key>::first(Row& row, int k) {
  const Key floor = k == 1        ? largest_
                    : k > blocks_ ? kLowestKey<Key>
                                  : floorOfFirst(maxima_, blocks_, k, k / 8);
  gatherFirst(row, k, floor);
  // There are k, unless another thread has written to the row since the scan.
  LANEWISE_PLAIN_LOOP
  while (candidates_.count < k) {
    candidates_.keys[candidates_.count] = largest_;
    candidates_.indices[candidates_.count++] = 0;
  }
  return candidates_;
}

template <class Key>
std::optional<Candidates<Key>> Selector<Key>::fewReaching(Row& row, Key floor, int limit) {
  assert(floor > kLowestKey<Key>);
  if (countAbove<Key>(maxima_, blocks_, floor - 1) > (blocks_ / 2) + 1) return std::nullopt;
  gatherFirst(row, limit, floor);
  if (candidates_.count == 0 || candidates_.count == limit) return std::nullopt;
  return candidates_;
}

// Makes the candidates the first k by rank of those that reach `floor`, or all if they are fewer.
template <class Key>
HWY_NOINLINE void Selector<Key>::gatherFirst(Row& row, int k, Key floor) {
  candidates_.count = 0;
  for (int first = 0; first < blocks_; first += kStep) {
    for (unsigned bits = bitsReaching(maxima_ + first, blocks_ - first, floor); bits != 0;
         bits &= bits - 1) {
      gatherBlock(row, first + std::countr_zero(bits), floor);
      if (candidates_.count < (floor == largest_ ? k : pileFor(k))) continue;
      // From here on, a tie with the last one kept ranks after it.
      floor = keepFirst(k);
      if (floor >= largest_) return;
      ++floor;
    }
  }
  if (candidates_.count > k) keepFirst(k);
}

template <class Key>
void Selector<Key>::gatherBlock(Row& row, int block, Key floor) {
  using T = FloatOf<Key>;
  const Region run = runOf(block, blockLength_, row.length());
  const std::byte* elements = row.read(run.first, run.count);
  int count = candidates_.count;
  const auto gather = [&](const auto* values, auto least, const auto& toKey) {
    for (int first = 0; first < run.count; first += kStep) {
      for (unsigned bits = bitsReaching(values + first, run.count - first, least); bits != 0;
           bits &= bits - 1) {
        const int i = first + std::countr_zero(bits);
        candidates_.keys[count] = toKey(values[i]);
        candidates_.indices[count++] = run.first + i;
      }
    }
  };

  // Floats with no NaN among them are compared as they are.
  if (row.dtype() == kDTypeOf<T> && run.count == blockLength_ && largest_ != kHighestKey<Key> &&
      floor != kLowestKey<Key>) {
    gather(reinterpret_cast<const T*>(elements), floatOf(floor), keyOf<T>);
  } else {
    std::array<Key, kLongestBlock> keys;
    toKeys(row.dtype(), elements, run.count, keys.data());
    gather(keys.data(), floor, std::identity());
  }
  candidates_.count = count;
}

// Drops all candidates but the first k by rank, and returns a key that those reach.
template <class Key>
HWY_NOINLINE Key Selector<Key>::keepFirst(int k) {
  const auto [keys, indices, count] = candidates_;
  const Key floor = floorOfFirst(keys, count, k, 0);
  int ties = k - countAbove(keys, count, floor);
  int kept = 0;
  LANEWISE_PLAIN_LOOP
  for (int i = 0; i < count; ++i) {
    const Key key = keys[i];
    keys[kept] = key;
    indices[kept] = indices[i];
    const int isTie = key == floor ? 1 : 0;
    ties -= isTie;
    kept += static_cast<int>(key > floor) | (isTie & static_cast<int>(ties >= 0));
  }
  candidates_.count = k;
  return floor;
}

template class Selector<int32_t>;
template class Selector<int64_t>;

}  // namespace lanewise
