#include "ops/random/members.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <limits>

#include "simd/pack.h"

// Each step is written once, for any member. With kExtreme false it leaves out what matters only to
// huge parameters and far tails, which changes no bit for the others.
namespace lanewise {
namespace {

// A bound more than this many stddevs beyond the mean makes plain normals worth drawing.
template <class T>
constexpr T kNormalReach = static_cast<T>(1.3);

// Members are prepared this many vectors at a time, in several short loops.
constexpr int kChunkVectors = 64;

template <bool kExtreme, class T>
HWY_INLINE Headroom<T> headroomFor(const Pack<T>& magnitude) {
  return kExtreme ? Headroom<T>::of(magnitude) : Headroom<T>{filled<T>(1), filled<T>(1)};
}

// One vector of members, mirrored.
template <class T>
struct Standardized {
  using P = Pack<T>;

  template <bool kExtreme>
  HWY_INLINE void set(const P& means, const P& stddevs, const P& min, const P& max) {
    mean = means;
    const auto isBottomless = isBelow(min, constant<T, std::numeric_limits<T>::lowest()>());
    const auto isMirrored = isBelow(max, where(isBottomless, -min, mean));
    near = where(isMirrored, max, min);
    far = where(isMirrored, min, max);
    stddev = where(isMirrored, -stddevs, stddevs);
    const auto [shrink, grow] = headroomFor<kExtreme, T>(mean.abs());
    a = ((near * shrink) - (mean * shrink)) / stddev * grow;
    b = ((far * shrink) - (mean * shrink)) / stddev * grow;
    takesNormals =
        hn::AndNot(isAbove(a, 0), isAbove(greater(b, -a), constant<T, kNormalReach<T>>()));
  }

  // Short of the far tail, what needs headroom is at most 33 times this.
  HWY_INLINE P magnitude() const { return greater(mean.abs(), stddev.abs()); }

  P mean;
  P near;
  P far;
  P stddev;  // negative if mirrored
  P a;
  P b;
  Condition<T> takesNormals;
};

// What prepareMixed gives if all members take normals and none is huge.
template <class T>
HWY_INLINE void prepareNormals(const Standardized<T>& member, Members<T>& members, int at) {
  storePack(kFromNormals, &members.method[at]);
  storePack(member.a, &members.start[at]);
  storePack(member.b, &members.limit[at]);
  storePack(member.mean, &members.origin[at]);
  storePack(member.stddev, &members.step[at]);
  for (auto* column : {&members.headroom, &members.peak, &members.rate})
    storePack(1, &(*column)[at]);
}

// TensorFlow takes uniforms rather than exponentials if width < exp(exponent) / rate. The exponent
// is at most 1/2 wherever that is close, and there these terms are within 2e-5 of the exponential.
template <class T>
constexpr std::array<T, 6> kExpTerms{1, 1, 1. / 2, 1. / 6, 1. / 24, 1. / 120};
constexpr double kTooCloseToCall = 1e-4;

template <class T>
[[gnu::cold, gnu::noinline]] Condition<T> isExactlyNarrow(Pack<T> width, Pack<T> exponent,
                                                          Pack<T> rate) {
  for (T& lane : exponent) lane = std::exp(lane);
  return isBelow(width, exponent / rate);
}

// Robert's (1995) best exponentials for a lower bound of a, and the exponent of that test.
template <class T>
struct Tail {
  template <bool kExtreme>
  HWY_INLINE void set(const Pack<T>& a) {
    Pack<T> q = (a.square() + constant<T, 4>()).sqrt();
    if (kExtreme) q = where(isAbove(a, 0x1p40), a, q);
    const Pack<T> half = constant<T, 0.5>();
    rate = (a * half) + (q * half);
    exponent = half + (a * (a - q) * constant<T, 0.25>());
  }

  Pack<T> rate;
  Pack<T> exponent;
};

// Returns the lanes whose method was too close to call, which only kExtreme settles.
template <bool kExtreme, class T>
HWY_INLINE Condition<T> prepareMixed(const Standardized<T>& member, const Tail<T>& tail,
                                     const Pack<T>& roughExp, Members<T>& members, int at) {
  using P = Pack<T>;
  using Limits = std::numeric_limits<T>;
  const P& a = member.a;
  const auto unlessFar = [&](const auto& usual, const auto& far) -> P {
    if constexpr (kExtreme) return where(isAbove(a, kFarTail), far, usual);
    return packOf(vectorOf<T>(usual));
  };
  const P rate = tail.rate;
  const P meanOffset = rate.inverse();
  const P width = unlessFar(member.b - a, (member.far - member.near) / member.stddev);

  const P excess = (width * rate) - roughExp;
  const auto isClose =
      hn::AndNot(member.takesNormals, isBelow(excess.abs(), constant<T, kTooCloseToCall>()));
  Condition<T> isNarrow = isBelow(excess, 0);
  if constexpr (kExtreme) {
    const auto isFar = isAbove(a, kFarTail);
    if (any(hn::AndNot(isFar, isClose))) isNarrow = isExactlyNarrow<T>(width, tail.exponent, rate);
    const auto isFarAndNarrow =
        isBelow(width, greater(meanOffset, filled<T>(Limits::denorm_min())));
    isNarrow = hn::Or(hn::And(isFar, isFarAndNarrow), hn::AndNot(isFar, isNarrow));
  }

  const auto byMethod = [&](const auto& normals, const auto& uniforms, const auto& exponentials) {
    return where(member.takesNormals, normals, where(isNarrow, uniforms, exponentials));
  };
  storePack(byMethod(constant<T, kFromNormals>(), constant<T, kFromUniforms>(),
                     constant<T, kFromExponentials>()),
            &members.method[at]);
  storePack(unlessFar(a, 0), &members.start[at]);
  storePack(byMethod(member.b, width, unlessFar(member.b, width)), &members.limit[at]);
  storePack(where(isNarrow, unlessFar(greater(a, 0).square(), 0), unlessFar(rate, meanOffset)),
            &members.peak[at]);
  storePack(where(isNarrow, unlessFar(0, lesser(a + a, filled<T>(Limits::max()))), rate),
            &members.rate[at]);

  // Two bounds are too far apart to subtract only if both are huge.
  const P tailStep = member.stddev / rate;
  const auto [shrink, grow] =
      headroomFor<kExtreme, T>(byMethod(member.stddev, member.near, tailStep).abs());
  const P extent = (member.far * shrink) - (member.near * shrink);
  storePack(where(member.takesNormals, member.mean, member.near) * shrink, &members.origin[at]);
  storePack(byMethod(member.stddev * shrink, extent, tailStep * shrink), &members.step[at]);
  storePack(grow, &members.headroom[at]);
  return isClose;
}

// Prepares the members from `first` up to `end`. False if they need kExtreme, and it is not set.
template <bool kExtreme, class T>
[[gnu::noinline]] HWY_FLATTEN bool prepareChunk(ParameterArrays<const T> parameters, int first,
                                                int end, Members<T>& members) {
  std::array<Standardized<T>, kChunkVectors> standardized;
  const int vectors = ceilDiv(end - first, kLanes<T>);
  Pack<T> largest = filled<T>(0);
  Pack<T> farthest = filled<T>(0);
  Condition<T> takeNormals = hn::FirstN(kTag<T>, kLanes<T>);
  for (int i = 0; i < vectors; ++i) {
    const int at = first + (i * kLanes<T>);
    const auto read = [&](const T* array) { return loadPack(array + at, end - at); };
    Standardized<T>& member = standardized[i];
    member.template set<kExtreme>(read(parameters.means), read(parameters.stddevs),
                                  read(parameters.minvals), read(parameters.maxvals));
    largest = greater(largest, member.magnitude());
    farthest = greater(farthest, member.a);
    takeNormals = hn::And(takeNormals, member.takesNormals);
  }

  if constexpr (!kExtreme) {
    if (any(hn::Or(isAbove(largest, kHuge<T> / 64), isAbove(farthest, kFarTail)))) return false;
    if (hn::AllTrue(kTag<T>, takeNormals)) {
      for (int i = 0; i < vectors; ++i) {
        prepareNormals(standardized[i], members, first + (i * kLanes<T>));
      }
      return true;
    }
  }
  std::array<Tail<T>, kChunkVectors> tails;
  for (int i = 0; i < vectors; ++i) tails[i].template set<kExtreme>(standardized[i].a);
  const Polynomial exp(kExpTerms<T>);
  std::array<Pack<T>, kChunkVectors> roughExps;
  for (int i = 0; i < vectors; ++i) roughExps[i] = packOf(exp(vectorOf<T>(tails[i].exponent)));
  Condition<T> isClose = hn::MaskFalse(kTag<T>);
  for (int i = 0; i < vectors; ++i) {
    const int at = first + (i * kLanes<T>);
    isClose = hn::Or(isClose,
                     prepareMixed<kExtreme>(standardized[i], tails[i], roughExps[i], members, at));
  }
  return !any(isClose);
}

}  // namespace

template <class T>
HWY_FLATTEN unsigned prepareMembers(const Region& run, const MemberInputs<T>& inputs,
                                    Members<T>& members) {
  const int end = run.first + run.count;
  assert(run.first % kLanes<T> == 0 && end <= Members<T>::kMost);
  for (int first = run.first; first < end; first += kChunkVectors * kLanes<T>) {
    const int chunkEnd = std::min(end, first + (kChunkVectors * kLanes<T>));
    if (!prepareChunk<false>(inputs.parameters, first, chunkEnd, members)) {
      prepareChunk<true>(inputs.parameters, first, chunkEnd, members);
    }
  }

  const T* lowest = inputs.lowest;
  const T* highest = inputs.highest;
  const Pack<T> ceiling = filled<T>(inputs.largest);
  // Adding this leaves a small whole number in the low bits.
  const Vec<T> rounder = splat<T>(1 / std::numeric_limits<T>::epsilon());
  auto methods = bitsOf(rounder);
  for (int at = run.first; at < end; at += kLanes<T>) {
    storePack(greater(loadPack(lowest + at, end - at), -ceiling), &members.lowest[at]);
    storePack(lesser(loadPack(highest + at, end - at), ceiling), &members.highest[at]);
    methods = hn::Or(methods, bitsOf(load(&members.method[at]) + rounder));
  }
  unsigned used = 0;
  for (const T lane : packOf(fromBits<T>(methods) - rounder)) used |= static_cast<unsigned>(lane);
  return used;
}

template unsigned prepareMembers(const Region&, const MemberInputs<float>&, Members<float>&);
template unsigned prepareMembers(const Region&, const MemberInputs<double>&, Members<double>&);

}  // namespace lanewise
