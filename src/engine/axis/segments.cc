// Long lines, a group at a time: the threads share each pass, and meet between passes.

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/arithmetic.h"
#include "base/scratch.h"
#include "engine/axis/steps.h"
#include "simd/convert.h"
#include "simd/repeat.h"

namespace lanewise {
namespace {

// A group up to this size is held in the module between passes. A larger one is read for each.
constexpr int64_t kLargestHeldBytes = Scratch::kArenaBytes / 8 * 7;

class SegmentRunner {
 public:
  SegmentRunner(const AxisSteps& steps, const AxisTiling& tiling)
      : steps_(steps),
        passes_(steps.passes()),
        tiling_(tiling),
        layout_(steps.layOut(tiling, tiling.segment(tiling.group(0), 0))) {}

  Status run() {
    const Panel largest = tiling_.segment(tiling_.group(0), 0).panel;
    const int elementBytes = steps_.needs().elementBytes;
    // Kept apart, so that threads do not write to one cache line.
    foldedBytes_ = roundUp(kMaxStatistics * largest.lines() * elementBytes, kCacheLine);
    heldBytes_ = roundUp((largest.size() * elementBytes) + kRepeatSlack, kCacheLine);

    Scratch scratch;
    LANEWISE_TRY(scratch.take(layout_.partialSums, shared_));
    LANEWISE_TRY(scratch.take(int64_t{tiling_.segments()} * foldedBytes_, folded_));
    const int64_t toHold = int64_t{tiling_.segments()} * steps_.inputCount() * heldBytes_;
    if (toHold <= kLargestHeldBytes) LANEWISE_TRY(scratch.take(toHold, held_));

    for (int index = 0; index < tiling_.groups(); ++index) runGroup(tiling_.group(index));
    return Status::kOk;
  }

 private:
  void runGroup(const Box& group) {
    group_ = group;
    isFirstPass_ = true;
    const Lines lines = steps_.linesOf(group, group.panel, shared_, layout_);

    runOnce(kFirstPerLinePort, kResultPort,
            [&](const Tile& tile) { steps_.loadPerLine(tile, lines); });
    for (const FoldPass& pass : passes_.folds) {
      if (pass.kernel) fold(pass, lines);
    }
    if (passes_.settle) passes_.settle(lines);
    if (passes_.write) return write();
    runOnce(kResultPort, kResultPort + 1,
            [&](const Tile& tile) { steps_.storePerLine(lines, tile); });
  }

  // Runs a step on the group's share of the per-line ports from `first` to `end`.
  void runOnce(int first, int end, FunctionRef<void(const Tile&)> step) const {
    AxisPorts ports{};
    for (int port = first; port < end; ++port) ports[port] = steps_.ports()[port];
    runTiles({.ports = ports,
              .inputs = kResultPort,
              .tiles = 1,
              .nanos = 0,
              .locate = [&](int /*tile*/, int /*port*/) { return tiling_.linesOf(group_); },
              .compute = step});
  }

  void fold(const FoldPass& pass, const Lines& whole) {
    const int statisticBytes = whole.count * steps_.needs().elementBytes;
    runPass(nullptr, pass.nanosPerElement,
            [&](const Tile& tile, const PanelIo& /*io*/, Lines& lines) {
              for (ptrdiff_t i = 0; i < pass.count; ++i) {
                lines.statistics[pass.first + i] =
                    folded_ + (tile.index * foldedBytes_) + (i * statisticBytes);
              }
              pass.kernel(lines);
            });

    withComputeType(steps_.computeType(), [&]<class T>() {
      T* folded = reinterpret_cast<T*>(folded_);
      combineRows(pass.fold, folded, tiling_.segments(), pass.count * whole.count,
                  foldedBytes_ / sizeof(T));
      for (ptrdiff_t i = 0; i < pass.count; ++i) {
        convert(kDTypeOf<T>, folded + (i * whole.count), kDTypeOf<T>,
                whole.statistics[pass.first + i], whole.count);
      }
    });
  }

  void write() {
    const FoldPass& keeper = passes_.folds.back();
    const bool mustRepeat = passes_.keeps && !held_;
    const double nanos = passes_.writeNanosPerElement + (mustRepeat ? keeper.nanosPerElement : 0);
    runPass(steps_.ports()[kResultPort], nanos,
            [&](const Tile& tile, const PanelIo& io, Lines& lines) {
              lines.result = steps_.placeResult(io, tile, tile.workspace + layout_.buffers);
              if (mustRepeat) {
                lines.kept = lines.result;
                Lines again = lines;
                for (int i = keeper.first; i < keeper.first + keeper.count; ++i) {
                  again.statistics[i] = tile.workspace + (i * layout_.statisticBytes);
                }
                keeper.kernel(again);
              }
              steps_.write(io, lines, tile);
            });
  }

  void runPass(const Tensor* result, double nanosPerElement,
               FunctionRef<void(const Tile&, const PanelIo&, Lines&)> step) {
    const auto compute = [&](const Tile& tile) {
      const Box box = tiling_.segment(group_, tile.index);
      const PanelIo io(box.panel, steps_.computeType(), nullptr);
      Lines lines = steps_.linesOf(box, box.panel, shared_, layout_);
      lines.partialSums = tile.workspace + layout_.partialSums;
      for (int i = 0; i < steps_.inputCount(); ++i) lines.inputs[i] = loadInput(io, tile, i);
      lines.kept = held_ ? heldInput(tile.index, 0) : tile.workspace + layout_.buffers;
      step(tile, io, lines);
    };
    const auto source = [&](int input) {
      return isHeld(input) && !isFirstPass_ ? nullptr : steps_.ports()[input];
    };
    runTiles({
        .ports = AxisPorts{source(0), source(1), nullptr, nullptr, result},
        .inputs = kResultPort,
        .tiles = tiling_.segments(),
        .nanos = steps_.needs().shareable(nanosPerElement * group_.panel.size()),
        .workspaceBytes = layout_.bytes,
        .locate = [&](int tile,
                      int /*port*/) { return tiling_.elementsOf(tiling_.segment(group_, tile)); },
        .compute = compute,
    });
    isFirstPass_ = false;
  }

  // Holding spares the later passes a copy or a conversion, where there is one.
  bool isHeld(int input) const {
    const Tensor* tensor = steps_.ports()[input];
    if (!held_ || !tensor) return false;
    return !tensor->isResident() || tensor->dtype != steps_.computeType() ||
           tiling_.elementsOf(group_).rows != 1;
  }

  std::byte* heldInput(int segment, int input) const {
    return held_ + (((segment * steps_.inputCount()) + input) * heldBytes_);
  }

  const void* loadInput(const PanelIo& io, const Tile& tile, int input) const {
    if (!isHeld(input)) {
      return steps_.loadInput(io, tile, input,
                              tile.workspace + layout_.buffers + (input * layout_.bufferBytes));
    }
    std::byte* held = heldInput(tile.index, input);
    if (isFirstPass_) io.pack(steps_.ports()[input]->dtype, tile.windows[input], held);
    return held;
  }

  const AxisSteps& steps_;
  const LinePasses& passes_;
  const AxisTiling& tiling_;
  AxisWorkspace layout_;

  std::byte* shared_ = nullptr;  // the group's statistics and per-line inputs
  std::byte* folded_ = nullptr;  // each segment's share of a fold
  std::byte* held_ = nullptr;    // each segment's inputs, if they fit
  ptrdiff_t foldedBytes_ = 0;
  ptrdiff_t heldBytes_ = 0;

  Box group_{};
  bool isFirstPass_ = true;
};

}  // namespace

Status runBySegments(const AxisSteps& steps, const AxisTiling& tiling) {
  return SegmentRunner(steps, tiling).run();
}

}  // namespace lanewise
