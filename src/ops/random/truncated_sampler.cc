#include "ops/random/truncated_sampler.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/arithmetic.h"
#include "engine/tiles.h"
#include "ops/random/variates.h"
#include "threads/parallel.h"
#include "threads/pool.h"

namespace lanewise {
namespace {

// Even, so that a pair of blocks never straddles two tiles in bulk.
constexpr int kTileBlocks = 40 * Philox::kBatch;
// A slot has three planes and the samples, each with room for what is made and read past a tile.
constexpr int kSlotArrays = 4;
template <class T>
constexpr int kArraySize = (kTileBlocks + (2 * Philox::kBatch)) * kLanes<T>;

// The caller's share of the work leaves no use for more.
constexpr int kMostThreads = 16;
constexpr int kSlotsPerThread = 3;
constexpr int kMostSlots = kMostThreads * kSlotsPerThread;

// Below this, a member's remaining samples are not worth a round of their own.
constexpr int kLeastBulkBlocks = 8 * kTileBlocks;
constexpr int kMostRoundBlocks = 1 << 30;

// About what a block costs one thread.
constexpr double kBlockNanos = 7;

}  // namespace

template <class T>
TruncatedSampler<T>::TruncatedSampler(const Seed& seed, const Tensor& result, int members)
    : philox_(Philox::forSeed(seed)),
      writer_(result, members),
      members_(members),
      samplesEach_(result.size() / members) {}

template <class T>
Status TruncatedSampler<T>::reserve(Scratch& scratch) {
  const int longestRun = std::min<int>(members_, kMapTileBytes / sizeof(T));
  LANEWISE_TRY(scratch.take(ceilDiv(longestRun, kLanes<T>), packs_));
  LANEWISE_TRY(scratch.take(kMostSlots * kSlotArrays * kArraySize<T>, workspace_));
  return writer_.reserve(scratch, kArraySize<T>);
}

template <class T>
void TruncatedSampler<T>::draw(const MapTile& columns) {
  const unsigned methods = prepareMembers(columns, packs_);
  cursor_ = {.member = 0, .wanted = samplesEach_, .block = 0};
  while (cursor_.member < columns.count) run(planRound(columns.count, methods));
}

template <class T>
auto TruncatedSampler<T>::planRound(int endMember, unsigned methods) const -> Round {
  const MemberPack<T>& pack = packs_[cursor_.member / kLanes<T>];
  const auto method = static_cast<unsigned>(pack.method[cursor_.member % kLanes<T>]);
  const int64_t blocksPerVector = method == kFromNormals ? 1 : 2;

  // Even if every candidate were accepted, these blocks would leave the member short.
  const int64_t safeBlocks = (cursor_.wanted - 1) / (2 * kLanes<T>)*2 * blocksPerVector;
  if (safeBlocks >= kLeastBulkBlocks) {
    return {static_cast<int>(std::min<int64_t>(safeBlocks, kMostRoundBlocks)), method,
            cursor_.member + 1, true};
  }

  // A guess: blocks that are left over are wasted, and too few cost another round.
  const int64_t blocksEach = ceilDiv(samplesEach_, kLanes<T>) * blocksPerVector;
  const int laterMembers = blocksEach < kLeastBulkBlocks ? endMember - cursor_.member - 1 : 0;
  const int64_t fewest =
      (ceilDiv(cursor_.wanted, kLanes<T>) * blocksPerVector) + (laterMembers * blocksEach);
  const auto guess = static_cast<int>(fewest + std::min<int64_t>(fewest / 8, kTileBlocks / 8));
  return {roundUp(guess + 1, Philox::kBatch) - 1, laterMembers > 0 ? methods : method,
          cursor_.member + 1 + laterMembers, false};
}

template <class T>
void TruncatedSampler<T>::run(const Round& round) {
  const Cursor start = cursor_;
  std::array<int, kMostSlots> counts;
  const auto compute = [&](int tile, int slot) {
    const Planes<T> planes = planesOf(round, tile, slot);
    fill(planes, firstBlock_ + (tile * kTileBlocks), round.methods);
    if (!round.isBulk) return;
    Cursor own = start;
    counts[slot] = drawFrom(planes, packs_, round.endMember, 0, own, samplesOf(slot));
  };

  int usedBlocks = round.isBulk ? round.blocks : 0;
  const auto join = [&](int tile, int slot) {
    if (round.isBulk) {
      cursor_.wanted -= counts[slot];
      writer_.write(samplesOf(slot), counts[slot]);
    } else if (cursor_.member < round.endMember) {
      cursor_.block = usedBlocks - (tile * kTileBlocks);
      T* samples = samplesOf(0);
      writer_.write(samples, drawFrom(planesOf(round, tile, slot), packs_, round.endMember,
                                      samplesEach_, cursor_, samples));
      usedBlocks = (tile * kTileBlocks) + cursor_.block;
    }
  };

  const int tiles = ceilDiv(round.blocks, kTileBlocks);
  const int threads =
      tiles == 1 ? 1 : std::min({threadsFor(kBlockNanos * round.blocks), tiles, kMostThreads});
  if (threads == 1) {
    for (int tile = 0; tile < tiles; ++tile) {
      compute(tile, 0);
      join(tile, 0);
    }
  } else {
    pipeline(tiles, threads, threads * kSlotsPerThread, [](int, int) {}, compute, join);
  }
  firstBlock_ += usedBlocks;
  cursor_.block = 0;
}

template <class T>
T* TruncatedSampler<T>::samplesOf(int slot) const {
  return workspace_ + (slot * kSlotArrays * kArraySize<T>);
}

template <class T>
Planes<T> TruncatedSampler<T>::planesOf(const Round& round, int tile, int slot) const {
  T* arrays = samplesOf(slot);
  return {.uniforms = arrays + kArraySize<T>,
          .logarithms = arrays + (2 * kArraySize<T>),
          .normals = arrays + (3 * kArraySize<T>),
          .blocks = runOf(tile, kTileBlocks, round.blocks).count};
}

template <class T>
void TruncatedSampler<T>::fill(const Planes<T>& planes, uint64_t firstBlock,
                               unsigned methods) const {
  const int blocks = methods == kFromNormals ? planes.blocks : planes.blocks + 1;
  Variates<T>::uniforms(philox_, firstBlock, blocks, planes.uniforms);
  if (methods != kFromNormals) {
    // Where all members take uniforms, the blocks stay in their pairs.
    const int step = methods == kFromUniforms ? 2 : 1;
    Variates<T>::logarithms(planes.uniforms, blocks, step, planes.logarithms);
  }
  if (methods & kFromNormals) Variates<T>::normals(planes.uniforms, planes.blocks, planes.normals);
}

template class TruncatedSampler<float>;
template class TruncatedSampler<double>;

}  // namespace lanewise
