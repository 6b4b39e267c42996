#include "base/scratch.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/arithmetic.h"
#include "reference.h"

namespace lanewise::test {
namespace {

// LeakSanitizer checks that the blocks beyond the arena are freed.
TEST(Scratch, GivesAlignedDisjointBlocksWithinAndBeyondItsArena) {
  constexpr int kHalf = Scratch::kArenaBytes / 2;
  Scratch scratch;
  std::vector<std::span<uint8_t>> blocks;
  for (const int size : {1, 63, 64, 65, kHalf, kHalf, 3, 2 * kHalf}) {
    uint8_t* block = nullptr;
    ASSERT_OK(scratch.take(size, block));
    EXPECT_EQ(reinterpret_cast<uintptr_t>(block) % kCacheLine, 0);
    std::fill_n(block, size, blocks.size());
    blocks.emplace_back(block, size);
  }
  for (size_t i = 0; i < blocks.size(); ++i) {
    EXPECT_EQ(blocks[i].front(), i);
    EXPECT_EQ(blocks[i].back(), i);
  }
}

TEST(Scratch, ReusesWhatAnInnerOneReleased) {
  Scratch outer;
  double* kept = nullptr;
  double* released = nullptr;
  double* next = nullptr;
  ASSERT_OK(outer.take(10, kept));
  ASSERT_OK(Scratch().take(1000, released));
  ASSERT_OK(outer.take(10, next));
  EXPECT_EQ(next, released);
  EXPECT_GE(next, kept + 10);
}

TEST(Scratch, RefusesMoreThanTheModuleHoldsAndWorksOn) {
  Scratch scratch;
  double* block = nullptr;
  EXPECT_EQ(scratch.take(kMaxElements, block), Status::kRangeError);
  EXPECT_THAT(lastError(), testing::HasSubstr("needs 17179869176 bytes"));
  ASSERT_OK(scratch.take(0, block));
}

}  // namespace
}  // namespace lanewise::test
