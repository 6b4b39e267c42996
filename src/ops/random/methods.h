#pragma once

#include <cmath>
#include <limits>

#include "ops/random/members.h"
#include "ops/random/rejection.h"
#include "ops/random/variates.h"
#include "simd/vector.h"

// Each method turns kBlocks blocks into a vector of candidates, with a `slack` that is positive for
// those that it accepts. Slack compares logarithms, which do not depend on the member, where
// TensorFlow takes exponentials. One decision that differed would shift every later sample, so
// within kMargin of 0 `accepts` decides, by TensorFlow's own scalar arithmetic.
//
// `read` gives a vector for a column of the members.
namespace lanewise {

template <class T>
inline constexpr T kEpsilon = std::numeric_limits<T>::epsilon();

// No method's kMargin is wider.
template <class T>
inline constexpr T kWidestMargin = 2048 * kEpsilon<T>;

template <class T>
struct Candidates {
  HWY_INLINE void replace(hn::Mask128<T, kLanes<T>> lanes, const Candidates& others) {
    variates = hn::IfThenElse(lanes, others.variates, variates);
    slack = hn::IfThenElse(lanes, others.slack, slack);
  }

  Vec<T> variates;
  Vec<T> slack;
};

template <class T>
class FromNormals {
 public:
  static constexpr int kBlocks = 1;
  static constexpr bool kSplitsBlocks = false;
  static constexpr T kMargin = 64 * kEpsilon<T>;

  HWY_INLINE FromNormals(const Members<T>& members, const auto& read)
      : a_(read(members.start)), b_(read(members.limit)) {}

  HWY_INLINE Vec<T> slackOf(Vec<T> z) const { return hn::Min(z - a_, b_ - z); }

  HWY_INLINE Candidates<T> propose(const StreamTile<T>& stream, int at) const {
    const Vec<T> z = load(stream.normals + at);
    return {z, slackOf(z)};
  }

  static bool accepts(const Members<T>& members, int member, const T* uniforms, int candidate) {
    const T z = Variates<T>::exactNormal(uniforms, candidate);
    return members.start[member] <= z && z <= members.limit[member];
  }

 private:
  Vec<T> a_;
  Vec<T> b_;
};

// One block places the candidates, and the next one tests them.
template <class T>
class FromUniforms {
 public:
  static constexpr int kBlocks = 2;
  static constexpr bool kSplitsBlocks = false;
  // At a = kFarTail, fusing moves the slack by up to 2/3 of this.
  static constexpr T kMargin = kWidestMargin<T>;

  HWY_INLINE FromUniforms(const Members<T>& members, const auto& read)
      : start_(read(members.start)),
        width_(read(members.limit)),
        peak_(read(members.peak)),
        slope_(read(members.rate)) {}

  HWY_INLINE Candidates<T> propose(const StreamTile<T>& stream, int at) const {
    const Vec<T> u = load(stream.uniforms + at);
    const Vec<T> logV = load(stream.logarithms + at + kLanes<T>);
    const Vec<T> z = (u * width_) + start_;
    return {u, (peak_ - (z * (z + slope_))) - (logV + logV)};
  }

  static bool accepts(const Members<T>& members, int member, const T* uniforms, int candidate) {
    const T z = fused(uniforms[candidate], members.limit[member], members.start[member]);
    return uniforms[kLanes<T> + candidate] <=
           std::exp(fused(-z, z + members.rate[member], members.peak[member]) / 2);
  }

 private:
  // TensorFlow's compiler makes these two steps fused multiply-adds, which decides up to one
  // float32 candidate in 10^5. In float64 it is too few ever to meet.
  static T fused(double x, double y, double addend) { return static_cast<T>((x * y) + addend); }

  Vec<T> start_;
  Vec<T> width_;
  Vec<T> peak_;
  Vec<T> slope_;
};

// Robert's (1995) shifted exponentials. Each pair of uniforms is a candidate and its test.
template <class T>
class FromExponentials {
 public:
  static constexpr int kBlocks = 2;
  static constexpr bool kSplitsBlocks = true;
  // At a = kFarTail, one unit in the last place of z moves the slack by half of this.
  static constexpr T kMargin = kWidestMargin<T>;

  HWY_INLINE FromExponentials(const Members<T>& members, const auto& read)
      : start_(read(members.start)),
        limit_(read(members.limit)),
        peak_(read(members.peak)),
        rate_(read(members.rate)) {}

  // Where u is 0 the slack is -infinity or NaN.
  HWY_INLINE Candidates<T> propose(const StreamTile<T>& stream, int at) const {
    Vec<T> logU;
    Vec<T> logV;
    hn::LoadInterleaved2(kTag<T>, stream.logarithms + at, logU, logV);
    const Vec<T> z = start_ - (logU / rate_);
    const Vec<T> gap = peak_ - z;
    return {hn::Neg(logU), hn::Min(hn::Neg((gap * gap) + (logV + logV)), (limit_ - z) * rate_)};
  }

  static bool accepts(const Members<T>& members, int member, const T* uniforms, int candidate) {
    const T z = members.start[member] - (std::log(uniforms[2 * candidate]) / members.rate[member]);
    const T gap = members.peak[member] - z;
    return z < members.limit[member] && uniforms[(2 * candidate) + 1] <= std::exp(-gap * gap / 2);
  }

 private:
  Vec<T> start_;
  Vec<T> limit_;
  Vec<T> peak_;
  Vec<T> rate_;
};

}  // namespace lanewise
