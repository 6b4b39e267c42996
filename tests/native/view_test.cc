#include "engine/view.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "engine/staging.h"
#include "test_host.h"

namespace lanewise::test {
namespace {

View viewOf(const Dims& dims, const std::vector<int64_t>& steps) {
  View view{};
  joinAxes(shapeOf(dims), steps, view);
  return view;
}

TEST(View, IsContiguousWhateverTheStepsOfAxesOfOneElement) {
  EXPECT_TRUE(isContiguous(viewOf({}, {})));
  EXPECT_TRUE(isContiguous(viewOf({1, 1}, {7, -3})));
  EXPECT_TRUE(isContiguous(viewOf({2, 1, 3}, {3, 99, 1})));
  EXPECT_FALSE(isContiguous(viewOf({2, 3}, {4, 1})));
  EXPECT_FALSE(isContiguous(viewOf({2, 3}, {1, 2})));
  EXPECT_FALSE(isContiguous(viewOf({3}, {-1})));
}

TEST(View, HasRunsAsLongAsTheyCanBe) {
  EXPECT_EQ(restOfRun(viewOf({2, 3, 5}, {20, 5, 1}), 16), 14);
  EXPECT_EQ(restOfRun(viewOf({2, 3}, {1, 2}), 0), 1);
}

// The place of each element, by the definition of strides.
std::vector<int64_t> placesOf(const Dims& dims, const std::vector<int64_t>& steps) {
  std::vector<int64_t> places{0};
  for (size_t axis = 0; axis < dims.size(); ++axis) {
    std::vector<int64_t> finer;
    for (const int64_t place : places) {
      for (int i = 0; i < dims[axis]; ++i) finer.push_back(place + (i * steps[axis]));
    }
    places = finer;
  }
  return places;
}

template <class T>
void expectRandomRangesRight(Memory memory) {
  std::mt19937 random(1);
  const auto below = [&](int count) { return static_cast<int>(random() % count); };
  for (int trial = 0; trial < 300; ++trial) {
    Dims dims(1 + below(4));
    std::vector<int64_t> steps(dims.size());
    int64_t tight = 1;
    for (int axis = static_cast<int>(dims.size()) - 1; axis >= 0; --axis) {
      dims[axis] = 1 + below(tight == 1 && below(3) == 0 ? 300 : 4);
      steps[axis] = std::array<int64_t, 5>{tight, tight, tight + 1, -tight, below(5)}[below(5)];
      tight *= dims[axis];
    }
    const std::vector<int64_t> places = placesOf(dims, steps);
    const auto [lowest, highest] = std::ranges::minmax(places);
    std::vector<T> items(highest - lowest + 1);
    for (T& item : items) item = static_cast<T>(below(100));

    const HostTensor array(items, memory);
    View view = viewOf(dims, steps);
    view.array = array.data;
    view.offset = -lowest;
    const Tensor tensor{.dtype = array.dtype,
                        .origin = Origin::kTyped,
                        .handle = array.handle,
                        .view = &view,
                        .shape = shapeOf(dims)};
    const int first = below(tensor.size());
    std::vector<T> read(below(tensor.size() - first + 1));
    readElements(tensor, first, static_cast<int>(read.size()), read.data());
    for (size_t i = 0; i < read.size(); ++i) {
      ASSERT_EQ(read[i], items[places[first + i] - lowest]) << "trial " << trial;
    }
  }
}

TEST(View, GivesAnyRangeOfItsElements) {
  for (const Memory memory : kMemories) {
    expectRandomRangesRight<uint8_t>(memory);
    expectRandomRangesRight<int16_t>(memory);
    expectRandomRangesRight<float>(memory);
    expectRandomRangesRight<double>(memory);
    expectRandomRangesRight<std::complex<double>>(memory);
  }
}

}  // namespace
}  // namespace lanewise::test
