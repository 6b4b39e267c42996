#include "ops/random/members.h"

#include <cmath>
#include <limits>

#include "simd/exp.h"
#include "simd/pack.h"

namespace lanewise {
namespace {

// A bound more than this many stddevs beyond the mean makes plain normals worth drawing.
template <class T>
constexpr T kNormalReach = static_cast<T>(1.3);

// The members of one pack, mirrored.
template <class T>
struct Standardized {
  using P = Pack<T>;

  HWY_INLINE Standardized(const P& means, const P& stddevs, const P& min, const P& max)
      : mean(means) {
    const auto isBottomless = isBelow(min, std::numeric_limits<T>::lowest());
    const auto isMirrored = isBelow(max, where(isBottomless, kInfinity<T>, mean));
    near = where(isMirrored, max, min);
    far = where(isMirrored, min, max);
    stddev = where(isMirrored, -stddevs, stddevs);
    const auto [shrink, grow] = Headroom<T>(mean.abs());
    a = ((near * shrink) - (mean * shrink)) / stddev * grow;
    b = ((far * shrink) - (mean * shrink)) / stddev * grow;
    takesNormals = hn::AndNot(isAbove(a, 0), isAbove(b.max(-a), kNormalReach<T>));
  }

  P mean;
  P near;
  P far;
  P stddev;  // negative if mirrored
  P a;
  P b;
  Condition<T> takesNormals;
};

// What prepareMixed gives if all members take normals, for a fraction of the work.
template <class T>
HWY_INLINE void prepareNormals(const Standardized<T>& member, MemberPack<T>& pack) {
  const auto [shrink, grow] = Headroom<T>(member.stddev.abs());
  storePack(kFromNormals, pack.method.data());
  storePack(member.a, pack.start.data());
  storePack(member.b, pack.limit.data());
  storePack(member.mean * shrink, pack.origin.data());
  storePack(member.stddev * shrink, pack.step.data());
  storePack(grow, pack.headroom.data());
}

template <class T>
[[gnu::cold, gnu::noinline]] Pack<T> exactExp(Pack<T> x) {
  for (T& lane : x) lane = std::exp(lane);
  return x;
}

// The width below which TensorFlow takes uniforms rather than exponentials.
template <class T>
HWY_INLINE Pack<T> cutoffFor(const Pack<T>& a, const Pack<T>& q, const Pack<T>& rate,
                             const Pack<T>& width) {
  const Pack<T> exponent = filled<T>(0.5) + (a * (a - q) * filled<T>(0.25));

  const Pack<T> cutoff = apply(Exp<T>(), exponent) / rate;
  const Pack<T> margin = filled<T>(16 * std::numeric_limits<T>::epsilon());
  if (HWY_LIKELY(!any(isBelow((width - cutoff).abs(), margin * cutoff)))) return cutoff;
  return exactExp<T>(exponent) / rate;
}

template <class T>
HWY_INLINE void prepareMixed(const Standardized<T>& member, MemberPack<T>& pack) {
  using P = Pack<T>;
  using Limits = std::numeric_limits<T>;
  const P& a = member.a;
  const auto isFar = isAbove(a, kFarTail);
  const P q = where(isAbove(a, 0x1p40), a, (a.square() + filled<T>(4)).sqrt());
  const P rate = (a * filled<T>(0.5)) + (q * filled<T>(0.5));
  const P meanOffset = rate.inverse();
  const P width = where(isFar, (member.far - member.near) / member.stddev, member.b - a);
  const auto isNarrow = isBelow(width, where(isFar, meanOffset.max(filled<T>(Limits::denorm_min())),
                                             cutoffFor<T>(a, q, rate, width)));

  const auto byMethod = [&](const auto& normals, const auto& uniforms, const auto& exponentials) {
    return where(member.takesNormals, normals, where(isNarrow, uniforms, exponentials));
  };
  storePack(byMethod(kFromNormals, kFromUniforms, kFromExponentials), pack.method.data());
  storePack(where(isFar, 0, a), pack.start.data());
  storePack(where(hn::AndNot(member.takesNormals, hn::Or(isNarrow, isFar)), width, member.b),
            pack.limit.data());
  storePack(where(isNarrow, where(isFar, 0, a.max(filled<T>(0)).square()),
                  where(isFar, meanOffset, rate)),
            pack.peak.data());
  storePack(where(isNarrow, where(isFar, (a + a).min(filled<T>(Limits::max())), 0), rate),
            pack.rate.data());

  // Two bounds are too far apart to subtract only if both are huge.
  const P tailStep = member.stddev / rate;
  const auto [shrink, grow] = Headroom<T>(byMethod(member.stddev, member.near, tailStep).abs());
  const P extent = (member.far * shrink) - (member.near * shrink);
  storePack(where(member.takesNormals, member.mean, member.near) * shrink, pack.origin.data());
  storePack(byMethod(member.stddev * shrink, extent, tailStep * shrink), pack.step.data());
  storePack(grow, pack.headroom.data());
}

}  // namespace

template <class T>
HWY_FLATTEN unsigned prepareMembers(const MapTile& tile, MemberPack<T>* packs) {
  const MapTile columns = tile;  // a copy, which stores cannot change
  unsigned methods = 0;
  for (int first = 0; first < columns.count; first += kLanes<T>) {
    const auto column = [&](int port) {
      return loadPack(columns.port<const T>(port) + first, columns.count - first);
    };
    MemberPack<T>& pack = *packs++;
    storePack(column(kLowest), pack.lowest.data());
    storePack(column(kHighest), pack.highest.data());

    const Standardized<T> member(column(kMeans), column(kStddevs), column(kMinvals),
                                 column(kMaxvals));
    if (hn::AllTrue(kTag<T>, member.takesNormals)) {
      prepareNormals(member, pack);
      methods |= kFromNormals;
    } else {
      prepareMixed(member, pack);
      for (const Method method : {kFromNormals, kFromUniforms, kFromExponentials}) {
        methods |= any(load(pack.method.data()) == vectorOf<T>(method)) ? method : 0;
      }
    }
  }
  return methods;
}

template unsigned prepareMembers(const MapTile&, MemberPack<float>*);
template unsigned prepareMembers(const MapTile&, MemberPack<double>*);

}  // namespace lanewise
