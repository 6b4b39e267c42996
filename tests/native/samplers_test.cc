#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "lanewise/random.h"
#include "ops/random/members.h"
#include "ops/random/rejection.h"
#include "ops/random/variates.h"
#include "simd/vector.h"
#include "test_host.h"

namespace lanewise::test {
namespace {

constexpr Seed kSeed{1, 2};

// Members that take each method in turn, on either side of the mean.
template <class T>
struct Batch {
  Batch(int members, Memory memory)
      : means(cycle({0, 0.25, -4, 6, -1e6}, members), memory),
        stddevs(std::vector<T>{1}, Dims{}, memory),
        minvals(cycle({-2, 0, 0, -kInfinity<T>, 0}, members), memory),
        maxvals(cycle({2, 1, kInfinity<T>, 1, 1}, members), memory) {}

  static std::vector<T> cycle(const std::vector<T>& values, int count) {
    std::vector<T> repeated(count);
    for (int i = 0; i < count; ++i) repeated[i] = values[i % values.size()];
    return repeated;
  }

  HostTensor means;
  HostTensor stddevs;
  HostTensor minvals;
  HostTensor maxvals;
};

template <class T>
std::vector<T> drawBatch(const Dims& dims, Memory memory) {
  const Batch<T> batch(dims.back(), memory);
  HostTensor result(kDTypeOf<T>, dims, memory, memory == Memory::kExternal ? sizeof(T) % 8 : 0);
  EXPECT_EQ(statelessParameterizedTruncatedNormal(shapeOf(dims), kSeed, batch.means, batch.stddevs,
                                                  batch.minvals, batch.maxvals, result),
            Status::kOk);
  return result.values<T>();
}

template <class T>
class Samplers : public testing::Test {};
using FloatTypes = testing::Types<float, double>;
TYPED_TEST_SUITE(Samplers, FloatTypes);

TYPED_TEST(Samplers, StayInBoundsAndGiveTheSameBitsInAnyMemoryOnAnyThreads) {
  using T = TypeParam;
  for (const Dims& dims : std::vector<Dims>{{1}, {7}, {9001}, {3, 8195}, {701, 211}, {20011, 5}}) {
    const std::vector<T> expected = drawBatch<T>(dims, Memory::kResident);
    const Batch<T> batch(dims.back(), Memory::kResident);
    const std::vector<T> low = batch.minvals.template values<T>();
    const std::vector<T> high = batch.maxvals.template values<T>();
    for (size_t i = 0; i < expected.size(); ++i) {
      ASSERT_TRUE(low[i % low.size()] <= expected[i] && expected[i] <= high[i % low.size()]) << i;
    }
    const Threads pool(3);
    for (const Memory memory : kMemories) EXPECT_TRUE(drawBatch<T>(dims, memory) == expected);
  }
}

TYPED_TEST(Samplers, UniformsAndNormalsAreTheStreamInOrder) {
  using T = TypeParam;
  // Rows of this length start tiles in the middle of a block.
  const Dims dims{3, 8195};
  const int size = shapeOf(dims).size;
  std::vector<T> uniforms(size + ((Philox::kBlocksAtOnce + 1) * kLanes<T>));
  Variates<T>::uniforms(Philox::forSeed(kSeed), 0, (size / kLanes<T>)+1, uniforms.data());

  const Threads pool(3);
  const HostTensor zeros(std::vector<T>(3, 0), Dims{3, 1}, Memory::kExternal);
  const HostTensor one(std::vector<T>{1});
  HostTensor uniform;
  HostTensor normal;
  ASSERT_EQ(statelessUniform(shapeOf(dims), kSeed, zeros, one, uniform), Status::kOk);
  ASSERT_EQ(statelessNormal(shapeOf(dims), kSeed, zeros, one, normal), Status::kOk);
  EXPECT_TRUE(std::ranges::equal(uniform.values<T>(), std::span(uniforms).first(size)));
  const std::vector<T> normals = normal.values<T>();
  for (int i = 0; i < size; ++i) {
    const T exact = Variates<T>::exactNormal(uniforms.data(), i);
    ASSERT_NEAR(normals[i], exact, 4 * std::numeric_limits<T>::epsilon() * std::abs(exact)) << i;
  }
}

// The samples that a standard normal on [min, max] makes of two blocks of uniforms.
template <class T>
std::vector<T> drawFromUniforms(T min, T max, std::vector<T> uniforms) {
  const T mean = 0;
  const T stddev = 1;
  const auto members = std::make_unique<Members<T>>();
  const unsigned methods = prepareMembers<T>(
      {.count = 1}, {{&mean, &stddev, &min, &max}, &min, &max, std::numeric_limits<T>::max()},
      *members);

  std::vector<T> logarithms = uniforms;
  std::vector<T> samples = uniforms;
  Variates<T>::logarithms(uniforms.data(), 2, 1, logarithms.data());
  Cursor cursor{.member = 0, .wanted = 100, .block = 0};
  samples.resize(drawFrom<T>({uniforms.data(), logarithms.data(), nullptr, 2, methods}, *members, 1,
                             100, cursor, samples.data()));
  return samples;
}

TYPED_TEST(Samplers, AUniformOfZeroIsNoExponentialButPassesAnyTest) {
  using T = TypeParam;
  std::vector<T> uniforms(2 * kLanes<T>, 0);
  for (const T min : {T{3}, T{1e30}}) {
    uniforms[2] = 0;
    EXPECT_THAT(drawFromUniforms(min, kInfinity<T>, uniforms), testing::IsEmpty());
    uniforms[2] = 0x1p-23;
    EXPECT_THAT(drawFromUniforms(min, kInfinity<T>, uniforms), testing::SizeIs(1));
  }
}

TYPED_TEST(Samplers, ATestThatEqualsItsThresholdPassesAndTheNextOneFails) {
  using T = TypeParam;
  for (int step = 1; step < 256; ++step) {
    const T z = step / T{256};
    std::vector<T> uniforms(2 * kLanes<T>, z);
    const T threshold = std::exp(-z * z / 2);
    std::fill_n(&uniforms[kLanes<T>], kLanes<T>, std::nextafter(threshold, T{1}));
    uniforms.back() = threshold;
    EXPECT_THAT(drawFromUniforms<T>(0, 1, uniforms), testing::ElementsAre(z));
  }
}

TYPED_TEST(Samplers, ShiftingEveryParameterShiftsTheSamples) {
  using T = TypeParam;
  const Threads pool(3);
  for (const Dims& dims : std::vector<Dims>{{1}, {7}, {8195}}) {
    const Batch<T> batch(dims.back(), Memory::kExternal);
    const HostTensor samples(drawBatch<T>(dims, Memory::kResident));
    const HostTensor dy(std::vector<T>{1});
    std::array<HostTensor, 4> by;
    ASSERT_EQ(statelessParameterizedTruncatedNormalGrad(dy, samples, batch.means, batch.stddevs,
                                                        batch.minvals, batch.maxvals, by[0], by[1],
                                                        by[2], by[3]),
              Status::kOk);
    const std::array parts{by[0].values<T>(), by[2].values<T>(), by[3].values<T>()};
    for (int i = 0; i < samples.size(); ++i) {
      ASSERT_NEAR(parts[0][i] + parts[1][i] + parts[2][i], 1,
                  8 * std::numeric_limits<T>::epsilon());
    }
  }
}

TYPED_TEST(Samplers, AQuantileMovesWithUAsOneOverItsDensity) {
  using T = TypeParam;
  const Threads pool(3);
  for (const int size : {1, 7, 8195}) {
    const Batch<T> batch(size, Memory::kExternal);
    const HostTensor u(Batch<T>::cycle({0.01, 0.4, 0.9}, size), Memory::kExternal);
    const HostTensor dy(std::vector<T>{1});
    HostTensor x;
    HostTensor logProb;
    std::array<HostTensor, 5> by;
    std::array<HostTensor, 5> slopes;
    ASSERT_EQ(
        truncatedNormalQuantile(u, batch.means, batch.stddevs, batch.minvals, batch.maxvals, x),
        Status::kOk);
    ASSERT_EQ(truncatedNormalLogProb(x, batch.means, batch.stddevs, batch.minvals, batch.maxvals,
                                     logProb),
              Status::kOk);
    ASSERT_EQ(truncatedNormalQuantileGrad(dy, u, batch.means, batch.stddevs, batch.minvals,
                                          batch.maxvals, by[0], by[1], by[2], by[3], by[4]),
              Status::kOk);
    ASSERT_EQ(
        truncatedNormalLogProbGrad(dy, x, batch.means, batch.stddevs, batch.minvals, batch.maxvals,
                                   slopes[0], slopes[1], slopes[2], slopes[3], slopes[4]),
        Status::kOk);
    const std::array values{logProb.values<T>(), by[0].values<T>()};
    const std::array shifts{slopes[0].values<T>(), slopes[1].values<T>(), slopes[3].values<T>(),
                            slopes[4].values<T>()};
    for (int i = 0; i < size; ++i) {
      ASSERT_NEAR(std::exp(values[0][i]) * values[1][i], 1, 1e-5) << i;
      // Shifting x and the distribution together changes nothing.
      ASSERT_NEAR(shifts[0][i] + shifts[1][i] + shifts[2][i] + shifts[3][i], 0,
                  1e-5 * (1 + std::abs(shifts[0][i])));
    }
  }
}

}  // namespace
}  // namespace lanewise::test
