#include "simd/convert.h"

#include <gtest/gtest.h>

#include <Eigen/Core>
#include <bit>
#include <cmath>
#include <complex>
#include <cstdint>
#include <limits>
#include <vector>

#include "test_host.h"

namespace lanewise::test {
namespace {

template <class To, class From>
std::vector<To> converted(const std::vector<From>& from) {
  std::vector<To> to(from.size());
  convert(dtypeOf<From>(), from.data(), dtypeOf<To>(), to.data(), static_cast<int>(from.size()));
  return to;
}

bool isSame(double a, double b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}

// Eigen's conversions, and C++'s, are the reference.
template <class To, class From>
void expectAsCast(const std::vector<From>& from) {
  const std::vector<To> to = converted<To>(from);
  for (size_t i = 0; i < from.size(); ++i) {
    if (isSame(static_cast<double>(to[i]), static_cast<double>(static_cast<To>(from[i])))) continue;
    FAIL() << static_cast<double>(from[i]) << " became " << static_cast<double>(to[i]);
  }
}

template <class Half>
std::vector<Half> everyValue() {
  std::vector<Half> values(1 << 16);
  uint16_t bits = 0;
  for (Half& value : values) value = Eigen::numext::bit_cast<Half>(bits++);
  return values;
}

template <class Half>
class HalfType : public testing::Test {};
using HalfTypes = testing::Types<Eigen::half, Eigen::bfloat16>;
TYPED_TEST_SUITE(HalfType, HalfTypes);

TYPED_TEST(HalfType, WidensEveryBitPattern) {
  expectAsCast<float>(everyValue<TypeParam>());
  expectAsCast<double>(everyValue<TypeParam>());
}

// Every value and every tie of either type has its low 12 bits 0 as a float.
TYPED_TEST(HalfType, RoundsAtAndBesideEveryBoundary) {
  std::vector<float> floats(1 << 20);
  for (const int beside : {-1, 0, 1}) {
    for (uint32_t i = 0; i < floats.size(); ++i)
      floats[i] = std::bit_cast<float>((i << 12) + beside);
    expectAsCast<TypeParam>(floats);
  }
}

TYPED_TEST(HalfType, ConvertsExactlyTheCountGiven) {
  for (const int count : {0, 1, 7, 8, 9, 17, 511, 512, 513}) {
    std::vector<double> values(count);
    for (int i = 0; i < count; ++i) values[i] = (i % 200) - 100;
    EXPECT_EQ(converted<double>(converted<TypeParam>(values)), values);
    EXPECT_EQ(converted<double>(converted<float>(converted<TypeParam>(converted<float>(values)))),
              values);
  }
}

template <class... Types>
void expectExtremesAsCast() {
  const auto expect = []<class T>(T least, T most) {
    const std::vector<T> values{least, 0, 1, static_cast<T>(most / 3), most};
    expectAsCast<float>(values);
    expectAsCast<double>(values);
  };
  (expect(std::numeric_limits<Types>::lowest(), std::numeric_limits<Types>::max()), ...);
}

TEST(Convert, RoundsTheExtremesOfEveryOtherRealType) {
  expectExtremesAsCast<int8_t, uint8_t, int16_t, uint16_t, int32_t, uint32_t, int64_t, uint64_t,
                       float, double>();
}

TEST(Convert, MakesComplexNumbersOfRealAndComplexOnes) {
  using Narrow = std::vector<std::complex<float>>;
  using Wide = std::vector<std::complex<double>>;
  EXPECT_EQ(converted<std::complex<float>>(std::vector<int8_t>{1, -2, 3}), (Narrow{1, -2, 3}));
  EXPECT_EQ(converted<std::complex<double>>(std::vector{Eigen::half(0.5)}), Wide{0.5});
  EXPECT_EQ(converted<std::complex<double>>(Narrow{{1, 2}, {3, 4}}), (Wide{{1, 2}, {3, 4}}));
}

}  // namespace
}  // namespace lanewise::test
