#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <random>
#include <type_traits>

#include "simd/exp.h"
#include "simd/log.h"
#include "simd/mills.h"
#include "simd/relative_exp.h"
#include "simd/sincos.h"
#include "simd/vector.h"

// Measures the vector functions against Eigen's in a wider type. They use only operations that
// IEEE 754 defines exactly, so a native build has the bits of the WebAssembly one.
namespace lanewise::test {

struct Worst {
  double error = 0;
  double input = 0;
};

struct Errors {
  int64_t inputs = 0;
  Worst ulps;
  Worst inProduct;  // the most ULPs that any number times the result can be off, once rounded
};

template <class T>
class Sweep {
 public:
  // Takes one input in every `stride`, of all floats or of 2^24 seeded doubles.
  explicit Sweep(int stride) : stride_(stride) {}

  // Calls visit(name, measure) for each elementary function, where measure() gives its Errors.
  template <class Visit>
  void forEachFunction(const Visit& visit) const {
    const auto offer = [&](const char* name, T low, T high, auto function, auto reference) {
      visit(name, [&] { return measure(low, high, function, reference); });
    };
    const Log<T> log;
    const SinCos<T> sinCos;
    constexpr T kTurn = 2 * std::numbers::pi_v<T>;
    offer("exp", kIsFloat ? -87 : -708, kIsFloat ? 88 : 709, Exp<T>(),
          [](const Wides& x) -> Wides { return x.exp(); });
    if constexpr (kIsFloat) {
      const RelativeExp<T> exp;
      offer(
          "relativeExp", -86, 0,
          [&](Vec<T> x) { return exp.finish(exp.reduce(x)) / exp.atAnchor(); },
          [](const Wides& x) -> Wides { return x.exp(); });
    }
    offer("log", Limits::denorm_min(), Limits::max(), log,
          [](const Wides& x) -> Wides { return x.log(); });
    offer(
        "log1p", (Limits::epsilon() / 2) - 1, Limits::max(),
        [&](Vec<T> y) { return log.ofOnePlus(y); },
        [](const Wides& y) -> Wides { return y.log1p(); });
    offer(
        "sine", 0, kTurn, [&](Vec<T> x) { return sinCos(x).sine; },
        [](const Wides& x) -> Wides { return x.sin(); });
    offer(
        "cosine", 0, kTurn, [&](Vec<T> x) { return sinCos(x).cosine; },
        [](const Wides& x) -> Wides { return x.cos(); });
  }

  Errors mills() const {
    return measure(0x1p-24, 0x1p24, MillsRatio<T>(),
                   [](const Wides& x) -> Wides { return x.unaryExpr(&millsRatio); });
  }

 private:
  static constexpr bool kIsFloat = std::is_same_v<T, float>;
  static constexpr int kBlock = 512;
  using Limits = std::numeric_limits<T>;
  using Wide = std::conditional_t<kIsFloat, double, long double>;
  using Block = Eigen::Array<T, kBlock, 1>;
  using Wides = Eigen::Array<Wide, kBlock, 1>;
  using Doubles = Eigen::Array<double, kBlock, 1>;

  template <class Function, class Reference>
  Errors measure(T low, T high, const Function& function, const Reference& reference) const {
    Errors errors;
    forEachBlock(low, high, [&](const Block& inputs, int count) {
      Block results;
      transform(kBlock, results.data(), function, inputs.data());
      const Wides exact = reference(inputs.template cast<Wide>());
      const Wides sizes = exact.abs().max(Limits::min());
      const Wides actual = results.template cast<Wide>();
      const Doubles epsilons =
          ((actual - exact) / sizes).template cast<double>().abs() / Limits::epsilon();
      note(errors.ulps, epsilons * sizes.template cast<double>().unaryExpr(&significandOf), inputs);
      // An error counts most in a product just below a power of two. One that overshoots may then
      // be rounded above that power, where the steps are twice as large.
      const Doubles rounding = (actual.abs() > exact.abs()).select(1, Doubles::Constant(0.5));
      note(errors.inProduct, (2 * epsilons) + rounding, inputs);
      errors.inputs += count;
    });
    return errors;
  }

  // From erfc while exp(x² / 2) keeps its digits, and beyond that by Laplace's continued fraction.
  static Wide millsRatio(Wide x) {
    const Wide root = x / std::numbers::sqrt2_v<Wide>;
    if (x < 8)
      return std::sqrt(std::numbers::pi_v<Wide> / 2) * std::erfc(root) * std::exp(root * root);
    Wide tail = x;
    for (int n = x < 64 ? 30 : 8; n > 0; --n) tail = x + (n / tail);
    return 1 / tail;
  }

  static double significandOf(double size) {
    return std::bit_cast<double>((std::bit_cast<uint64_t>(size) << 12 >> 12) |
                                 std::bit_cast<uint64_t>(1.0));
  }

  // A NaN is the worst error of all.
  static void note(Worst& worst, const Doubles& errors, const Block& inputs) {
    if (errors.maxCoeff<Eigen::PropagateNaN>() <= worst.error || std::isnan(worst.error)) return;
    Eigen::Index at = 0;
    worst.error = errors.maxCoeff<Eigen::PropagateNaN>(&at);
    worst.input = inputs[at];
  }

  // Calls visit(inputs, count) with blocks of inputs in the domain, `count` of them new.
  template <class Visit>
  void forEachBlock(T low, T high, const Visit& visit) const {
    std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed): to be repeatable
    const int64_t total = int64_t{1} << (kIsFloat ? 32 : 24);
    for (int64_t first = 0; first < total; first += int64_t{kBlock} * stride_) {
      Block inputs;
      if constexpr (kIsFloat) {
        const auto bits = static_cast<uint32_t>(first);
        for (uint32_t i = 0; i < kBlock; ++i) inputs[i] = std::bit_cast<T>(bits + (i * stride_));
      } else {
        for (T& input : inputs) input = draw(random, low, high);
      }
      const auto isInDomain = inputs >= low && inputs <= high;
      const int count = static_cast<int>(isInDomain.count());
      if (count == kBlock) {
        visit(inputs, count);
      } else if (count > 0) {
        visit(isInDomain.select(inputs, low), count);
      }
    }
  }

  // Any bit pattern, a point of the whole domain, or twice as often one of moderate size.
  static double draw(std::mt19937_64& random, double low, double high) {
    const uint64_t kind = random() % 4;
    if (kind == 0) return std::bit_cast<double>(random());
    const long double share = 0x1p-64L * random();
    if (kind == 1) return static_cast<double>(low + (share * (high - low)));
    return static_cast<double>(std::max(low, -1.0) + (3 * share));
  }

  int stride_;
};

}  // namespace lanewise::test
