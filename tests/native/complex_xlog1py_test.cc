#include "ops/xlog/complex_xlog1py.h"

#include <gtest/gtest.h>

#include <cmath>
#include <complex>
#include <limits>
#include <numbers>
#include <utility>
#include <vector>

#include "reference.h"
#include "simd/vector.h"

namespace lanewise::test {
namespace {

using ExactComplex = std::complex<Exact>;

// Near 0, where 1 + y would round y away, ln(1 + y) = 2 atanh(y / (2 + y)).
ExactComplex exactLog1p(ExactComplex y) {
  if (std::abs(y) < 1e-8) return y - (y * y / 2.0L) + (y * y * y / 3.0L);
  return std::abs(y) < 0.5 ? 2.0L * std::atanh(y / (2.0L + y)) : std::log(1.0L + y);
}

template <class T>
class ComplexXlog1py : public testing::Test {
 protected:
  using Number = std::complex<T>;
  using Numbers = std::vector<Number>;
  using Limits = std::numeric_limits<T>;

  static Numbers of(const Numbers& x, const Numbers& y) {
    Numbers out(x.size());
    complexXlog1py(reinterpret_cast<const T*>(x.data()), reinterpret_cast<const T*>(y.data()),
                   reinterpret_cast<T*>(out.data()), static_cast<int>(x.size()));
    return out;
  }

  static bool isSame(Number a, Number b) {
    const auto isSamePart = [](T p, T q) {
      return std::isnan(p) ? std::isnan(q) : p == q && std::signbit(p) == std::signbit(q);
    };
    return isSamePart(a.real(), b.real()) && isSamePart(a.imag(), b.imag());
  }

  // The result for one pair, which must be the same in each position, and leave the others alone.
  static Number inEachLane(Number x, Number y) {
    const Number ordinary(0.3, -0.7);
    const Number ordinaryResult = of({ordinary}, {ordinary})[0];
    const Number result = of({x}, {y})[0];
    for (int lane = 0; lane <= kLanes<T>; ++lane) {
      Numbers xs(kLanes<T> + 1, ordinary);
      Numbers ys = xs;
      xs[lane] = x;
      ys[lane] = y;
      const Numbers out = of(xs, ys);
      for (int i = 0; i <= kLanes<T>; ++i) {
        EXPECT_TRUE(isSame(out[i], i == lane ? result : ordinaryResult)) << x << y << lane;
      }
    }
    return result;
  }

  static void expectAccurate(Number x, Number y, Number actual) {
    const ExactComplex expected = ExactComplex(x) * exactLog1p(y);
    EXPECT_LE(std::abs(ExactComplex(actual) - expected),
              (8 * Limits::epsilon() * std::abs(expected)) + (2 * Limits::denorm_min()))
        << x << y << actual;
  }
};
using PartTypes = testing::Types<float, double>;
TYPED_TEST_SUITE(ComplexXlog1py, PartTypes);

TYPED_TEST(ComplexXlog1py, IsAccurateOnCirclesOfEverySizeAroundZeroAndMinusOne) {
  using Limits = TestFixture::Limits;
  constexpr int kCount = 4001;
  const Exacts angles = uniform(kCount, -std::numbers::pi, std::numbers::pi);
  const Exacts anyExponents = uniform(kCount, Limits::min_exponent - 8, Limits::max_exponent);
  for (const Exacts& exponents : {anyExponents, uniform(kCount, -4, 2), Exacts(0 * angles)}) {
    for (const Exact centre : {0, -1}) {
      typename TestFixture::Numbers x(kCount);
      typename TestFixture::Numbers y(kCount);
      for (int i = 0; i < kCount; ++i) {
        x[i] = std::polar<Exact>(1000, i);
        y[i] = centre + std::polar(std::exp2(exponents[i]), angles[i]);
      }
      const auto out = this->of(x, y);
      for (int i = 0; i < kCount; ++i) this->expectAccurate(x[i], y[i], out[i]);
    }
  }
}

TYPED_TEST(ComplexXlog1py, IsAccurateAtTheEndsOfTheRangeInAnyLane) {
  using Number = TestFixture::Number;
  constexpr TypeParam kMost = TestFixture::Limits::max();
  constexpr TypeParam kLeast = TestFixture::Limits::denorm_min();
  const std::vector<std::pair<Number, Number>> pairs{
      {{1, 2}, {kMost, -kMost}},
      {{1, 2}, {-kMost, kLeast}},
      {{1, 2}, {-1, kLeast}},
      {{kMost, kMost}, {kLeast, 3 * kLeast}},
      // ln(1 + y) is about 1.1 + 0.4i, so a term of the real part overflows.
      {{kMost, kMost / 3}, {1.77, 1.17}},
  };
  for (const auto& [x, y] : pairs) this->expectAccurate(x, y, this->inEachLane(x, y));
}

// The expected values are TensorFlow 2.19's.
TYPED_TEST(ComplexXlog1py, HasTensorFlowsSpecialValuesInAnyLane) {
  using Number = TestFixture::Number;
  constexpr TypeParam kInf = kInfinity<TypeParam>;
  constexpr TypeParam kNaN = TestFixture::Limits::quiet_NaN();
  const auto expect = [](Number x, Number y, Number expected) {
    const Number actual = TestFixture::inEachLane(x, y);
    EXPECT_TRUE(TestFixture::isSame(actual, expected)) << x << y << actual;
    EXPECT_TRUE(TestFixture::isSame(TestFixture::inEachLane({-0.0, 0}, y), 0)) << y;
  };
  expect({1, 2}, -1, {-kInf, -kInf});
  expect(1, -1, {-kInf, 0});
  expect(1, kInf, {kInf, 0});
  expect({0, 1}, kInf, {0, kInf});
  expect(kInf, 1, {kInf, 0});
  expect({1, 2}, kInf, {kInf, kInf});
  expect({1, 2}, 0, 0);
  expect(kInf, 0, {kNaN, kNaN});
  expect(kInf, {1, 1}, {kInf, kInf});
  for (const Number y :
       {Number(kInf, 1), {-kInf, 0}, {1, kInf}, {-kInf, kInf}, {kNaN, 0}, {0, kNaN}}) {
    expect({1, 2}, y, {kNaN, kNaN});
  }
}

}  // namespace
}  // namespace lanewise::test
