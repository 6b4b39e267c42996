#include "ops/random/philox.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

namespace lanewise::test {
namespace {

using testing::ElementsAre;

std::vector<uint32_t> blocksOf(const Philox& philox, uint64_t first, int count) {
  std::vector<uint32_t> words(4 * (count + Philox::kBlocksAtOnce - 1));
  philox.generate(first, count, words.data());
  words.resize(4 * count);
  return words;
}

TEST(Philox, GivesTheKnownAnswersOfRandom123) {
  EXPECT_THAT(blocksOf({{0, 0}, {0, 0}}, 0, 1),
              ElementsAre(0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8));
  EXPECT_THAT(blocksOf({{~0U, ~0U}, {~0U, ~0U}}, ~uint64_t{0}, 1),
              ElementsAre(0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd));
  EXPECT_THAT(blocksOf({{0xa4093822, 0x299f31d0}, {0x13198a2e, 0x03707344}}, 0x85a308d3243f6a88, 1),
              ElementsAre(0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1));
}

TEST(Philox, ABlockDependsOnItsIndexAloneAlsoWhereThatCarries) {
  constexpr int kCount = (2 * Philox::kBlocksAtOnce) + 1;
  const Philox philox = Philox::forSeed({1, 2});
  for (int beforeCarry = 0; beforeCarry <= kCount; ++beforeCarry) {
    const uint64_t first = (uint64_t{1} << 32) - beforeCarry;
    std::vector<uint32_t> oneByOne;
    for (int block = 0; block < kCount; ++block) {
      for (const uint32_t word : blocksOf(philox, first + block, 1)) oneByOne.push_back(word);
    }
    EXPECT_EQ(blocksOf(philox, first, kCount), oneByOne) << beforeCarry;
  }
}

}  // namespace
}  // namespace lanewise::test
