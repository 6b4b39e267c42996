#include "ops/random/rejection.h"

#include <array>
#include <bit>

#include "ops/random/methods.h"
#include "simd/compress.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// From accepted variates to samples.
template <class T>
class Placement {
 public:
  HWY_INLINE Placement(const MemberPack<T>& pack, const auto& read)
      : origin_(read(pack.origin)),
        step_(read(pack.step)),
        headroom_(read(pack.headroom)),
        lowest_(read(pack.lowest)),
        highest_(read(pack.highest)) {}

  HWY_INLINE Vec<T> operator()(Vec<T> variates) const {
    return hn::Min(hn::Max((origin_ + (variates * step_)) * headroom_, lowest_), highest_);
  }

 private:
  Vec<T> origin_;
  Vec<T> step_;
  Vec<T> headroom_;
  Vec<T> lowest_;
  Vec<T> highest_;
};

// The scalar decisions for the candidates that start at one block.
struct Verdict {
  int block = -1;
  unsigned accepted = 0;
};

template <class T>
struct Walk {
  HWY_INLINE const MemberPack<T>& pack() const {
    return members[static_cast<unsigned>(cursor.member) / kLanes<T>];
  }
  HWY_INLINE unsigned lane() const { return static_cast<unsigned>(cursor.member) % kLanes<T>; }
  HWY_INLINE bool isOver() const {
    return cursor.member == endMember || cursor.block >= planes.blocks;
  }

  HWY_INLINE auto withMethod(const auto& body) const {
    const T method = pack().method[lane()];
    if (method == T{kFromNormals}) return body.template operator()<FromNormals<T>>();
    if (method == T{kFromUniforms}) return body.template operator()<FromUniforms<T>>();
    return body.template operator()<FromExponentials<T>>();
  }

  // Draws for the cursor's member. False if it stopped short at candidates that need a verdict.
  template <class Way>
  HWY_INLINE bool drawMember(const Verdict& verdict) {
    const auto read = [&](const auto& column) { return splat(column[lane()]); };
    const Way way(pack(), read);
    const Placement<T> place(pack(), read);
    const Vec<T> margin = pinned(Way::kMargin);
    const Vec<T> minusMargin = hn::Zero(kTag<T>) - margin;

    unsigned accepted = 0;
    do {
      const auto [variates, slack] = way.propose(planes, cursor.block * kLanes<T>);
      accepted = laneBits(slack > margin);
      if (HWY_UNLIKELY(accepted != laneBits(slack > minusMargin))) {
        if (cursor.block != verdict.block) return false;
        accepted = verdict.accepted;
      }
      store(compress<T>(place(variates), accepted), out);
      out += std::popcount(accepted);
      cursor.wanted -= std::popcount(accepted);
      cursor.block += Way::kBlocks;
    } while (cursor.wanted > 0 && cursor.block < planes.blocks);
    if (cursor.wanted > 0) return true;

    // The second block belongs to the next member if the first one was enough.
    if constexpr (Way::kSplitsBlocks) {
      cursor.block -= cursor.wanted + std::popcount(accepted >> (kLanes<T> / 2)) <= 0;
    }
    out += cursor.wanted;
    cursor.wanted = samplesEach;
    ++cursor.member;
    return true;
  }

  // Members that want one sample from normals nearly always find it in their first block. This
  // takes whole packs of them, a member in each lane, for as long as that holds.
  HWY_INLINE void drawSingles() {
    const Vec<T> margin = pinned(FromNormals<T>::kMargin);
    const Vec<T> minusMargin = hn::Zero(kTag<T>) - margin;
    const Vec<T> fromNormals = pinned(kNormalsMethod);
    const auto read = [](const auto& column) { return load(column.data()); };
    while (cursor.member + kLanes<T> <= endMember && cursor.block + kLanes<T> <= planes.blocks) {
      if (!hn::AllTrue(kTag<T>, read(pack().method) == fromNormals)) return;
      const FromNormals<T> way(pack(), read);
      const auto candidates = loadTransposed(planes.normals + (cursor.block * kLanes<T>));
      Vec<T> first = candidates.back();
      for (int i = kLanes<T> - 2; i >= 0; --i) {
        first = hn::IfThenElse(way.slackOf(candidates[i]) > minusMargin, candidates[i], first);
      }
      if (!hn::AllTrue(kTag<T>, way.slackOf(first) > margin)) return;
      store(Placement<T>(pack(), read)(first), out);
      out += kLanes<T>;
      cursor.member += kLanes<T>;
      cursor.block += kLanes<T>;
    }
  }

  static HWY_INLINE std::array<Vec<T>, kLanes<T>> loadTransposed(const T* square) {
    std::array<Vec<T>, kLanes<T>> columns;
    if constexpr (kLanes<T> == 2) {
      hn::LoadInterleaved2(kTag<T>, square, columns[0], columns[1]);
    } else {
      hn::LoadInterleaved4(kTag<T>, square, columns[0], columns[1], columns[2], columns[3]);
    }
    return columns;
  }

  Verdict decide() const {
    return withMethod([&]<class Way>() {
      const T* uniforms = planes.uniforms + (cursor.block * kLanes<T>);
      Verdict verdict{.block = cursor.block};
      HWY_UNROLL(1)
      for (int candidate = 0; candidate < kLanes<T>; ++candidate) {
        verdict.accepted |= unsigned{Way::accepts(pack(), lane(), uniforms, candidate)}
                            << candidate;
      }
      return verdict;
    });
  }

  static constexpr T kNormalsMethod = kFromNormals;

  Planes<T> planes;
  const MemberPack<T>* members;
  int endMember;
  int samplesEach;
  Cursor cursor;
  T* out;
};

// Goes on to the end, or to the next candidates that need a verdict. It holds no call, because V8
// keeps no vector in a register across one, however rarely that is made.
template <class T>
[[gnu::noinline]] HWY_FLATTEN void advance(Walk<T>& shared, Verdict verdict) {
  Walk<T> walk = shared;
  const auto drawMember = [&]<class Way>() { return walk.template drawMember<Way>(verdict); };
  do {
    if (walk.samplesEach == 1 && walk.lane() == 0) walk.drawSingles();
  } while (!walk.isOver() && walk.withMethod(drawMember));
  shared.cursor = walk.cursor;
  shared.out = walk.out;
}

}  // namespace

template <class T>
int drawFrom(const Planes<T>& planes, const MemberPack<T>* members, int endMember, int samplesEach,
             Cursor& cursor, T* out) {
  Walk<T> walk{planes, members, endMember, samplesEach, cursor, out};
  advance(walk, {});
  while (!walk.isOver()) advance(walk, walk.decide());
  cursor = walk.cursor;
  return static_cast<int>(walk.out - out);
}

template int drawFrom(const Planes<float>&, const MemberPack<float>*, int, int, Cursor&, float*);
template int drawFrom(const Planes<double>&, const MemberPack<double>*, int, int, Cursor&, double*);

}  // namespace lanewise
