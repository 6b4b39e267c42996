#include "engine/tiles.h"

#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <numeric>
#include <thread>
#include <tuple>
#include <vector>

#include "base/arithmetic.h"
#include "test_host.h"

namespace lanewise::test {
namespace {

constexpr double kWorthEveryThread = 1e9;

std::vector<uint16_t> countFrom(uint16_t first, int count) {
  std::vector<uint16_t> values(count);
  std::iota(values.begin(), values.end(), first);
  return values;
}

uint16_t* rowOf(const Window& window, int row) {
  return reinterpret_cast<uint16_t*>(window.data) + (row * window.stride);
}

const auto addOne = [](const Tile& tile) {
  const Window& from = tile.windows[0];
  for (int row = 0; row < from.rows; ++row) {
    for (int i = 0; i < from.count; ++i) rowOf(tile.windows[1], row)[i] = rowOf(from, row)[i] + 1;
  }
};

// The parameters are the threads, and where the input and the output live.
class Tiles : public testing::TestWithParam<std::tuple<int, Memory, Memory>> {
 protected:
  Threads threads_{std::get<0>(GetParam())};
  Memory inputMemory_ = std::get<1>(GetParam());
  Memory outputMemory_ = std::get<2>(GetParam());
};
INSTANTIATE_TEST_SUITE_P(Anywhere, Tiles,
                         testing::Combine(testing::Values(1, 3), testing::ValuesIn(kMemories),
                                          testing::ValuesIn(kMemories)));

TEST_P(Tiles, CoverRunsOfAnyLength) {
  constexpr int kTileSize = 100;
  for (const int size : {0, 1, 99, 100, 101, 5001}) {
    const HostTensor input(countFrom(0, size), inputMemory_);
    const HostTensor output(DType::kUint16, {size}, outputMemory_);
    runTiles({
        .ports = std::array<const Tensor*, 2>{&input, &output},
        .inputs = 1,
        .tiles = ceilDiv(size, kTileSize),
        .nanos = kWorthEveryThread,
        .locate = [&](int tile, int /*port*/) { return runOf(tile, kTileSize, size); },
        .compute = addOne,
    });
    EXPECT_EQ(output.values<uint16_t>(), countFrom(1, size));
  }
}

TEST_P(Tiles, StageEachRowOfAStridedRegionAtTheSkewOfItsSource) {
  constexpr int kRows = 9;
  constexpr int kColumns = 103;
  const auto columnsOf = [](int tile, int /*port*/) {
    const Region run = runOf(tile, 10, kColumns);
    return Region{run.first, run.count, kRows, kColumns};
  };
  for (const int skew : {0, 2, 4, 6}) {
    const HostTensor input(countFrom(0, kRows * kColumns), {kRows, kColumns}, inputMemory_, skew);
    const HostTensor output(DType::kUint16, {kRows, kColumns}, outputMemory_, 6 - skew);
    const std::array<const Tensor*, 2> ports{&input, &output};
    const auto compute = [&](const Tile& tile) {
      addOne(tile);
      for (const int port : {0, 1}) {
        for (int row = 0; row < kRows; ++row) {
          const int element = columnsOf(tile.index, port).first + (row * kColumns);
          EXPECT_EQ(reinterpret_cast<uintptr_t>(rowOf(tile.windows[port], row)) % 8,
                    (ports[port]->skew + (2 * element)) % 8);
        }
      }
    };
    runTiles({.ports = ports,
              .inputs = 1,
              .tiles = ceilDiv(kColumns, 10),
              .nanos = kWorthEveryThread,
              .locate = columnsOf,
              .compute = compute});
    EXPECT_EQ(output.values<uint16_t>(), countFrom(1, kRows * kColumns));
  }
}

TEST_P(Tiles, StageAResultOverAnInputOfItsSkewIfTheJobAllows) {
  for (const int skew : {0, 2}) {
    const HostTensor input(countFrom(0, 501), {501}, inputMemory_);
    const HostTensor output(DType::kUint16, {501}, outputMemory_, skew);
    const bool isShared = !input.isResident() && !output.isResident() && skew == 0;
    const auto compute = [&](const Tile& tile) {
      EXPECT_EQ(tile.windows[0].data == tile.windows[1].data, isShared);
      addOne(tile);
    };
    runTiles({.ports = std::array<const Tensor*, 2>{&input, &output},
              .inputs = 1,
              .tiles = 6,
              .nanos = kWorthEveryThread,
              .locate = [](int tile, int /*port*/) { return runOf(tile, 100, 501); },
              .compute = compute,
              .mayOverwriteInput = true});
    EXPECT_EQ(output.values<uint16_t>(), countFrom(1, 501));
  }
}

// The host is never asked for these: it knows no such tensor.
TEST_P(Tiles, ReadResidentRunsInPlaceAndGatherOnlyTilesThatSpanTwo) {
  constexpr int kLength = 25;
  constexpr int kStride = 31;
  constexpr int kRuns = 8;
  std::vector<uint16_t> whole(((kRuns - 1) * kStride) + kLength);
  for (int i = 0; i < kRuns * kLength; ++i) whole[(i / kLength * kStride) + (i % kLength)] = i;
  const View view{.array = reinterpret_cast<std::byte*>(whole.data()),
                  .offset = 0,
                  .rank = 2,
                  .axes = {{{kLength, 1}, {kRuns, kStride}}}};
  const Tensor input{.dtype = DType::kUint16,
                     .origin = Origin::kTyped,
                     .view = &view,
                     .shape = shapeOf({kRuns, kLength})};
  const HostTensor output(DType::kUint16, {kRuns, kLength}, outputMemory_);
  const auto compute = [&](const Tile& tile) {
    const int first = 10 * tile.index;
    const uint16_t* own = &whole[(first / kLength * kStride) + (first % kLength)];
    EXPECT_EQ(rowOf(tile.windows[0], 0) == own, first / kLength == (first + 9) / kLength);
    addOne(tile);
  };
  runTiles({.ports = std::array<const Tensor*, 2>{&input, &output},
            .inputs = 1,
            .tiles = kRuns * kLength / 10,
            .nanos = kWorthEveryThread,
            .locate = [](int tile, int /*port*/) { return runOf(tile, 10, kRuns * kLength); },
            .compute = compute});
  EXPECT_EQ(output.values<uint16_t>(), countFrom(1, kRuns * kLength));
}

TEST_P(Tiles, CommitInOrderOnTheCallerWithTheirOwnWorkspace) {
  constexpr int kTiles = 200;
  const HostTensor input(countFrom(7, kTiles), inputMemory_);
  const std::thread::id caller = std::this_thread::get_id();
  // The larger workspace leaves room for fewer slots than there are threads.
  for (const size_t workspaceBytes : {sizeof(uint16_t), kStagingBytes / 3}) {
    const auto noteOf = [=](const Tile& tile) -> uint16_t& {
      return reinterpret_cast<uint16_t*>(tile.workspace + workspaceBytes)[-1];
    };
    std::vector<uint16_t> committed;
    runTiles({
        .ports = std::array<const Tensor*, 2>{&input, nullptr},
        .inputs = 1,
        .tiles = kTiles,
        .nanos = kWorthEveryThread,
        .workspaceBytes = workspaceBytes,
        .locate = [](int tile, int /*port*/) { return runOf(tile, 1, kTiles); },
        .compute = [&](const Tile& tile) { noteOf(tile) = *rowOf(tile.windows[0], 0); },
        .commit =
            [&](const Tile& tile) {
              EXPECT_EQ(std::this_thread::get_id(), caller);
              EXPECT_EQ(reinterpret_cast<uintptr_t>(tile.workspace) % kCacheLine, 0);
              committed.push_back(noteOf(tile));
            },
    });
    EXPECT_EQ(committed, countFrom(7, kTiles));
  }
}

}  // namespace
}  // namespace lanewise::test
