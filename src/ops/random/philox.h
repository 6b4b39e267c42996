#pragma once

#include <array>
#include <cstdint>

#include "lanewise/random.h"

namespace lanewise {

// Philox4x32-10, of Salmon, Moraes, Dror and Shaw (2011): a pure function from a key and a counter
// to a *block* of four random words. The lower half of the counter is the block's index.
struct Philox {
  // Blocks are made this many at a time, unless only a few are wanted.
  static constexpr int kBlocksAtOnce = 12;
  static constexpr int kFewBlocks = 3;

  std::array<uint32_t, 2> key;
  std::array<uint32_t, 2> upperCounter;

  // The stream that TensorFlow's stateless samplers use for a seed.
  static Philox forSeed(const Seed& seed);

  // Writes `count` blocks from block `first` on, and may write up to kBlocksAtOnce - 1 more.
  void generate(uint64_t first, int count, uint32_t* words) const;
};

}  // namespace lanewise
