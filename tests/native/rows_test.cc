#include "engine/rows.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <vector>

#include "test_host.h"

namespace lanewise::test {
namespace {

struct Layout {
  int slabs;
  int length;
  int columns;
};

// Elements are their own places. The kernel answers with the last and the first of each row, and
// with the row's number and its sum, which it takes by a scan.
void expectEachRowOnce(Layout layout, Memory memory, bool keepsRows) {
  const auto [slabs, length, columns] = layout;
  std::vector<uint32_t> places(slabs * length * columns);
  std::iota(places.begin(), places.end(), 0);
  const HostTensor input(places, {slabs, length, columns}, memory, 4);
  const HostTensor ends(DType::kUint32, {slabs, 2, columns}, memory);
  const HostTensor facts(DType::kInt64, {slabs, 2, columns}, memory);

  const auto compute = [&](const Rows& rows) {
    std::memset(rows.workspace, 0, 100);
    rows.forEach([&](Row& row, int index) {
      std::vector<int64_t> sums(ceilDiv(length, Row::kPartLength));
      row.scan(1, [&](const std::byte* elements, int first, int count) {
        const auto* values = reinterpret_cast<const uint32_t*>(elements);
        sums[first / Row::kPartLength] = std::accumulate(values, values + count, int64_t{0});
      });
      std::memcpy(rows.results[0] + (8 * index), row.read(length - 1, 1), 4);
      std::memcpy(rows.results[0] + (8 * index) + 4, row.read(0, 1), 4);
      auto* numbers = reinterpret_cast<int64_t*>(rows.results[1]) + (2 * index);
      numbers[0] = rows.first + index;
      numbers[1] = std::accumulate(sums.begin(), sums.end(), int64_t{0});
    });
  };
  ASSERT_EQ(runRows({input, 1, {&ends, &facts}, 1.0 * length, 100, keepsRows, compute}),
            Status::kOk);

  std::vector<uint32_t> expectedEnds(ends.size());
  std::vector<int64_t> expectedFacts(facts.size());
  for (int row = 0; row < slabs * columns; ++row) {
    const int at = (row / columns * 2 * columns) + (row % columns);
    const int64_t first = (row / columns * length * columns) + (row % columns);
    const int64_t last = first + ((length - 1) * columns);
    expectedEnds[at] = last;
    expectedEnds[at + columns] = first;
    expectedFacts[at] = row;
    expectedFacts[at + columns] = (first + last) * length / 2;
  }
  EXPECT_TRUE(ends.values<uint32_t>() == expectedEnds);
  EXPECT_TRUE(facts.values<int64_t>() == expectedFacts);
}

TEST(Rows, GivesAKernelEachRowOfAnyLayout) {
  for (const int count : {1, 3}) {
    const Threads threads(count);
    for (const Layout layout : std::vector<Layout>{{1, 1, 1},
                                                   {5001, 3, 1},
                                                   {1, 40001, 1},
                                                   {4, 20001, 1},
                                                   {2, 800001, 1},
                                                   {700, 5, 3},
                                                   {2, 30, 9001},
                                                   {1, 9001, 37},
                                                   {2, 150001, 3},
                                                   {1, 30001, 20}}) {
      SCOPED_TRACE(testing::Message()
                   << layout.slabs << " x " << layout.length << " x " << layout.columns);
      for (const Memory memory : kMemories) expectEachRowOnce(layout, memory, count == 1);
    }
  }
}

}  // namespace
}  // namespace lanewise::test
