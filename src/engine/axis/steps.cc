#include "engine/axis/steps.h"

#include <algorithm>
#include <cstddef>

#include "base/arithmetic.h"
#include "simd/convert.h"
#include "simd/repeat.h"
#include "simd/vector.h"

namespace lanewise {

AxisSteps::AxisSteps(const AxisJob& job)
    : job_(job),
      computeType_(lanewise::computeType(job.result.dtype)),
      ports_{job.inputs[0], job.inputs[1], job.perLine[0], job.perLine[1], &job.result},
      needs_{sizeOf(computeType_), false, job.passes.writeNanosPerElement,
             !job.inputs[0]->isResident()} {
  for (const FoldPass& pass : job.passes.folds) needs_.nanosPerElement += pass.nanosPerElement;
  for (int port = 0; port <= kResultPort; ++port) {
    const Tensor* tensor = ports_[port];
    if (!tensor) continue;
    const bool isScalar = port > 0 && port < kResultPort && tensor->size() == 1;
    if (isScalar) {
      scalars_[port] = readScalar<double>(*tensor);
      ports_[port] = nullptr;
    }
    if (isPerLine(port)) continue;
    needs_.isCopied |= isScalar || !tensor->isResident() || tensor->dtype != computeType_;
  }
}

AxisWorkspace AxisSteps::layOut(const AxisTiling& tiling, const Box& largest) const {
  const Panel& panel = largest.panel;
  const auto bytesFor = [](int count, int elementBytes) {
    return roundUp((count * elementBytes) + kRepeatSlack, kCacheLine);
  };
  const int lines = panel.lines() + (panel.isShort ? kLanes<float> : 0);
  const bool needsBuffers = needs_.isCopied || panel.isShort || tiling.segments() > 1 ||
                            tiling.elementsOf(largest).rows != 1;

  AxisWorkspace layout;
  layout.statisticBytes = bytesFor(lines, needs_.elementBytes);
  layout.perLine = kMaxStatistics * layout.statisticBytes;
  layout.perLineBytes = job_.perLine[0] ? bytesFor(lines, sizeof(double)) : 0;
  layout.partialSums = layout.perLine + (kMaxLineInputs * layout.perLineBytes);
  layout.buffers = layout.partialSums + bytesFor(partialSumsOf(panel), needs_.elementBytes);
  layout.bufferBytes = needsBuffers ? bytesFor(lines * panel.length, needs_.elementBytes) : 0;
  layout.spare = layout.buffers + (inputCount() * layout.bufferBytes);
  layout.bytes = layout.spare + (panel.isShort ? layout.bufferBytes : 0);
  return layout;
}

Lines AxisSteps::linesOf(const Box& box, const Panel& panel, std::byte* workspace,
                         const AxisWorkspace& layout) const {
  Lines lines;
  lines.panel = panel;
  lines.count = box.panel.lines();
  lines.firstRow = box.row;
  lines.length = job_.inputs[0]->shape.extents[job_.axis];
  lines.options = job_.options;
  lines.partialSums = workspace + layout.partialSums;
  for (int i = 0; i < kMaxStatistics; ++i)
    lines.statistics[i] = workspace + (i * layout.statisticBytes);
  for (int i = 0; i < kMaxLineInputs; ++i) {
    lines.perLine[i] =
        reinterpret_cast<double*>(workspace + layout.perLine + (i * layout.perLineBytes));
  }
  return lines;
}

void AxisSteps::loadPerLine(const Tile& tile, const Lines& lines) const {
  for (int i = 0; i < kMaxLineInputs && job_.perLine[i]; ++i) {
    const int port = kFirstPerLinePort + i;
    if (ports_[port]) {
      convert(ports_[port]->dtype, tile.windows[port].data, DType::kFloat64, lines.perLine[i],
              lines.count);
    } else {
      std::fill_n(lines.perLine[i], lines.count, scalars_[port]);
    }
  }
}

void AxisSteps::storePerLine(const Lines& lines, const Tile& tile) const {
  convert(computeType_, lines.statistics[0], job_.result.dtype, tile.windows[kResultPort].data,
          lines.count);
}

const void* AxisSteps::loadInput(const PanelIo& io, const Tile& tile, int input,
                                 std::byte* buffer) const {
  const Window& window = tile.windows[input];
  if (!ports_[input]) {
    io.fill(scalars_[input], buffer);
  } else if (io.isDirect(ports_[input]->dtype, window)) {
    return window.data;
  } else {
    io.pack(ports_[input]->dtype, window, buffer);
  }
  return buffer;
}

void* AxisSteps::placeResult(const PanelIo& io, const Tile& tile, std::byte* buffer) const {
  const Window& window = tile.windows[kResultPort];
  return io.isDirect(job_.result.dtype, window) ? window.data : buffer;
}

void AxisSteps::write(const PanelIo& io, const Lines& lines, const Tile& tile) const {
  job_.passes.write(lines);
  const Window& window = tile.windows[kResultPort];
  if (lines.result != window.data)
    io.unpack(static_cast<std::byte*>(lines.result), job_.result.dtype, window);
}

}  // namespace lanewise
