#pragma once

#include <array>
#include <cstddef>

#include "engine/axis/axis.h"
#include "engine/axis/packer.h"
#include "engine/axis/tiling.h"
#include "engine/tiles.h"

// What the two schedules of an AxisJob share: by whole groups (axis.cc) and by segments
// (segments.cc).
namespace lanewise {

// A job's ports are its inputs, its per-line inputs, and then its result.
inline constexpr int kFirstPerLinePort = kMaxLineInputs;
inline constexpr int kResultPort = 2 * kMaxLineInputs;
using AxisPorts = std::array<const Tensor*, kResultPort + 1>;

// Offsets into a tile's workspace, for tiles up to a given size. The op's values are at 0.
struct AxisWorkspace {
  ptrdiff_t valuesBytes;
  ptrdiff_t perLine;
  ptrdiff_t perLineBytes;
  ptrdiff_t partialResults;
  ptrdiff_t buffers;  // one for each input; the first holds the result too
  ptrdiff_t bufferBytes;
  ptrdiff_t spare;
  size_t bytes;

  LineValues valuesIn(std::byte* workspace) const;
  std::byte* bufferIn(std::byte* workspace, int input) const {
    return workspace + buffers + (input * bufferBytes);
  }
};

// A job's ports and tiling, and the steps that take a tile to the kernels and back.
class AxisPlan {
 public:
  explicit AxisPlan(const AxisJob& job);

  const AxisJob& job() const { return job_; }
  const AxisTiling::Needs& needs() const { return needs_; }
  AxisTiling& tiling() { return tiling_; }
  const AxisTiling& tiling() const { return tiling_; }
  int inputCount() const { return job_.inputs[1] ? 2 : 1; }

  // Null where the job has no such tensor, or a scalar.
  const AxisPorts& ports() const { return ports_; }
  Region locate(const Box& box, int port) const {
    return isPerLine(port) ? tiling_.linesOf(box) : tiling_.elementsOf(box);
  }

  // Whether the result's memory can serve as `Panel::kept`. It might be a second input's too.
  bool keepsInResult() const { return !job_.keeps || !job_.inputs[1]; }

  AxisWorkspace layOut(const Box& largest) const;

  // An input as kernels need it: its window if that will do, and otherwise `buffer`.
  const void* loadInput(const Packer& packer, const Tile& tile, int input, std::byte* buffer) const;
  void loadPerLine(const Box& box, const Tile& tile, const LineValues& values) const;

  // Where kernels put the result: its window if that will do, and otherwise `buffer`.
  void* placeResult(const Packer& packer, const Tile& tile, std::byte* buffer) const;

  template <class T>
  void zeroSkipped(const Box& box, const Panel<T>& panel, T* result) const;
  void storeResult(const Packer& packer, const void* result, const Tile& tile) const;

  // Zeroes the values of skipped lines too.
  template <class T>
  void storePerLine(const Box& box, T* values, const Tile& tile) const;

 private:
  bool isPerLine(int port) const {
    return port == kResultPort ? job_.isReduction : port >= kFirstPerLinePort;
  }
  AxisTiling::Needs readScalarsAndFindNeeds();

  const AxisJob& job_;
  AxisPorts ports_;
  std::array<double, kResultPort> scalars_;
  AxisTiling::Needs needs_;
  AxisTiling tiling_;
};

}  // namespace lanewise
