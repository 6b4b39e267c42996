#pragma once

#include <cstdint>

#include "base/scratch.h"
#include "ops/random/members.h"
#include "ops/random/philox.h"
#include "ops/random/rejection.h"
#include "ops/random/sample_writer.h"

namespace lanewise {

// Draws a batch of truncated normal members from one stream, with the result of the serial loop.
//
// It takes the stream a stretch at a time, and cuts that into tiles whose variates any thread may
// make. Where a member starts depends on all before it, so the calling thread then draws from the
// tiles in order. But a stretch that holds fewer samples than one member still needs is drawn in
// bulk: each thread filters its own tiles, and the caller only joins their samples.
template <class T>
class TruncatedSampler {
 public:
  TruncatedSampler(const Seed& seed, const Tensor& result, int members);

  // Everything that can fail, ahead of the first write.
  Status reserve(Scratch& scratch);

  // Draws for the next `count` members.
  void draw(int count, const MemberInputs<T>& inputs);

 private:
  struct Stretch {
    int blocks;
    unsigned methods;
    int endMember;
    bool isBulk;
  };

  Stretch planStretch(int endMember, unsigned methods) const;
  void run(const Stretch& stretch);
  StreamTile<T> streamOf(const Stretch& stretch, int tile, int slot) const;
  T* samplesOf(int slot) const;
  void fill(const StreamTile<T>& stream, uint64_t firstBlock) const;

  Philox philox_;
  SampleWriter writer_;
  int samplesEach_;
  int threads_;
  Members<T>* prepared_ = nullptr;
  T* workspace_ = nullptr;

  uint64_t firstBlock_ = 0;  // of the stretch
  Cursor cursor_{};
  double blocksPerMember_ = 0;  // lately
};

}  // namespace lanewise
