#include "ops/random/variates.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <type_traits>

#include "simd/log.h"
#include "simd/sincos.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

template <class T>
constexpr T kOne = 1;
template <class T>
constexpr T kMinusTwo = -2;
template <class T>
constexpr T kMinusInfinity = -kInfinity<T>;
template <class T>
constexpr hwy::MakeSigned<T> kMantissaMask = hwy::MantissaMask<T>();
// TensorFlow's floor under the uniform that gives a normal pair its radius.
template <class T>
constexpr T kLeastUniform = static_cast<T>(1e-7);
constexpr double kTwoPi = 2 * std::numbers::pi;

// TensorFlow multiplies in double for both types.
HWY_INLINE Vec<double> angleOf(Vec<double> turns, Vec<double> twoPi) { return turns * twoPi; }

HWY_INLINE Vec<float> angleOf(Vec<float> turns, Vec<double> twoPi) {
  const hn::Half<hn::Full128<float>> half;
  return hn::Combine(kTag<float>,
                     hn::DemoteTo(half, hn::PromoteUpperTo(kTag<double>, turns) * twoPi),
                     hn::DemoteTo(half, hn::PromoteLowerTo(kTag<double>, turns) * twoPi));
}

// finish(i, reduce(i)) for each i below `count`, as two short loops that a processor can overlap.
template <class Reduced>
HWY_INLINE void inTwoPasses(int count, const auto& reduce, const auto& finish) {
  constexpr int kChunk = 64;
  for (int first = 0; first < count; first += kChunk) {
    const int length = std::min(count - first, kChunk);
    std::array<Reduced, kChunk> reduced;
    for (int i = 0; i < length; ++i) reduced[i] = reduce(first + i);
    for (int i = 0; i < length; ++i) finish(first + i, reduced[i]);
  }
}

// From a vector of squared radii and one of angles, for each two blocks, to their normals.
template <class T>
[[gnu::noinline]] void fromPolar(int blocks, T* values) {
  const SinCos<T> sinCos;
  for (int i = 0; i < blocks * kLanes<T>; i += 2 * kLanes<T>) {
    const Vec<T> radius = hn::Sqrt(load(values + i));
    const auto [sine, cosine] = sinCos(load(values + i + kLanes<T>));
    hn::StoreInterleaved2(radius * sine, radius * cosine, kTag<T>, values + i);
  }
}

}  // namespace

// The random bits become the mantissa of a number in [1, 2).
template <class T>
void Variates<T>::uniforms(const Philox& philox, uint64_t firstBlock, int blocks, T* out) {
  auto* words = reinterpret_cast<uint32_t*>(out);
  philox.generate(firstBlock, blocks, words);
  const Vec<T> one = pinned(kOne<T>);
  const Vec<T> mantissa = fromBits<T>(pinned(kMantissaMask<T>));
  HWY_UNROLL(4)
  for (int block = 0; block < blocks; ++block) {
    Vec<uint32_t> bits = load(words + (block * kLanes<uint32_t>));
    if constexpr (std::is_same_v<T, double>) bits = hn::Reverse2(kTag<uint32_t>, bits);
    store(hn::Or(hn::And(fromBits<T>(bits), mantissa), one) - one, out + (block * kLanes<T>));
  }
}

template <class T>
void Variates<T>::logarithms(const T* uniforms, int blocks, int step, T* out) {
  const Log<T> log;
  const Vec<T> minusInfinity = pinned(kMinusInfinity<T>);
  const int first = (step - 1) * kLanes<T>;
  const auto at = [=](int i) { return first + (i * step * kLanes<T>); };
  inTwoPasses<typename Log<T>::Reduced>(
      blocks / step,
      [&](int i) {
        const Vec<T> u = load(uniforms + at(i));
        auto reduced = log.reduce(u);
        reduced.minusKLn2 -= hn::IfThenElseZero(u == hn::Zero(kTag<T>), minusInfinity);
        return reduced;
      },
      [&](int i, const auto& reduced) { store(log.finish(reduced), out + at(i)); });
}

template <class T>
void Variates<T>::normals(const T* uniforms, int blocks, T* out) {
  const Log<T> log;
  const Vec<T> leastUniform = pinned(kLeastUniform<T>);
  const Vec<T> minusTwo = pinned(kMinusTwo<T>);
  const Vec<double> twoPi = pinned(kTwoPi);
  inTwoPasses<typename Log<T>::Reduced>(
      (blocks + 1) / 2,
      [&](int pair) {
        Vec<T> u;
        Vec<T> v;
        hn::LoadInterleaved2(kTag<T>, uniforms + (2 * pair * kLanes<T>), u, v);
        store(angleOf(v, twoPi), out + (((2 * pair) + 1) * kLanes<T>));
        return log.reduce(hn::Max(u, leastUniform));
      },
      [&](int pair, const auto& reduced) {
        store(minusTwo * log.finish(reduced), out + (2 * pair * kLanes<T>));
      });
  fromPolar(blocks, out);
}

template <class T>
void Variates<T>::normals(const T* uniforms, const T* logarithms, int blocks, T* out) {
  const Vec<T> leastLog = Log<T>().ofNormal(splat(kLeastUniform<T>));
  const Vec<T> minusTwo = pinned(kMinusTwo<T>);
  const Vec<double> twoPi = pinned(kTwoPi);
  for (int i = 0; i < blocks * kLanes<T>; i += 2 * kLanes<T>) {
    const auto logU =
        hn::ConcatEven(kTag<T>, load(logarithms + i + kLanes<T>), load(logarithms + i));
    const auto v = hn::ConcatOdd(kTag<T>, load(uniforms + i + kLanes<T>), load(uniforms + i));
    store(minusTwo * hn::Max(logU, leastLog), out + i);
    store(angleOf(v, twoPi), out + i + kLanes<T>);
  }
  fromPolar(blocks, out);
}

template <class T>
T Variates<T>::exactNormal(const T* uniforms, int index) {
  const T* pair = uniforms + (index - (index % 2));
  const T radius = std::sqrt(-2 * std::log(std::max(pair[0], kLeastUniform<T>)));
  const auto angle = static_cast<T>(kTwoPi * pair[1]);
  return radius * (index % 2 == 0 ? std::sin(angle) : std::cos(angle));
}

template struct Variates<float>;
template struct Variates<double>;

}  // namespace lanewise
