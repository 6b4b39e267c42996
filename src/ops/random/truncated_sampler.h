#pragma once

#include <cstdint>

#include "base/scratch.h"
#include "engine/map.h"
#include "ops/random/members.h"
#include "ops/random/philox.h"
#include "ops/random/rejection.h"
#include "ops/random/sample_writer.h"

namespace lanewise {

// Draws a batch of truncated normal members from one stream, with the result of the serial loop.
//
// It works in rounds. Each takes a stretch of the stream that is cut into tiles, whose planes any
// thread may fill. Where a member starts depends on all before it, so the calling thread then
// *walks* the tiles in order. But a stretch that cannot hold more than one member still needs is
// drawn in *bulk*: each thread filters its own tiles, and the caller only joins their samples.
template <class T>
class TruncatedSampler {
 public:
  TruncatedSampler(const Seed& seed, const Tensor& result, int members);

  // Everything that can fail, ahead of the first write.
  Status reserve(Scratch& scratch);

  // The next run of members, given as MemberColumns.
  void draw(const MapTile& columns);

 private:
  struct Round {
    int blocks;
    unsigned methods;
    int endMember;
    bool isBulk;
  };

  Round planRound(int endMember, unsigned methods) const;
  void run(const Round& round);
  Planes<T> planesOf(const Round& round, int tile, int slot) const;
  T* samplesOf(int slot) const;
  void fill(const Planes<T>& planes, uint64_t firstBlock, unsigned methods) const;

  Philox philox_;
  SampleWriter writer_;
  int members_;
  int samplesEach_;
  MemberPack<T>* packs_ = nullptr;
  T* workspace_ = nullptr;

  uint64_t firstBlock_ = 0;  // of the round
  Cursor cursor_{};
};

}  // namespace lanewise
