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

// One block, or one in each lane.
template <class Word>
using State = std::array<Word, kBlockWords>;

template <class Word>
struct Product {
  Word high;
  Word low;
};

template <uint32_t kFactor>
HWY_INLINE Product<uint32_t> multiply(uint32_t word) {
  const uint64_t product = uint64_t{word} * kFactor;
  return {static_cast<uint32_t>(product >> 32), static_cast<uint32_t>(product)};
}

template <uint32_t kFactor>
HWY_INLINE Product<Words> multiply(Words words) {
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

template <class Word>
HWY_INLINE State<Word> applyRound(const State<Word>& state, const std::array<Word, 2>& key) {
  const auto first = multiply<kMultipliers[0]>(state[0]);
  const auto second = multiply<kMultipliers[1]>(state[2]);
  return {second.high ^ (state[1] ^ key[0]), second.low, first.high ^ (state[3] ^ key[1]),
          first.low};
}

std::array<uint32_t, 2> keyOfRound(const Philox& philox, uint32_t round) {
  return {philox.key[0] + (round * kKeySteps[0]), philox.key[1] + (round * kKeySteps[1])};
}

// A round waits a third as long for the one before as it does in vectors.
[[gnu::noinline]] State<uint32_t> blockAt(const Philox& philox, uint64_t index) {
  State<uint32_t> state{static_cast<uint32_t>(index), static_cast<uint32_t>(index >> 32),
                        philox.upperCounter[0], philox.upperCounter[1]};
  HWY_UNROLL(1)
  for (int round = 0; round < kRounds; ++round)
    state = applyRound(state, keyOfRound(philox, round));
  return state;
}

// For blocks whose indices have the same upper word. Several states are under way at once, because
// each round waits for the one before.
void generateRun(const Philox& philox, uint64_t first, int count, uint32_t* words) {
  constexpr int kStates = Philox::kBlocksAtOnce / kLanes<uint32_t>;
  static constexpr uint32_t kStep = kLanes<uint32_t>;
  std::array<std::array<Words, 2>, kRounds> keys;
  for (int round = 0; round < kRounds; ++round) {
    const auto [low, high] = keyOfRound(philox, round);
    keys[round] = {splat(low), splat(high)};
  }
  const Words step = pinned(kStep);
  State<Words> counter{hn::Iota(kTag<uint32_t>, static_cast<uint32_t>(first)),
                       splat(static_cast<uint32_t>(first >> 32)), splat(philox.upperCounter[0]),
                       splat(philox.upperCounter[1])};

  for (int block = 0; block < count; block += Philox::kBlocksAtOnce) {
    std::array<State<Words>, kStates> states;
    for (State<Words>& state : states) {
      state = counter;
      counter[0] += step;
    }
    HWY_UNROLL(1)  // V8 spills the states of an unrolled loop.
    for (int round = 0; round < kRounds; ++round) {
      for (State<Words>& state : states) state = applyRound(state, keys[round]);
    }
    for (const State<Words>& state : states) {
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
  const State<uint32_t> words = blockAt(scrambler, seed[0]);
  return {{words[0], words[1]}, {words[2], words[3]}};
}

void Philox::generate(uint64_t first, int count, uint32_t* words) const {
  if (count <= kFewBlocks) {
    for (int i = 0; i < count; ++i)
      std::ranges::copy(blockAt(*this, first + i), words + (i * kBlockWords));
    return;
  }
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
