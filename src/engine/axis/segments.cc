#include "engine/axis/segments.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/arithmetic.h"
#include "base/scratch.h"
#include "engine/staging.h"
#include "simd/repeat.h"

namespace lanewise {
namespace {

// A group up to this size is *held*: kept in the module from pass to pass, in the compute type. A
// larger one is read again for each pass.
constexpr int64_t kLargestHeldBytes = Scratch::kArenaBytes / 8 * 7;

// What outlives a pass. Each group uses it in turn.
struct SharedMemory {
  Status take(const AxisPlan& plan, Scratch& scratch) {
    const AxisTiling& tiling = plan.tiling();
    const Box largest = tiling.segment(tiling.group(0), 0);
    const int elementBytes = plan.needs().elementBytes;
    layout = plan.layOut(largest);
    // Whole cache lines, so that no two threads write to one.
    resultsBytes = roundUp(kMaxReductions * largest.extents.lines() * elementBytes, kCacheLine);
    heldBytes = roundUp((largest.extents.size() * elementBytes) + kRepeatSlack, kCacheLine);

    LANEWISE_TRY(scratch.take(layout.partialResults, values));
    LANEWISE_TRY(scratch.take(int64_t{tiling.segments()} * resultsBytes, results));
    const int64_t toHold = int64_t{tiling.segments()} * plan.inputCount() * heldBytes;
    return toHold <= kLargestHeldBytes ? scratch.take(toHold, held) : Status::kOk;
  }

  AxisWorkspace layout;
  std::byte* values = nullptr;   // the op's, and its per-line inputs
  std::byte* results = nullptr;  // of a reduction, for each segment
  std::byte* held = nullptr;     // the inputs of each segment, if they fit
  ptrdiff_t resultsBytes = 0;
  ptrdiff_t heldBytes = 0;
};

// Takes one group's segments through a pass. It knows the compute type only by its size.
class SegmentRunner {
 public:
  using Step = FunctionRef<void(const Tile&, const Box&, const Packer&)>;

  SegmentRunner(const AxisPlan& plan, const SharedMemory& memory, const Box& group)
      : plan_(plan), tiling_(plan.tiling()), memory_(memory), group_(group) {}

  void runPass(const Tensor* result, double nanosPerElement, Step step,
               FunctionRef<void(const Tile&)> commit = {}) {
    AxisPorts ports{};
    ports[kResultPort] = result;
    const double nanos = plan_.needs().shareableNanos(nanosPerElement, group_.extents.size());
    for (int input = 0; input < plan_.inputCount(); ++input) {
      if (isFirstPass_ && isHeldAsItIs(input)) {
        readIntoHeld(input);
      } else if (isFirstPass_ || !isHeld(input)) {
        ports[input] = plan_.ports()[input];
      }
    }
    const auto locate = [&](int tile, int /*port*/) {
      return tiling_.elementsOf(tiling_.segment(group_, tile));
    };
    const auto compute = [&](const Tile& tile) {
      const Box box = tiling_.segment(group_, tile.index);
      step(tile, box, Packer(box.extents, plan_.job().computeType, nullptr));
    };
    runTiles({.ports = ports,
              .inputs = kResultPort,
              .tiles = tiling_.segments(),
              .nanos = nanos,
              .workspaceBytes = memory_.layout.bytes,
              .locate = locate,
              .compute = compute,
              .commit = commit});
    isFirstPass_ = false;
  }

  // Runs a step on the group's share of the per-line ports from `first` to `end`.
  void runPerLine(int first, int end, FunctionRef<void(const Tile&)> step) const {
    AxisPorts ports{};
    for (int port = first; port < end; ++port) ports[port] = plan_.ports()[port];
    runTiles({.ports = ports,
              .inputs = kResultPort,
              .tiles = 1,
              .nanos = 0,
              .locate = [&](int /*tile*/, int /*port*/) { return tiling_.linesOf(group_); },
              .compute = step});
  }

  const void* loadInput(const Packer& packer, const Tile& tile, int input) const {
    if (!isHeld(input)) {
      return plan_.loadInput(packer, tile, input, memory_.layout.bufferIn(tile.workspace, input));
    }
    std::byte* held = heldInput(tile.index, input);
    if (isFirstPass_ && !isHeldAsItIs(input)) {
      packer.pack(plan_.ports()[input]->dtype, tile.windows[input], held);
    }
    return held;
  }

  std::byte* placeKept(const Tile& tile) const {
    return memory_.held ? heldInput(tile.index, 0) : memory_.layout.bufferIn(tile.workspace, 0);
  }

  // Whether an external result can be written over the held input 0, and copied out from there.
  bool canWriteOverHeld() const {
    const Tensor& result = *plan_.job().result;
    const int first = tiling_.elementsOf(group_).first;
    return isHeldAsItIs(0) && !result.isResident() && isInPanelForm(result) &&
           skewAt(result, first) == skewAt(*plan_.ports()[0], first);
  }

  void copyOutOfHeld(int segment) const {
    const Region region = tiling_.elementsOf(tiling_.segment(group_, segment));
    writeElements(heldInput(segment, 0), *plan_.job().result, region.first, region.count);
  }

 private:
  bool isInPanelForm(const Tensor& tensor) const {
    return tensor.dtype == plan_.job().computeType && tiling_.elementsOf(group_).rows == 1;
  }

  // Holding spares the later passes a copy or a conversion, where there is one.
  bool isHeld(int input) const {
    const Tensor* tensor = plan_.ports()[input];
    return memory_.held && tensor &&
           !(isInPlace(*tensor, tiling_.elementsOf(group_)) && isInPanelForm(*tensor));
  }

  // Such an input needs no staging: the host copies it straight to where it is held.
  bool isHeldAsItIs(int input) const {
    return isHeld(input) && isInPanelForm(*plan_.ports()[input]);
  }

  void readIntoHeld(int input) const {
    for (int segment = 0; segment < tiling_.segments(); ++segment) {
      const Region region = tiling_.elementsOf(tiling_.segment(group_, segment));
      readElements(*plan_.ports()[input], region.first, region.count, heldInput(segment, input));
    }
  }

  std::byte* heldInput(int segment, int input) const {
    std::byte* room = memory_.held + (((segment * plan_.inputCount()) + input) * memory_.heldBytes);
    if (!isHeldAsItIs(input)) return room;
    return stagedWindow(*plan_.ports()[input], tiling_.elementsOf(group_), room).data;
  }

  const AxisPlan& plan_;
  const AxisTiling& tiling_;
  const SharedMemory& memory_;
  const Box& group_;
  bool isFirstPass_ = true;
};

template <class T>
class SegmentedLines final : public Lines<T> {
 public:
  SegmentedLines(const AxisPlan& plan, const SharedMemory& memory, const Box& group)
      : Lines<T>(group.extents.lines(), group.extents.length, memory.held != nullptr,
                 memory.layout.valuesIn(memory.values)),
        plan_(plan),
        memory_(memory),
        group_(group),
        runner_(plan, memory, group) {
    runner_.runPerLine(kFirstPerLinePort, kResultPort, [&](const Tile& tile) {
      plan.loadPerLine(group, tile, memory.layout.valuesIn(memory.values));
    });
  }

  void reduce(Reduction reduction, const Results<T>& results, double nanos,
              const Lines<T>::Reducer& kernel) override {
    const int found = std::ranges::find(results, nullptr) - results.begin();
    const int lines = this->count();
    T* const bySegment = reinterpret_cast<T*>(memory_.results);
    const ptrdiff_t stride = memory_.resultsBytes / sizeof(T);
    runner_.runPass(nullptr, nanos, [&](const Tile& tile, const Box& box, const Packer& packer) {
      Results<T> own{};
      for (ptrdiff_t k = 0; k < found; ++k)
        own[k] = bySegment + (tile.index * stride) + (k * lines);
      kernel(loadPanel(tile, box, packer), own);
    });
    combineRows(reduction, bySegment, plan_.tiling().segments(), found * lines, stride);
    for (ptrdiff_t k = 0; k < found; ++k) std::copy_n(bySegment + (k * lines), lines, results[k]);
  }

  void write(double nanos, const Lines<T>::Writer& kernel) override {
    if (runner_.canWriteOverHeld()) return writeOverHeld(kernel);
    const auto step = [&](const Tile& tile, const Box& box, const Packer& packer) {
      const Panel<T> panel = loadPanel(tile, box, packer);
      std::byte* buffer = memory_.layout.bufferIn(tile.workspace, 0);
      T* result = static_cast<T*>(plan_.placeResult(packer, tile, buffer));
      kernel(panel, result);
      plan_.zeroSkipped(box, panel, result);
      plan_.storeResult(packer, result, tile);
    };
    runner_.runPass(plan_.job().result, nanos, step);
  }

  void writePerLine(T* values) override {
    runner_.runPerLine(kResultPort, kResultPort + 1,
                       [&](const Tile& tile) { plan_.storePerLine(group_, values, tile); });
  }

 private:
  // The caller then has only the copying to do, while the workers write. That is worth the threads
  // that the job as a whole is worth, however light this pass is.
  void writeOverHeld(const Lines<T>::Writer& kernel) {
    const auto step = [&](const Tile& tile, const Box& box, const Packer& packer) {
      const Panel<T> panel = loadPanel(tile, box, packer);
      kernel(panel, panel.kept);
      plan_.zeroSkipped(box, panel, panel.kept);
    };
    runner_.runPass(nullptr, plan_.needs().nanosPerElement, step,
                    [&](const Tile& tile) { runner_.copyOutOfHeld(tile.index); });
  }

  Panel<T> loadPanel(const Tile& tile, const Box& box, const Packer& packer) const {
    Panel<T> panel{
        .extents = box.extents,
        .lines = box.extents.lines(),
        .firstRow = box.row,
        .inputs = {},
        .kept = reinterpret_cast<T*>(runner_.placeKept(tile)),
        .partialResults = reinterpret_cast<T*>(tile.workspace + memory_.layout.partialResults)};
    for (int i = 0; i < plan_.inputCount(); ++i) {
      panel.inputs[i] = static_cast<const T*>(runner_.loadInput(packer, tile, i));
    }
    return panel;
  }

  const AxisPlan& plan_;
  const SharedMemory& memory_;
  const Box& group_;
  SegmentRunner runner_;
};

}  // namespace

template <class T>
Status runBySegments(const AxisPlan& plan, const LineOp<T>& op) {
  Scratch scratch;
  SharedMemory memory;
  LANEWISE_TRY(memory.take(plan, scratch));
  for (int index = 0; index < plan.tiling().groups(); ++index) {
    const Box group = plan.tiling().group(index);
    SegmentedLines<T> lines(plan, memory, group);
    op(lines);
  }
  return Status::kOk;
}

template Status runBySegments(const AxisPlan&, const LineOp<float>&);
template Status runBySegments(const AxisPlan&, const LineOp<double>&);

}  // namespace lanewise
