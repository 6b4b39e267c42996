#include "engine/axis/plan.h"

#include <algorithm>
#include <cstddef>

#include "base/arithmetic.h"
#include "simd/convert.h"
#include "simd/repeat.h"
#include "simd/vector.h"

namespace lanewise {

LineValues AxisWorkspace::valuesIn(std::byte* workspace) const {
  LineValues values{workspace, valuesBytes, {}};
  for (int i = 0; i < kMaxLineInputs; ++i) {
    values.inputs[i] = reinterpret_cast<double*>(workspace + perLine + (i * perLineBytes));
  }
  return values;
}

AxisPlan::AxisPlan(const AxisJob& job)
    : job_(job),
      ports_{job.inputs[0], job.inputs[1], job.perLine[0], job.perLine[1], job.result},
      needs_(readScalarsAndFindNeeds()),
      tiling_(job.inputs[0]->shape, job.axis, needs_) {}

AxisTiling::Needs AxisPlan::readScalarsAndFindNeeds() {
  bool isCopied = false;
  for (int port = 0; port <= kResultPort; ++port) {
    const Tensor* tensor = ports_[port];
    if (!tensor) continue;
    const bool isScalar = port > 0 && port < kResultPort && tensor->size() == 1;
    if (isScalar) {
      scalars_[port] = readScalar<double>(*tensor);
      ports_[port] = nullptr;
    }
    if (isPerLine(port)) continue;
    isCopied |= isScalar || !tensor->isResident() || tensor->dtype != job_.computeType;
  }
  return {sizeOf(job_.computeType), isCopied, job_.nanosPerElement, !job_.inputs[0]->isReachable()};
}

AxisWorkspace AxisPlan::layOut(const Box& largest) const {
  const Extents& extents = largest.extents;
  const auto bytesFor = [](int count, int elementBytes) {
    return roundUp((count * elementBytes) + kRepeatSlack, kCacheLine);
  };
  const int lines = extents.lines() + (extents.isShort ? kLanes<float> : 0);
  const bool packs = needs_.isCopied || extents.isShort || tiling_.segments() > 1 ||
                     tiling_.elementsOf(largest).rows != 1;
  const int buffers = packs ? inputCount() : static_cast<int>(!keepsInResult());

  AxisWorkspace layout;
  layout.valuesBytes = bytesFor(lines, needs_.elementBytes);
  layout.perLine = kMaxValuesPerLine * layout.valuesBytes;
  layout.perLineBytes = job_.perLine[0] ? bytesFor(lines, sizeof(double)) : 0;
  layout.partialResults = layout.perLine + (kMaxLineInputs * layout.perLineBytes);
  layout.buffers = layout.partialResults + bytesFor(partialResultsOf(extents), needs_.elementBytes);
  layout.bufferBytes = bytesFor(lines * extents.length, needs_.elementBytes);
  layout.spare = layout.buffers + (buffers * layout.bufferBytes);
  layout.bytes = layout.spare + (extents.isShort ? layout.bufferBytes : 0);
  return layout;
}

const void* AxisPlan::loadInput(const Packer& packer, const Tile& tile, int input,
                                std::byte* buffer) const {
  const Window& window = tile.windows[input];
  if (!ports_[input]) {
    packer.fill(scalars_[input], buffer);
  } else if (packer.isDirect(ports_[input]->dtype, window)) {
    return window.data;
  } else {
    packer.pack(ports_[input]->dtype, window, buffer);
  }
  return buffer;
}

void AxisPlan::loadPerLine(const Box& box, const Tile& tile, const LineValues& values) const {
  const int lines = box.extents.lines();
  for (int i = 0; i < kMaxLineInputs && job_.perLine[i]; ++i) {
    const int port = kFirstPerLinePort + i;
    if (const Tensor* tensor = ports_[port]) {
      convert(tensor->dtype, tile.windows[port].data, DType::kFloat64, values.inputs[i], lines);
    } else {
      std::fill_n(values.inputs[i], lines, scalars_[port]);
    }
  }
}

void* AxisPlan::placeResult(const Packer& packer, const Tile& tile, std::byte* buffer) const {
  const Window& window = tile.windows[kResultPort];
  return packer.isDirect(job_.result->dtype, window) ? window.data : buffer;
}

template <class T>
void AxisPlan::zeroSkipped(const Box& box, const Panel<T>& panel, T* result) const {
  const int firstLine = tiling_.linesOf(box).first;
  for (int line = 0; job_.skipped && line < panel.lines; ++line) {
    if (!job_.skipped->has(firstLine + line)) continue;
    T* elements = result + panel.indexOf(line, panel.firstRow);
    for (ptrdiff_t row = 0; row < panel.extents.length; ++row) {
      elements[row * panel.extents.columns] = 0;
    }
  }
}

void AxisPlan::storeResult(const Packer& packer, const void* result, const Tile& tile) const {
  const Window& window = tile.windows[kResultPort];
  const auto* bytes = static_cast<const std::byte*>(result);
  if (bytes != window.data) packer.unpack(bytes, job_.result->dtype, window);
}

template <class T>
void AxisPlan::storePerLine(const Box& box, T* values, const Tile& tile) const {
  const Region lines = tiling_.linesOf(box);
  for (int line = 0; job_.skipped && line < lines.count; ++line) {
    if (job_.skipped->has(lines.first + line)) values[line] = 0;
  }
  convert(kDTypeOf<T>, values, job_.result->dtype, tile.windows[kResultPort].data, lines.count);
}

template void AxisPlan::zeroSkipped(const Box&, const Panel<float>&, float*) const;
template void AxisPlan::zeroSkipped(const Box&, const Panel<double>&, double*) const;
template void AxisPlan::storePerLine(const Box&, float*, const Tile&) const;
template void AxisPlan::storePerLine(const Box&, double*, const Tile&) const;

}  // namespace lanewise
