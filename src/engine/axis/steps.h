#pragma once

#include <array>
#include <cstddef>

#include "engine/axis/axis.h"
#include "engine/axis/panel_io.h"
#include "engine/axis/tiling.h"
#include "engine/tiles.h"

// What the two schedules of an AxisJob, by groups and by segments, share.
namespace lanewise {

// A job's ports are its inputs, its per-line inputs, and then its result.
inline constexpr int kFirstPerLinePort = kMaxLineInputs;
inline constexpr int kResultPort = 2 * kMaxLineInputs;
using AxisPorts = std::array<const Tensor*, kResultPort + 1>;

// Offsets into working space, for tiles up to a given size. The statistics are at 0.
struct AxisWorkspace {
  ptrdiff_t statisticBytes;
  ptrdiff_t perLine;
  ptrdiff_t perLineBytes;
  ptrdiff_t partialSums;
  ptrdiff_t buffers;  // one an input; the first holds the result too
  ptrdiff_t bufferBytes;
  ptrdiff_t spare;
  size_t bytes;
};

class AxisSteps {
 public:
  explicit AxisSteps(const AxisJob& job);

  const LinePasses& passes() const { return job_.passes; }
  const AxisTiling::Needs& needs() const { return needs_; }
  DType computeType() const { return computeType_; }
  int inputCount() const { return job_.inputs[1] ? 2 : 1; }

  // Null where the job has no such tensor, or a scalar.
  const AxisPorts& ports() const { return ports_; }
  bool isPerLine(int port) const {
    return port == kResultPort ? !job_.passes.write : port >= kFirstPerLinePort;
  }
  Region locate(const AxisTiling& tiling, const Box& box, int port) const {
    return isPerLine(port) ? tiling.linesOf(box) : tiling.elementsOf(box);
  }

  AxisWorkspace layOut(const AxisTiling& tiling, const Box& largest) const;

  // The lines of a box, with their statistics and per-line inputs in `workspace`.
  Lines linesOf(const Box& box, const Panel& panel, std::byte* workspace,
                const AxisWorkspace& layout) const;
  void loadPerLine(const Tile& tile, const Lines& lines) const;
  void storePerLine(const Lines& lines, const Tile& tile) const;

  // An input as kernels need it: its window if that will do, and otherwise `buffer`.
  const void* loadInput(const PanelIo& io, const Tile& tile, int input, std::byte* buffer) const;

  // Where kernels put the result, and the pass that then writes it.
  void* placeResult(const PanelIo& io, const Tile& tile, std::byte* buffer) const;
  void write(const PanelIo& io, const Lines& lines, const Tile& tile) const;

 private:
  const AxisJob& job_;
  DType computeType_;
  AxisPorts ports_;
  std::array<double, kResultPort> scalars_;
  AxisTiling::Needs needs_;
};

// The schedule for groups that are cut into segments.
Status runBySegments(const AxisSteps& steps, const AxisTiling& tiling);

}  // namespace lanewise
