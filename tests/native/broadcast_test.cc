#include "engine/broadcast.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <random>
#include <vector>

#include "reference.h"
#include "simd/repeat.h"
#include "test_host.h"

namespace lanewise::test {
namespace {

// Numbers stand for element indices, so an expanded tile must equal the naive indices.
using Numbers = std::vector<float>;

constexpr int kSlack = kRepeatSlack / sizeof(float);

std::byte* bytesOf(Numbers& numbers) { return reinterpret_cast<std::byte*>(numbers.data()); }

Numbers expanded(const BroadcastTiling& tiling, int operand, int tileSize, const Region& share) {
  Numbers numbers(share.count + kSlack);
  std::iota(numbers.begin(), numbers.end(), share.first);
  tiling.forEachExpansion(operand, tileSize, share.count, [&](const Repeat& along) {
    Numbers larger((along.groups * along.times * along.run) + kSlack);
    repeat(sizeof(float), along, bytesOf(numbers), bytesOf(larger));
    numbers = larger;
  });
  numbers.resize(numbers.size() - kSlack);
  return numbers;
}

void expectNaiveIndexing(const Dims& whole, const std::array<Dims, 2>& own, int maxTileSize) {
  SCOPED_TRACE(testing::PrintToString(std::tuple(whole, own, maxTileSize)));
  const std::array<Tensor, 2> tensors{{{.shape = shapeOf(own[0])}, {.shape = shapeOf(own[1])}}};
  const BroadcastTiling tiling(shapeOf(whole), std::array{&tensors[0], &tensors[1]}, maxTileSize);

  for (const int operand : {0, 1}) {
    const std::vector<int> indices = broadcastIndices(own[operand], whole);
    int covered = 0;
    for (int tile = 0; tile < tiling.tiles(); ++tile) {
      const Region region = tiling.wholeRegion(tile);
      const Region share = tiling.operandRegion(tile, operand);
      ASSERT_EQ(region.first, covered);
      ASSERT_LE(region.count, maxTileSize);
      ASSERT_LE(share.count, tiling.operandRegion(0, operand).count);
      covered += region.count;
      ASSERT_EQ(expanded(tiling, operand, region.count, share),
                Numbers(indices.begin() + region.first, indices.begin() + covered));

      Numbers terms(region.count);
      std::iota(terms.begin(), terms.end(), 1);
      Numbers sums(share.count);
      for (int i = 0; i < region.count; ++i)
        sums[indices[region.first + i] - share.first] += terms[i];
      tiling.forEachReduction(operand, region.count, [&](const Repeat& along) {
        sumRepeats(DType::kFloat32, along, bytesOf(terms));
      });
      terms.resize(share.count);
      ASSERT_EQ(terms, sums);
    }
    EXPECT_EQ(covered, indices.size());
  }
}

TEST(BroadcastTiling, ExpandsAndSumsAsNaiveIndexingDoes) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 500; ++trial) {
    Dims whole(random() % 6);
    for (int& extent : whole) extent = 1 + static_cast<int>(random() % 5);
    std::array<Dims, 2> own;
    for (Dims& dims : own) {
      dims.assign(whole.begin() + (random() % 3 == 0 ? whole.size() / 2 : 0), whole.end());
      for (int& extent : dims) extent = random() % 2 == 0 ? 1 : extent;
    }
    expectNaiveIndexing(whole, own, 1 + static_cast<int>(random() % 70));
  }
}

TEST(BroadcastTiling, ReachesTheLastOfTheMostElements) {
  const Tensor row{.shape = shapeOf({kMaxElements})};
  const BroadcastTiling tiling(row.shape, std::array{&row}, 8192);
  const Region last = tiling.operandRegion(tiling.tiles() - 1, 0);
  EXPECT_EQ(last.count, 8191);
  EXPECT_EQ(last.first, kMaxElements - 8191);
}

}  // namespace
}  // namespace lanewise::test
