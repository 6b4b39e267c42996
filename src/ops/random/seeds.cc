#include <algorithm>
#include <array>
#include <cstdint>

#include "base/arithmetic.h"
#include "engine/operands.h"
#include "engine/staging.h"
#include "lanewise/random.h"
#include "ops/random/philox.h"

namespace lanewise {

// The new seeds are the first words of the old one's stream.
Status splitSeed(const Seed& seed, int count, bool isInt64, Tensor& result) {
  if (count < 0 || count > kMaxSplitSeeds) {
    return rangeError("count must be from 0 to ", kMaxSplitSeeds, ", not ", count);
  }
  const Shape shape{.rank = 2, .size = 2 * count, .extents = {count, 2}};
  LANEWISE_TRY(openResult(isInt64 ? DType::kInt64 : DType::kInt32, shape, result));

  constexpr int kBlocks = 20 * Philox::kBlocksAtOnce;
  const Philox philox = Philox::forSeed(seed);
  const int perBlock = isInt64 ? 2 : 4;
  std::array<uint32_t, 4 * kBlocks> words;
  for (int first = 0; first < shape.size; first += kBlocks * perBlock) {
    const int integers = std::min(shape.size - first, kBlocks * perBlock);
    philox.generate(first / perBlock, ceilDiv(integers, perBlock), words.data());
    writeElements(words.data(), result, first, integers);
  }
  return Status::kOk;
}

}  // namespace lanewise
