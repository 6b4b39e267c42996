#include "ops/random/truncated_sampler.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>

#include "base/arithmetic.h"
#include "engine/staging.h"
#include "ops/random/variates.h"
#include "simd/vector.h"
#include "threads/budget.h"
#include "threads/parallel.h"

namespace lanewise {
namespace {

// Even, so that a pair of blocks never straddles two tiles in bulk.
constexpr int kTileBlocks = 40 * Philox::kBlocksAtOnce;
// A slot has a StreamTile's three arrays and the samples, each with room for what is made and read
// past a tile.
constexpr int kSlotArrays = 4;
template <class T>
constexpr int kArraySize = (kTileBlocks + (2 * Philox::kBlocksAtOnce)) * kLanes<T>;

// The caller's share of the work leaves no use for more.
constexpr int kMostThreads = 16;
constexpr int kSlotsPerThread = 3;
constexpr int kMostSlots = kMostThreads * kSlotsPerThread;

// Below this, a member's remaining samples are not worth a stretch of their own.
constexpr int kLeastBulkBlocks = 8 * kTileBlocks;
constexpr int kMostStretchBlocks = 1 << 30;

constexpr int kMembersPerTask = 1024;
constexpr int kLeastMembersToAverage = 256;

// About what a block costs one thread.
constexpr double kBlockNanos = 7;

}  // namespace

template <class T>
TruncatedSampler<T>::TruncatedSampler(const Seed& seed, const Tensor& result, int members)
    : philox_(Philox::forSeed(seed)),
      writer_(result, members),
      samplesEach_(result.size() / members),
      // For the whole draw, since workers that one stretch wakes are still there for the next.
      threads_(std::min(threadsFor(kBlockNanos * members * ceilDiv(samplesEach_, kLanes<T>)),
                        kMostThreads)) {}

template <class T>
Status TruncatedSampler<T>::reserve(Scratch& scratch) {
  LANEWISE_TRY(scratch.take(1, prepared_));
  LANEWISE_TRY(scratch.take(kMostSlots * kSlotArrays * kArraySize<T>, workspace_));
  return writer_.reserve(scratch, kArraySize<T>);
}

template <class T>
void TruncatedSampler<T>::draw(int count, const MemberInputs<T>& inputs) {
  std::atomic<unsigned> methods = 0;
  parallelFor(ceilDiv(count, kMembersPerTask), threads_, [&](int task, int /*slot*/) {
    methods |= prepareMembers(runOf(task, kMembersPerTask, count), inputs, *prepared_);
  });
  cursor_ = {.member = 0, .wanted = samplesEach_, .block = 0};
  while (cursor_.member < count) run(planStretch(count, methods));
}

template <class T>
auto TruncatedSampler<T>::planStretch(int endMember, unsigned methods) const -> Stretch {
  const auto method = static_cast<unsigned>(prepared_->method[cursor_.member]);
  const int64_t blocksPerVector = method == kFromNormals ? 1 : 2;

  // Even if every candidate were accepted, these blocks would leave the member short.
  const int64_t safeBlocks = (cursor_.wanted - 1) / (2 * kLanes<T>)*2 * blocksPerVector;
  if (safeBlocks >= kLeastBulkBlocks) {
    return {static_cast<int>(std::min<int64_t>(safeBlocks, kMostStretchBlocks)), method,
            cursor_.member + 1, true};
  }

  // A guess: blocks that are left over are wasted, and too few cost another stretch.
  const int64_t fewestEach = ceilDiv(samplesEach_, kLanes<T>);
  const int laterMembers =
      fewestEach * blocksPerVector < kLeastBulkBlocks ? endMember - cursor_.member - 1 : 0;
  const double blocksEach = std::max(blocksPerMember_, static_cast<double>(fewestEach));
  const int64_t expected = (ceilDiv(cursor_.wanted, kLanes<T>) * blocksPerVector) +
                           static_cast<int64_t>(laterMembers * blocksEach);
  const auto guess = static_cast<int>(expected + std::min<int64_t>(expected / 8, kTileBlocks / 8));
  const int made = guess < Philox::kFewBlocks ? Philox::kFewBlocks : Philox::kBlocksAtOnce;
  return {roundUp(guess + 1, made) - 1, laterMembers > 0 ? methods : method,
          cursor_.member + 1 + laterMembers, false};
}

template <class T>
void TruncatedSampler<T>::run(const Stretch& stretch) {
  const Cursor start = cursor_;
  std::array<int, kMostSlots> counts;
  const auto compute = [&](int tile, int slot) {
    const StreamTile<T> stream = streamOf(stretch, tile, slot);
    fill(stream, firstBlock_ + (tile * kTileBlocks));
    if (!stretch.isBulk) return;
    Cursor own = start;
    counts[slot] = drawFrom(stream, *prepared_, stretch.endMember, 0, own, samplesOf(slot));
  };

  int usedBlocks = stretch.isBulk ? stretch.blocks : 0;
  const auto join = [&](int tile, int slot) {
    if (stretch.isBulk) {
      cursor_.wanted -= counts[slot];
      writer_.write(samplesOf(slot), counts[slot]);
    } else if (cursor_.member < stretch.endMember) {
      cursor_.block = usedBlocks - (tile * kTileBlocks);
      T* samples = samplesOf(0);
      writer_.write(samples, drawFrom(streamOf(stretch, tile, slot), *prepared_, stretch.endMember,
                                      samplesEach_, cursor_, samples));
      usedBlocks = (tile * kTileBlocks) + cursor_.block;
    }
  };

  const int tiles = ceilDiv(stretch.blocks, kTileBlocks);
  const int threads = std::min(threads_, tiles);
  if (threads == 1) {
    for (int tile = 0; tile < tiles && cursor_.member < stretch.endMember; ++tile) {
      compute(tile, 0);
      join(tile, 0);
    }
  } else {
    pipeline(tiles, threads, threads * kSlotsPerThread, [](int, int) {}, compute, join);
  }
  if (const int finished = cursor_.member - start.member; finished >= kLeastMembersToAverage) {
    blocksPerMember_ = static_cast<double>(usedBlocks) / finished;
  }
  firstBlock_ += usedBlocks;
  cursor_.block = 0;
}

template <class T>
T* TruncatedSampler<T>::samplesOf(int slot) const {
  return workspace_ + (slot * kSlotArrays * kArraySize<T>);
}

template <class T>
StreamTile<T> TruncatedSampler<T>::streamOf(const Stretch& stretch, int tile, int slot) const {
  T* arrays = samplesOf(slot);
  return {.uniforms = arrays + kArraySize<T>,
          .logarithms = arrays + (2 * kArraySize<T>),
          .normals = arrays + (3 * kArraySize<T>),
          .blocks = runOf(tile, kTileBlocks, stretch.blocks).count,
          .methods = stretch.methods};
}

template <class T>
void TruncatedSampler<T>::fill(const StreamTile<T>& stream, uint64_t firstBlock) const {
  const unsigned methods = stream.methods;
  const int blocks = methods == kFromNormals ? stream.blocks : stream.blocks + 1;
  Variates<T>::uniforms(philox_, firstBlock, blocks, stream.uniforms);
  if (methods == kFromNormals) return Variates<T>::normals(stream.uniforms, blocks, stream.normals);

  // Where all members take uniforms, the blocks stay in their pairs.
  const int step = methods == kFromUniforms ? 2 : 1;
  Variates<T>::logarithms(stream.uniforms, blocks, step, stream.logarithms);
  if (methods & kFromNormals) {
    Variates<T>::normals(stream.uniforms, stream.logarithms, stream.blocks, stream.normals);
  }
}

template class TruncatedSampler<float>;
template class TruncatedSampler<double>;

}  // namespace lanewise
