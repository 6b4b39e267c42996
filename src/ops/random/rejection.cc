#include "ops/random/rejection.h"

#include <array>
#include <bit>
#include <cassert>

#include "ops/random/methods.h"
#include "simd/compress.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

// From accepted variates to samples.
template <class T>
class Placement {
 public:
  HWY_INLINE Placement(const Members<T>& members, const auto& read)
      : origin_(read(members.origin)),
        step_(read(members.step)),
        headroom_(read(members.headroom)),
        lowest_(read(members.lowest)),
        highest_(read(members.highest)) {}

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

// Like `pinned`, but LLVM cannot tell that the lanes are equal. If it can, it turns a comparison of
// two such vectors into a scalar one and a dozen instructions that make its mask.
template <class T, Method kMethod>
HWY_INLINE Vec<T> pinnedLanes() {
  static constexpr T kValue = kMethod;
  return hn::OddEven(pinned(kValue), pinned(kValue));
}

// What scalar arithmetic decided for the candidates that start at one block.
struct ExactDecision {
  int block = -1;
  unsigned accepted = 0;
};

template <class T>
struct RejectionLoop {
  HWY_INLINE bool isOver() const {
    return cursor.member == endMember || cursor.block >= stream.blocks;
  }

  HWY_INLINE auto withProposal(const auto& body) const {
    const T method = members.method[cursor.member];
    if (method == T{kFromNormals}) return body.template operator()<FromNormals<T>>();
    if (method == T{kFromUniforms}) return body.template operator()<FromUniforms<T>>();
    return body.template operator()<FromExponentials<T>>();
  }

  // Draws for the cursor's member. False if it stopped at candidates that are too close to call.
  template <class Proposal>
  HWY_INLINE bool drawMember(const ExactDecision& decision) {
    const auto read = [&](const auto& column) { return splat(column[cursor.member]); };
    const Proposal proposal(members, read);
    const Placement<T> place(members, read);
    const Vec<T> margin = pinned(Proposal::kMargin);
    const Vec<T> minusMargin = hn::Zero(kTag<T>) - margin;

    unsigned accepted = 0;
    do {
      const auto [variates, slack] = proposal.propose(stream, cursor.block * kLanes<T>);
      accepted = laneBits(slack > margin);
      if (HWY_UNLIKELY(accepted != laneBits(slack > minusMargin))) {
        if (cursor.block != decision.block) return false;
        accepted = decision.accepted;
      }
      store(compress<T>(place(variates), accepted), out);
      out += std::popcount(accepted);
      cursor.wanted -= std::popcount(accepted);
      cursor.block += Proposal::kBlocks;
    } while (cursor.wanted > 0 && cursor.block < stream.blocks);
    if (cursor.wanted > 0) return true;

    // The second block belongs to the next member if the first one was enough.
    if constexpr (Proposal::kSplitsBlocks) {
      cursor.block -= cursor.wanted + std::popcount(accepted >> (kLanes<T> / 2)) <= 0;
    }
    out += cursor.wanted;
    cursor.wanted = samplesEach;
    ++cursor.member;
    return true;
  }

  // Members that want one sample from normals nearly always find it in their first block. This
  // takes a member in each lane, for as long as that holds.
  HWY_INLINE void drawOneNormalEach() {
    const Vec<T> margin = pinned(FromNormals<T>::kMargin);
    const Vec<T> minusMargin = hn::Zero(kTag<T>) - margin;
    const auto read = [&](const auto& column) { return load(&column[cursor.member]); };
    while (cursor.member + kLanes<T> <= endMember && cursor.block + kLanes<T> <= stream.blocks) {
      const FromNormals<T> proposal(members, read);
      const auto candidates = loadTransposed(stream.normals + (cursor.block * kLanes<T>));
      Vec<T> first = candidates.back();
      for (int i = kLanes<T> - 2; i >= 0; --i) {
        first = hn::IfThenElse(proposal.slackOf(candidates[i]) > minusMargin, candidates[i], first);
      }
      if (!hn::AllTrue(kTag<T>, proposal.slackOf(first) > margin)) return;
      store(Placement<T>(members, read)(first), out);
      out += kLanes<T>;
      cursor.member += kLanes<T>;
      cursor.block += kLanes<T>;
    }
  }

  // For members that want one sample each, by methods that change at random. A branch on the method
  // would be mispredicted every other time, so this tries them all and selects. It goes on until a
  // candidate is too close to call.
  template <bool kWithUniforms>
  [[gnu::noinline]] HWY_FLATTEN static void drawOneEach(RejectionLoop& loop) {
    const Vec<T> fromNormals = pinnedLanes<T, kFromNormals>();
    const Vec<T> fromUniforms = pinnedLanes<T, kFromUniforms>();
    const Vec<T> margin = pinned(kWidestMargin<T>);
    const Vec<T> minusMargin = hn::Zero(kTag<T>) - margin;
    // Exponentials are tried one block at a time, so that the next block is known before the test.
    const auto isFirstBlock = hn::FirstN(kTag<T>, kLanes<T> / 2);
    const StreamTile<T> stream = loop.stream;
    const Members<T>& members = loop.members;
    const int first = loop.cursor.member;
    const int endMember = loop.endMember;
    T* const out = loop.out;

    int member = first;
    int block = loop.cursor.block;
    const auto read = [&](const auto& column) { return splat(column[member]); };
    while (member < endMember && block < stream.blocks) {
      const int at = block * kLanes<T>;
      const Vec<T> method = read(members.method);
      Candidates<T> candidates = FromExponentials<T>(members, read).propose(stream, at);
      candidates.slack = hn::IfThenElse(isFirstBlock, candidates.slack, minusMargin);
      candidates.replace(method == fromNormals, FromNormals<T>(members, read).propose(stream, at));
      int blocks = 1;
      if constexpr (kWithUniforms) {
        const auto takesUniforms = method == fromUniforms;
        candidates.replace(takesUniforms, FromUniforms<T>(members, read).propose(stream, at));
        blocks += laneBits(takesUniforms) & 1;
      }
      const unsigned accepted = laneBits(candidates.slack > margin);
      if (HWY_UNLIKELY(accepted != laneBits(candidates.slack > minusMargin))) break;
      block += blocks;
      if (HWY_UNLIKELY(accepted == 0)) continue;
      store(compress<T>(candidates.variates, accepted), out + (member++ - first));
    }

    for (int i = 0; i < member - first; i += kLanes<T>) {
      const Placement<T> place(members,
                               [&](const auto& column) { return load(&column[first + i]); });
      store(place(load(out + i)), out + i);
    }
    loop.out = out + (member - first);
    loop.cursor.member = member;
    loop.cursor.block = block;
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

  ExactDecision decideExactly() const {
    return withProposal([&]<class Proposal>() {
      const T* uniforms = stream.uniforms + (cursor.block * kLanes<T>);
      ExactDecision decision{.block = cursor.block};
      HWY_UNROLL(1)
      for (int candidate = 0; candidate < kLanes<T>; ++candidate) {
        const bool isAccepted = Proposal::accepts(members, cursor.member, uniforms, candidate);
        decision.accepted |= unsigned{isAccepted} << candidate;
      }
      return decision;
    });
  }

  StreamTile<T> stream;
  const Members<T>& members;
  int endMember;
  int samplesEach;
  Cursor cursor;
  T* out;
};

// Goes on to `endMember`, or to candidates that are too close to call. It holds no call, because V8
// keeps no vector in a register across one, however rarely that is made.
template <class T>
[[gnu::noinline]] HWY_FLATTEN void advance(RejectionLoop<T>& shared, int endMember,
                                           ExactDecision decision) {
  RejectionLoop<T> loop = shared;
  loop.endMember = endMember;
  const bool wantsOneNormalEach = loop.samplesEach == 1 && loop.stream.methods == kFromNormals;
  const auto drawMember = [&]<class Proposal>() {
    return loop.template drawMember<Proposal>(decision);
  };
  do {
    if (wantsOneNormalEach) loop.drawOneNormalEach();
  } while (!loop.isOver() && loop.withProposal(drawMember));
  shared.cursor = loop.cursor;
  shared.out = loop.out;
}

template <class T>
void drawUpTo(RejectionLoop<T>& loop, int endMember) {
  advance(loop, endMember, {});
  while (loop.cursor.member < endMember && !loop.isOver()) {
    advance(loop, endMember, loop.decideExactly());
  }
}

}  // namespace

template <class T>
int drawFrom(const StreamTile<T>& stream, const Members<T>& members, int endMember, int samplesEach,
             Cursor& cursor, T* out) {
  assert(cursor.member < endMember && cursor.wanted > 0);
  RejectionLoop<T> loop{stream, members, endMember, samplesEach, cursor, out};
  const bool wantsOneEach = samplesEach == 1 && stream.methods != kFromNormals;
  while (!loop.isOver()) {
    if (wantsOneEach && (stream.methods & kFromUniforms)) {
      RejectionLoop<T>::template drawOneEach<true>(loop);
    } else if (wantsOneEach) {
      RejectionLoop<T>::template drawOneEach<false>(loop);
    }
    if (!loop.isOver()) drawUpTo(loop, wantsOneEach ? loop.cursor.member + 1 : endMember);
  }
  cursor = loop.cursor;
  return static_cast<int>(loop.out - out);
}

template int drawFrom(const StreamTile<float>&, const Members<float>&, int, int, Cursor&, float*);
template int drawFrom(const StreamTile<double>&, const Members<double>&, int, int, Cursor&,
                      double*);

}  // namespace lanewise
