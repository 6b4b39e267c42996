#include "engine/axis/tiling.h"

#include <algorithm>
#include <bit>

#include "base/arithmetic.h"
#include "simd/vector.h"
#include "threads/budget.h"

namespace lanewise {
namespace {

// A tile that stays in the first-level cache from pass to pass, with its result.
constexpr int kTileBytes = 16 << 10;
// A copy has a fixed cost, which outweighs that. Short lines are rearranged, and need the room.
constexpr int kCopiedTileBytes = 48 << 10;
// A tile that stays in the second-level cache. Copies of it must fit the staging area too.
constexpr int kLargestCopiedBytes = 512 << 10;
constexpr int kLargestDirectBytes = 2 << 20;

// A group of some of a slab's columns is read in runs. Long ones suit the prefetcher and the host,
// and are cut only so that the group can be held between passes. An odd number of cache lines keeps
// a column's elements out of any one set of the cache.
int runBytesFor(int length) {
  constexpr int kHeldLines = (4 << 20) / kCacheLine;
  return (std::clamp(kHeldLines / std::max(length, 1), 15, 63) | 1) * kCacheLine;
}

}  // namespace

AxisTiling::AxisTiling(const Shape& shape, int axis, const Needs& needs)
    : length_(shape.extents[axis]), size_(shape.size) {
  for (int i = 0; i < axis; ++i) outer_ *= shape.extents[i];
  for (int i = axis + 1; i < shape.rank; ++i) inner_ *= shape.extents[i];
  slabsPerGroup_ = outer_;
  columnsPerGroup_ = inner_;
  rowsPerSegment_ = length_;

  const bool isShort = length_ <= kStripLength;
  const int tileSize =
      (needs.isCopied && !isShort ? kCopiedTileBytes : kTileBytes) / needs.elementBytes;
  if (length_ > 0 && shape.size <= tileSize) return;

  const int linesPerTile = tileSize / std::max(length_, 1);
  const int shortestRun = runBytesFor(length_) / needs.elementBytes;
  const int wholeVectors = -(kVectorBytes / needs.elementBytes);
  columnsPerGroup_ = std::min(inner_, std::max(linesPerTile & wholeVectors, shortestRun));
  slabsPerGroup_ = std::max(linesPerTile / inner_, 1);
  if (slabsPerGroup_ > -wholeVectors) slabsPerGroup_ &= wholeVectors;
  if (columnsPerGroup_ < inner_) slabsPerGroup_ = 1;
  groupsPerSlab_ = ceilDiv(inner_, columnsPerGroup_);
  groups_ = ceilDiv(outer_, slabsPerGroup_) * groupsPerSlab_;

  // A power of two of leaves, which leaves the order of the sums as it is.
  const int leafLength = kStripLength * kVectorBytes / needs.elementBytes;
  const int rows = std::max<int>(leafLength, std::bit_floor<unsigned>(tileSize / columnsPerGroup_));
  if (length_ <= rows) return;

  const bool isContiguous = columnsPerGroup_ == inner_;
  const int largestBytes =
      needs.isCopied || !isContiguous ? kLargestCopiedBytes : kLargestDirectBytes;
  const int groupSize = length_ * columnsPerGroup_;
  if (groupSize <= largestBytes / needs.elementBytes) {
    // Whole groups need no waiting between passes, but the last round of them leaves threads idle.
    const int threads = threadsFor(needs.shareableNanos(needs.nanosPerElement, shape.size));
    const int idle = roundUp(groups_, threads) - groups_;
    if (idle * 4 <= groups_ || length_ / rows < groups_) return;
  }
  rowsPerSegment_ = rows;
  segments_ = ceilDiv(length_, rows);
}

void AxisTiling::restrictTo(std::span<const SlabRun> runs) {
  runs_ = runs;
  size_ = 0;
  for (const SlabRun& run : runs) size_ += run.count * length_ * inner_;
  groups_ = static_cast<int>(runs.size()) * groupsPerSlab_;
}

Box AxisTiling::group(int index) const {
  const bool isShort = length_ <= kStripLength;
  if (groups_ == 1 && runs_.empty()) return {0, 0, 0, {outer_, length_, inner_, isShort}};
  const int run = index / groupsPerSlab_;
  const Region slabs = runs_.empty() ? runOf(run, slabsPerGroup_, outer_)
                                     : Region{runs_[run].first, runs_[run].count};
  const Region columns = runOf(index % groupsPerSlab_, columnsPerGroup_, inner_);
  return {slabs.first, 0, columns.first, {slabs.count, length_, columns.count, isShort}};
}

Box AxisTiling::segment(const Box& group, int index) const {
  const Region rows = runOf(index, rowsPerSegment_, length_);
  Box box = group;
  box.row = rows.first;
  box.extents.length = rows.count;
  return box;
}

Region AxisTiling::elementsOf(const Box& box) const {
  const int first = (((box.slab * length_) + box.row) * inner_) + box.column;
  if (box.extents.columns == inner_) return {.first = first, .count = box.extents.size()};
  return {
      .first = first, .count = box.extents.columns, .rows = box.extents.length, .stride = inner_};
}

}  // namespace lanewise
