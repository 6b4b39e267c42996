#include "ops/random/philox.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "simd/vector.h"

namespace lanewise {
namespace {

using Words = Vec<uint32_t>;

constexpr int kRounds = 10;
constexpr int kBlockWords = 4;
constexpr std::array<uint32_t, 2> kMultipliers{0xd2511f53, 0xcd9e8d57};
constexpr std::array<uint32_t, 2> kKeySteps{0x9e3779b9, 0xbb67ae85};

// Four blocks, one in each lane.
using State = std::array<Words, kBlockWords>;

struct Product {
  Words high;
  Words low;
};

template <uint32_t kFactor>
HWY_INLINE Product multiply(Words words) {
#if HWY_ARCH_WASM
  // A widening multiplication is a third of the work of a 64-bit one. Highway has only the latter,
  // and LLVM turns the former into it if it can widen the factor ahead of the loop.
  static constexpr __u32x4 kFactors{kFactor, kFactor, kFactor, kFactor};
  const v128_t factors = *static_cast<const volatile __u32x4*>(&kFactors);
  const Words first{wasm_u64x2_extmul_low_u32x4(words.raw, factors)};
  const Words second{wasm_u64x2_extmul_high_u32x4(words.raw, factors)};
  return {hn::ConcatOdd(kTag<uint32_t>, second, first), words * Words{factors}};
#else
  return {hn::MulHigh(words, splat(kFactor)), words * splat(kFactor)};
#endif
}

class Rounds {
 public:
  explicit Rounds(const std::array<uint32_t, 2>& key) {
    for (uint32_t round = 0; round < kRounds; ++round) {
      keys_[round] = {splat(key[0] + (round * kKeySteps[0])),
                      splat(key[1] + (round * kKeySteps[1]))};
    }
  }

  HWY_INLINE State apply(int round, const State& state) const {
    const Product first = multiply<kMultipliers[0]>(state[0]);
    const Product second = multiply<kMultipliers[1]>(state[2]);
    return {hn::Xor(second.high, hn::Xor(state[1], keys_[round][0])), second.low,
            hn::Xor(first.high, hn::Xor(state[3], keys_[round][1])), first.low};
  }

 private:
  std::array<std::array<Words, 2>, kRounds> keys_;
};

// For blocks whose indices have the same upper word. Several states are under way at once, because
// each round waits for the one before.
void generateRun(const Philox& philox, uint64_t first, int count, uint32_t* words) {
  constexpr int kStates = Philox::kBlocksAtOnce / kLanes<uint32_t>;
  static constexpr uint32_t kStep = kLanes<uint32_t>;
  const Rounds rounds(philox.key);
  const Words step = pinned(kStep);
  State counter{hn::Iota(kTag<uint32_t>, static_cast<uint32_t>(first)),
                splat(static_cast<uint32_t>(first >> 32)), splat(philox.upperCounter[0]),
                splat(philox.upperCounter[1])};

  for (int block = 0; block < count; block += Philox::kBlocksAtOnce) {
    std::array<State, kStates> states;
    for (State& state : states) {
      state = counter;
      counter[0] += step;
    }
    HWY_UNROLL(1)  // V8 spills the states of an unrolled loop.
    for (int round = 0; round < kRounds; ++round) {
      for (State& state : states) state = rounds.apply(round, state);
    }
    for (const State& state : states) {
      hn::StoreInterleaved4(state[0], state[1], state[2], state[3], kTag<uint32_t>, words);
      words += kBlockWords * kLanes<uint32_t>;
    }
  }
}

}  // namespace

Philox Philox::forSeed(const Seed& seed) {
  const auto upper = static_cast<uint64_t>(seed[1]);
  const Philox scrambler{{0x3ec8f720, 0x02461e29},
                         {static_cast<uint32_t>(upper), static_cast<uint32_t>(upper >> 32)}};
  std::array<uint32_t, kBlockWords * kBlocksAtOnce> words;
  scrambler.generate(seed[0], 1, words.data());
  return {{words[0], words[1]}, {words[2], words[3]}};
}

void Philox::generate(uint64_t first, int count, uint32_t* words) const {
  while (count > 0) {
    const uint64_t untilCarry = (uint64_t{1} << 32) - static_cast<uint32_t>(first);
    const int run = static_cast<int>(std::min<uint64_t>(count, untilCarry));
    generateRun(*this, first, run, words);
    first += run;
    count -= run;
    words += kBlockWords * run;
  }
}

}  // namespace lanewise
