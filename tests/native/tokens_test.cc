#include "lanewise/tokens.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <random>
#include <vector>

#include "lanewise/random.h"
#include "ops/tokens/weights.h"
#include "test_host.h"

namespace lanewise::test {
namespace {

constexpr Seed kSeed{7, 2024};

// In steps of 1/8, so that long rows are full of ties.
template <class T>
std::vector<T> drawValues(int count) {
  std::mt19937 generator(count);
  std::vector<T> values(count);
  for (T& value : values) value = static_cast<T>((static_cast<int>(generator() % 96) - 48) / 8.0F);
  return values;
}

template <class T>
std::vector<int32_t> byRank(const T* row, int length, int stride = 1) {
  std::vector<int32_t> order(length);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [=](int a, int b) { return row[a * stride] > row[b * stride]; });
  return order;
}

struct Filters {
  double temperature = 1;
  int topK = 0;
  double topP = 1;
  double minP = 0;
};

template <class T>
std::vector<double> runningTotals(const T* row, int length, const Filters& filters) {
  std::vector<int32_t> order = byRank(row, length);
  if (filters.topK > 0) order.resize(std::min(filters.topK, length));
  const auto weightOf = [&](int index) {
    return std::exp((static_cast<double>(row[index]) - static_cast<double>(row[order[0]])) /
                    filters.temperature);
  };
  double total = 0;
  for (const int index : order) total += weightOf(index);

  std::vector<double> weights(length);
  double kept = 0;
  for (const int index : order) {
    if ((filters.topP < 1 && kept >= filters.topP * total) || weightOf(index) < filters.minP) break;
    kept += weights[index] = weightOf(index);
  }
  std::partial_sum(weights.begin(), weights.end(), weights.begin());
  return weights;
}

template <class T>
class Tokens : public testing::Test {};
using SomeTypes = testing::Types<Eigen::half, float, double, int8_t, int64_t>;
TYPED_TEST_SUITE(Tokens, SomeTypes);

TYPED_TEST(Tokens, TopKAgreesWithAStableSort) {
  const Threads threads(3);
  for (const Dims& dims : std::vector<Dims>{
           {1, 1}, {9, 1}, {128, 1}, {129, 1}, {256, 1}, {33001, 1}, {5, 7}, {6, 531}, {300, 16}}) {
    const int length = dims[0];
    const int columns = dims[1];
    const std::vector values = drawValues<TypeParam>(length * columns);
    std::vector<std::vector<int32_t>> orders(columns);
    for (int i = 0; i < columns; ++i) orders[i] = byRank(&values[i], length, columns);

    for (const int k : {1, std::min(5, length), (length + 1) / 2, length}) {
      std::vector<int32_t> expected(k * columns);
      for (int i = 0; i < k * columns; ++i) expected[i] = orders[i % columns][i / columns];
      for (const Memory memory : kMemories) {
        const HostTensor x(values, dims, memory);
        HostTensor chosen;
        HostTensor indices;
        ASSERT_EQ(topK(x, k, 0, chosen, indices), Status::kOk);
        ASSERT_EQ(indices.values<int32_t>(), expected) << length << " x " << columns << ", k " << k;
        EXPECT_TRUE(chosen.values<TypeParam>().back() ==
                    values[(expected.back() * columns) + columns - 1]);

        HostTensor logProbs;
        HostTensor sameIndices;
        ASSERT_EQ(topLogProbs(x, k, 0, 0.5, logProbs, sameIndices), Status::kOk);
        EXPECT_EQ(sameIndices.values<int32_t>(), expected);
      }
    }
  }
}

TYPED_TEST(Tokens, SamplesAreThoseOfTheDefinition) {
  const Threads threads(3);
  const HostTensor zero(std::vector{0.0});
  const HostTensor one(std::vector{1.0});
  for (const Dims& dims :
       std::vector<Dims>{{301, 3}, {9, 64}, {9, 65}, {3, 128}, {3, 1001}, {1, 33001}}) {
    const int length = dims[1];
    const std::vector values = drawValues<TypeParam>(dims[0] * length);
    for (const Filters& filters : std::vector<Filters>{
             {}, {.topK = 7}, {.topP = 0.91}, {.minP = 0.95}, {0.7, 200, 0.83, 0.01}}) {
      for (const int count : {3, 40}) {
        HostTensor uniformTensor;
        ASSERT_EQ(statelessUniform(shapeOf({dims[0] * count}), kSeed, zero, one, uniformTensor),
                  Status::kOk);
        const std::vector uniforms = uniformTensor.values<double>();
        std::vector<int32_t> expected;
        for (int row = 0; row < dims[0]; ++row) {
          const std::vector totals = runningTotals(&values[row * length], length, filters);
          for (int i = 0; i < count; ++i) {
            expected.push_back(
                std::ranges::upper_bound(totals, uniforms[expected.size()] * totals.back()) -
                totals.begin());
          }
        }

        for (const Memory memory : kMemories) {
          const auto [temperature, k, topP, minP] = filters;
          HostTensor samples;
          ASSERT_EQ(statelessCategorical(HostTensor(values, dims, memory), count, kSeed,
                                         temperature, k, topP, minP, samples),
                    Status::kOk);
          ASSERT_EQ(samples.values<int32_t>(), expected) << "rows of " << length;
        }
      }
    }
  }
}

// The margin that sends a draw to double rests on this. Weights share an unknown factor, so it is
// the spread of their ratios to the true ones that counts.
TEST(Weights, EstimatesAreWithinTheirBound) {
  constexpr int kSpans = 16;
  std::mt19937 generator(1);
  std::uniform_real_distribution<double> uniform(0, 1);
  std::vector<float> logits(kSpans * kSpanLength);
  std::vector<float> values(logits.size());
  std::vector<double> sums(kSpans);
  double worstOfWeights = 0;
  double worstOfSums = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const double temperature = trial % 10 == 0 ? 1 : std::exp2(39.9 * (uniform(generator) - 0.5));
    const auto max = static_cast<float>((trial % 2 == 0 ? 1 : -1) * temperature *
                                        std::pow(1e4, uniform(generator)));
    const double depth = trial % 3 == 0 ? 60 : 2;
    for (float& logit : logits)
      logit = static_cast<float>(max - (depth * temperature * uniform(generator)));
    weigh<float, float>({logits.data(), kSpans * kSpanLength}, {max, temperature}, 0, kSpans,
                        {values.data(), sums.data()});

    std::vector<double> ratios(logits.size());
    for (size_t i = 0; i < logits.size(); ++i)
      ratios[i] = values[i] / std::exp((logits[i] - double{max}) / temperature);
    const auto [least, most] = std::ranges::minmax(ratios);
    worstOfWeights = std::max(worstOfWeights, (most - least) / (most + least));
    for (int span = 0; span < kSpans; ++span) {
      const float* first = &values[span * kSpanLength];
      worstOfSums =
          std::max(worstOfSums,
                   std::abs((sums[span] / std::accumulate(first, first + kSpanLength, 0.0)) - 1));
    }
  }
  constexpr double kOfSums = 6 * 0x1p-24;
  EXPECT_LT(worstOfSums, kOfSums);
  EXPECT_LT(worstOfWeights, kWeightError<float> - kOfSums);
}

}  // namespace
}  // namespace lanewise::test
