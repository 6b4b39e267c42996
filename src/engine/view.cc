#include "engine/view.h"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "base/plain_loop.h"
#include "lanewise/host.h"

namespace lanewise {
namespace {

// From this size on, copying a run at once beats a loop.
constexpr size_t kLongRunBytes = 256;

// As many of these elements as make a grid: whole rows of the two inner axes, or part of one.
host::Grid gridAt(const View& view, int first, int count) {
  const View::Axis inner = view.axes[0];
  const View::Axis outer = view.axes[1];
  const int length = std::min(count, inner.extent - (first % inner.extent));
  const int rowsLeft = outer.extent - (first / inner.extent % outer.extent);
  const int rows = length < inner.extent ? 1 : std::min(count / length, rowsLeft);
  return {placeOf(view, first), length, inner.step, rows, outer.step};
}

template <int kBytes>
void gatherRow(const std::byte* from, ptrdiff_t step, int count, std::byte* to) {
  LANEWISE_PLAIN_LOOP
  for (ptrdiff_t i = 0; i < count; ++i) std::memcpy(to + (i * kBytes), from + (i * step), kBytes);
}

// `step` is in bytes.
void gatherRow(int elementBytes, const std::byte* from, ptrdiff_t step, int count, std::byte* to) {
  switch (elementBytes) {
    case 1:
      return gatherRow<1>(from, step, count, to);
    case 2:
      return gatherRow<2>(from, step, count, to);
    case 4:
      return gatherRow<4>(from, step, count, to);
    case 8:
      return gatherRow<8>(from, step, count, to);
    default:
      return gatherRow<16>(from, step, count, to);
  }
}

void readGrid(const Tensor& from, const host::Grid& grid, std::byte* to) {
  const int elementBytes = sizeOf(from.dtype);
  const size_t rowBytes = static_cast<size_t>(grid.count) * elementBytes;
  const bool isLongRuns = grid.step == 1 && rowBytes >= kLongRunBytes;
  const std::byte* array = from.view->array;
  if (!array && !isLongRuns) return host::gatherIn(from, grid, to);

  for (int row = 0; row < grid.rows; ++row, to += rowBytes) {
    const int64_t first = grid.first + (row * grid.rowStep);
    if (!array) {
      host::copyIn(from, first, grid.count, to);
    } else if (isLongRuns) {
      std::memcpy(to, array + (first * elementBytes), rowBytes);
    } else {
      gatherRow(elementBytes, array + (first * elementBytes), grid.step * elementBytes, grid.count,
                to);
    }
  }
}

}  // namespace

void joinAxes(const Shape& shape, std::span<const int64_t> steps, View& view) {
  assert(shape.size > 0);
  view.axes[0] = view.axes[1] = {.extent = 1, .step = 1};
  int last = 0;
  for (int axis = shape.rank - 1; axis >= 0; --axis) {
    if (shape.extents[axis] == 1) continue;
    View::Axis& inner = view.axes[last];
    if (steps[axis] == inner.extent * inner.step) {
      inner.extent *= shape.extents[axis];
    } else {
      last += inner.extent > 1;
      view.axes[last] = {shape.extents[axis], steps[axis]};
    }
  }
  view.rank = std::max(last + 1, 2);
}

[[gnu::noinline]] int64_t placeOf(const View& view, int element) {
  int64_t place = view.offset;
  for (const auto [extent, step] : std::span(view.axes).first(view.rank)) {
    place += (element % extent) * step;
    element /= extent;
  }
  return place;
}

[[gnu::noinline]] void readView(const Tensor& from, int first, int count, std::byte* to) {
  for (const int end = first + count; first < end;) {
    const host::Grid grid = gridAt(*from.view, first, end - first);
    readGrid(from, grid, to);
    first += grid.rows * grid.count;
    to += static_cast<size_t>(grid.rows * grid.count) * sizeOf(from.dtype);
  }
}

}  // namespace lanewise
