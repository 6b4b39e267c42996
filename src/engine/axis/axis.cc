#include "engine/axis/axis.h"

#include <cassert>
#include <cstddef>

#include "base/scratch.h"
#include "engine/axis/packer.h"
#include "engine/axis/plan.h"
#include "engine/axis/segments.h"
#include "engine/axis/tiling.h"
#include "engine/tiles.h"

namespace lanewise {
namespace {

// A group that is one tile. One thread takes it through every pass while it is in the cache.
template <class T>
class WholeLines final : public Lines<T> {
 public:
  WholeLines(const AxisPlan& plan, const Box& box, const AxisWorkspace& layout, const Tile& tile)
      : Lines<T>(box.extents.lines(), box.extents.length, true, layout.valuesIn(tile.workspace)),
        plan_(plan),
        box_(box),
        tile_(tile),
        packer_(box.extents, kDTypeOf<T>, tile.workspace + layout.spare),
        panel_{.extents = packer_.extents(),
               .lines = box.extents.lines(),
               .firstRow = 0,
               .inputs = {},
               .kept = nullptr,
               .partialResults = reinterpret_cast<T*>(tile.workspace + layout.partialResults)} {
    for (int i = 0; i < plan.inputCount(); ++i) {
      panel_.inputs[i] = static_cast<const T*>(
          plan.loadInput(packer_, tile, i, layout.bufferIn(tile.workspace, i)));
    }
    plan.loadPerLine(box, tile, layout.valuesIn(tile.workspace));
    if (plan.job().isReduction) return;
    std::byte* buffer = layout.bufferIn(tile.workspace, 0);
    result_ = static_cast<T*>(plan.placeResult(packer_, tile, buffer));
    panel_.kept = plan.keepsInResult() ? result_ : reinterpret_cast<T*>(buffer);
  }

  void reduce(Reduction /*reduction*/, const Results<T>& results, double /*nanos*/,
              const Lines<T>::Reducer& kernel) override {
    kernel(panel_, results);
  }

  void write(double /*nanos*/, const Lines<T>::Writer& kernel) override {
    assert(!plan_.job().isReduction);
    kernel(panel_, result_);
    plan_.zeroSkipped(box_, panel_, result_);
    plan_.storeResult(packer_, result_, tile_);
  }

  void writePerLine(T* values) override {
    assert(plan_.job().isReduction);
    plan_.storePerLine(box_, values, tile_);
  }

 private:
  const AxisPlan& plan_;
  const Box& box_;
  const Tile& tile_;
  Packer packer_;
  Panel<T> panel_;
  T* result_ = nullptr;
};

template <class T>
void runByGroups(const AxisPlan& plan, const LineOp<T>& op) {
  const AxisTiling& tiling = plan.tiling();
  const AxisWorkspace layout = plan.layOut(tiling.group(0));
  const auto locate = [&](int tile, int port) { return plan.locate(tiling.group(tile), port); };
  const auto compute = [&](const Tile& tile) {
    const Box box = tiling.group(tile.index);
    WholeLines<T> lines(plan, box, layout, tile);
    op(lines);
  };
  const bool isWholeTensor = tiling.groups() == 1 && !plan.job().skipped;
  runTiles({
      .ports = plan.ports(),
      .inputs = kResultPort,
      .tiles = tiling.groups(),
      .nanos = plan.needs().nanosPerElement * tiling.size(),
      .workspaceBytes = layout.bytes,
      .locate = isWholeTensor ? decltype(TileJob::locate)() : locate,
      .compute = compute,
      .mayOverwriteInput = !plan.job().isReduction,
  });
}

template <class T>
Status run(const AxisPlan& plan, const LineOp<T>& op) {
  if (plan.tiling().segments() > 1) return runBySegments<T>(plan, op);
  runByGroups<T>(plan, op);
  return Status::kOk;
}

}  // namespace

template <class T>
Status runAlongAxisIn(const AxisJob& job, const LineOp<T>& op) {
  assert(job.computeType == kDTypeOf<T>);
  assert(job.axis >= 0 && job.axis < job.inputs[0]->shape.rank);
  assert(job.isReduction ? !job.keeps : job.result->size() == job.inputs[0]->size());
  if (job.result->size() == 0) return Status::kOk;
  AxisPlan plan(job);
  if (!job.skipped) return run<T>(plan, op);

  Scratch scratch;
  LANEWISE_TRY(job.skipped->leaveOut(plan.tiling(), scratch));
  if (plan.tiling().groups() > 0) LANEWISE_TRY(run<T>(plan, op));
  job.skipped->writeLeftOut(plan.tiling(), *job.result);
  return Status::kOk;
}

template Status runAlongAxisIn(const AxisJob&, const LineOp<float>&);
template Status runAlongAxisIn(const AxisJob&, const LineOp<double>&);

Status resolveAxis(const Shape& shape, int& axis) {
  if (axis < -shape.rank || axis >= shape.rank) {
    return rangeError("axis ", axis, " is out of range for shape ", shape);
  }
  if (axis < 0) axis += shape.rank;
  return Status::kOk;
}

Status shapeOfLines(const Shape& shape, int axis, Shape& lines) {
  lines.rank = 0;
  for (int i = 0; i < shape.rank; ++i) {
    if (i != axis) lines.extents[lines.rank++] = shape.extents[i];
  }
  if (lines.countElements()) return Status::kOk;
  return rangeError("the result's shape ", lines, " has more than ", kMaxElements, " elements");
}

}  // namespace lanewise
