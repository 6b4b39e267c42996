#include "ops/tokens/ranking.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <utility>

#include "base/plain_loop.h"
#include "ops/tokens/keys.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

constexpr int kDigitBits = 8;

// One pass of a radix sort: stable, with larger keys first. False, with nothing moved, if all have
// the same digit.
template <class Key>
bool sortByDigit(const Candidates<Key>& from, int shift, const Candidates<Key>& to) {
  const auto digitOf = [=](Key key) {
    return static_cast<uint8_t>((key ^ kHighestKey<Key>) >> shift);
  };
  std::array<int, 1 << kDigitBits> starts{};
  LANEWISE_PLAIN_LOOP
  for (int i = 0; i < from.count; ++i) ++starts[digitOf(from.keys[i])];
  if (starts[digitOf(from.keys[0])] == from.count) return false;

  int next = 0;
  LANEWISE_PLAIN_LOOP
  for (int& start : starts) next += std::exchange(start, next);
  LANEWISE_PLAIN_LOOP
  for (int i = 0; i < from.count; ++i) {
    const int place = starts[digitOf(from.keys[i])]++;
    to.keys[place] = from.keys[i];
    to.indices[place] = from.indices[i];
  }
  return true;
}

}  // namespace

// A key's rank is the number of keys that come before it. A true comparison is -1 in its lane.
template <class Key>
HWY_NOINLINE void rankInPairs(const Key* keys, int count, int32_t* order) {
  assert(count <= kMostComparedInPairs);
  for (int first = 0; first < count; first += kLanes<Key>) {
    const Vec<Key> own = load(keys + first);
    const Vec<Key> positions = hn::Iota(kTag<Key>, first);
    Vec<Key> ranks = hn::Zero(kTag<Key>);
    LANEWISE_PLAIN_LOOP
    for (int i = 0; i < count; ++i) {
      const Vec<Key> other = splat(keys[i]);
      const auto winsTie = hn::And(other == own, splat<Key>(i) < positions);
      ranks -= hn::VecFromMask(kTag<Key>, hn::Or(other > own, winsTie));
    }
    std::array<Key, kLanes<Key>> lanes;
    store(ranks, lanes.data());
    for (int lane = 0; lane < kLanes<Key> && first + lane < count; ++lane)
      order[lanes[lane]] = first + lane;
  }
}

template <class Key>
void sortByRank(Candidates<Key> candidates, Candidates<Key> spare, int32_t* indices) {
  const int count = spare.count = candidates.count;
  if (count <= kMostComparedInPairs) {
    rankInPairs(candidates.keys, count, indices);
    LANEWISE_PLAIN_LOOP
    for (int rank = 0; rank < count; ++rank) indices[rank] = candidates.indices[indices[rank]];
    return;
  }
  LANEWISE_PLAIN_LOOP
  for (int shift = 0; shift < 8 * static_cast<int>(sizeof(Key)); shift += kDigitBits) {
    if (sortByDigit(candidates, shift, spare)) std::swap(candidates, spare);
  }
  std::copy_n(candidates.indices, count, indices);
}

template void rankInPairs(const int32_t*, int, int32_t*);
template void rankInPairs(const int64_t*, int, int32_t*);
template void sortByRank(Candidates<int32_t>, Candidates<int32_t>, int32_t*);
template void sortByRank(Candidates<int64_t>, Candidates<int64_t>, int32_t*);

}  // namespace lanewise
