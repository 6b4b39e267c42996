#include "engine/axis/axis.h"

#include <cstddef>

#include "engine/axis/panel_io.h"
#include "engine/axis/steps.h"
#include "engine/axis/tiling.h"
#include "engine/tiles.h"

namespace lanewise {
namespace {

// Takes whole lines through every pass while they are in the cache.
void computeGroup(const AxisSteps& steps, const Box& box, const AxisWorkspace& layout,
                  const Tile& tile) {
  const LinePasses& passes = steps.passes();
  const PanelIo io(box.panel, steps.computeType(), tile.workspace + layout.spare);
  std::byte* buffers = tile.workspace + layout.buffers;
  Lines lines = steps.linesOf(box, io.panel(), tile.workspace, layout);
  for (int i = 0; i < steps.inputCount(); ++i) {
    lines.inputs[i] = steps.loadInput(io, tile, i, buffers + (i * layout.bufferBytes));
  }
  steps.loadPerLine(tile, lines);
  if (passes.write) lines.kept = lines.result = steps.placeResult(io, tile, buffers);

  for (const FoldPass& pass : passes.folds) {
    if (pass.kernel) pass.kernel(lines);
  }
  if (passes.settle) passes.settle(lines);
  if (passes.write) return steps.write(io, lines, tile);
  steps.storePerLine(lines, tile);
}

}  // namespace

Status runAlongAxis(const AxisJob& job) {
  if (job.result.size() == 0) return Status::kOk;
  const Shape& shape = job.inputs[0]->shape;
  const AxisSteps steps(job);
  const AxisTiling tiling(shape, job.axis, steps.needs());
  if (tiling.segments() > 1) return runBySegments(steps, tiling);

  const AxisWorkspace layout = steps.layOut(tiling, tiling.group(0));
  const auto locate = [&](int tile, int port) {
    return steps.locate(tiling, tiling.group(tile), port);
  };
  runTiles({
      .ports = steps.ports(),
      .inputs = kResultPort,
      .tiles = tiling.groups(),
      .nanos = steps.needs().nanosPerElement * shape.size,
      .workspaceBytes = layout.bytes,
      .locate = tiling.groups() > 1 ? locate : decltype(TileJob::locate)(),
      .compute =
          [&](const Tile& tile) { computeGroup(steps, tiling.group(tile.index), layout, tile); },
  });
  return Status::kOk;
}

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
