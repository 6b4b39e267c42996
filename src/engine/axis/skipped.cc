#include "engine/axis/skipped.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "base/arithmetic.h"
#include "engine/staging.h"

namespace lanewise {
namespace {

// Ending a tile early costs about as much as computing this many elements.
constexpr int kFewestLeftOut = 512;

void writeZeros(const Tensor& to, int first, int count) {
  // Not const, which would store the zeros in the binary.
  alignas(kCacheLine) static std::array<std::byte, size_t{32} << 10> zeros;
  const int most = static_cast<int>(zeros.size()) / sizeOf(to.dtype);
  for (int index = 0; index < ceilDiv(count, most); ++index) {
    const Region run = runOf(index, most, count);
    writeElements(zeros.data(), to, first + run.first, run.count);
  }
}

}  // namespace

Status SkippedLines::reserve(int lines, Scratch& scratch) {
  const int words = ceilDiv(lines, kWordBits);
  LANEWISE_TRY(scratch.take(words, bits_));
  std::fill_n(bits_, words, 0);
  return Status::kOk;
}

// If there is no such run, gives an empty one at the end.
SlabRun SkippedLines::nextLeftOut(const AxisTiling& tiling, int fromSlab) const {
  const int width = tiling.linesPerSlab();
  if (tiling.length() == 0) return {tiling.slabs(), 0};
  const int fewestSlabs = ceilDiv(kFewestLeftOut, width * tiling.length());
  const int lines = tiling.slabs() * width;
  for (int first = fromSlab; first < tiling.slabs();) {
    int line = first * width;
    while (line < lines && has(line)) ++line;
    const int end = line == first * width ? first : line / width;
    if (end - first >= fewestSlabs) return {first, end - first};
    if (end == tiling.slabs()) break;
    first = end + 1;
  }
  return {tiling.slabs(), 0};
}

Status SkippedLines::leaveOut(AxisTiling& tiling, Scratch& scratch) const {
  const int64_t size = int64_t{tiling.slabs()} * tiling.linesPerSlab() * tiling.length();
  const int64_t mostCuts = std::min<int64_t>(tiling.slabs(), size / kFewestLeftOut + 1);
  SlabRun* runs = nullptr;
  LANEWISE_TRY(scratch.take(ceilDiv(tiling.slabs(), tiling.slabsPerGroup()) + mostCuts, runs));

  size_t count = 0;
  for (int slab = 0; slab < tiling.slabs();) {
    const SlabRun gap = nextLeftOut(tiling, slab);
    while (slab < gap.first) {
      runs[count] = {slab, std::min(tiling.slabsPerGroup(), gap.first - slab)};
      slab += runs[count].count;
      if (runs[count].count > runs[0].count) std::swap(runs[count], runs[0]);
      ++count;
    }
    slab += gap.count;
  }
  tiling.restrictTo({runs, count});
  return Status::kOk;
}

void SkippedLines::writeLeftOut(const AxisTiling& tiling, const Tensor& result) const {
  const int perSlab = result.size() / tiling.slabs();
  for (SlabRun gap = nextLeftOut(tiling, 0); gap.count > 0;
       gap = nextLeftOut(tiling, gap.first + gap.count)) {
    writeZeros(result, gap.first * perSlab, gap.count * perSlab);
  }
}

}  // namespace lanewise
