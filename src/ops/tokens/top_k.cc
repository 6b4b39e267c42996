#include "ops/tokens/top_k.h"

#include <cstddef>
#include <cstdint>

#include "base/plain_loop.h"
#include "engine/axis/axis.h"
#include "engine/operands.h"
#include "engine/rows.h"
#include "lanewise/tokens.h"
#include "ops/tokens/keys.h"
#include "ops/tokens/lanes.h"
#include "ops/tokens/maxima.h"
#include "ops/tokens/ranking.h"
#include "ops/tokens/selector.h"

namespace lanewise {
namespace {

template <class Key>
struct Workspace {
  Workspace(WorkspaceLayout& layout, const TopK& top)
      : selector(layout, top.length, top.k, top.k),
        spare{layout.take<Key>(top.k), layout.take<int32_t>(top.k), 0} {}

  Selector<Key> selector;
  Candidates<Key> spare;
};

// Whether that is faster than a Selector, which has a fixed cost for each row and for each pick.
bool suitsLanes(const TopK& top) {
  return top.length <= kLongestRowInLane && top.length * (top.k + 1) <= 200 + (60 * top.k);
}

template <class Key>
void selectInLongRows(const TopK& top, const Rows& rows, int32_t* indices) {
  WorkspaceLayout layout(rows.workspace);
  Workspace<Key> workspace(layout, top);
  rows.forEach([&](Row& row, int index) {
    workspace.selector.scan(row);
    sortByRank(workspace.selector.first(row, top.k), workspace.spare, indices + (index * top.k));
  });
}

// Copies the elements themselves, since a key has lost the sign of a zero and the bits of a NaN.
HWY_NOINLINE void copyChosen(Row& elements, int rows, int rowStride, int indexStride, int k,
                             const int32_t* indices, std::byte* values) {
  withWordOf(elements.dtype(), [&]<class Word>() {
    const auto* all = reinterpret_cast<const Word*>(elements.inMemory());
    LANEWISE_PLAIN_LOOP
    for (int rank = 0; rank < k; ++rank) {
      LANEWISE_PLAIN_LOOP
      for (int row = 0, i = rank; row < rows; ++row, i += k) {
        const int place = (row * rowStride) + (indices[i] * indexStride);
        reinterpret_cast<Word*>(values)[i] =
            all ? all[place] : *reinterpret_cast<const Word*>(elements.read(place, 1));
      }
    }
  });
}

void selectInColumns(DType dtype, const Columns& columns) {
  auto* indices = reinterpret_cast<int32_t*>(columns.results[1]);
  argMaxOfColumns(dtype, columns, indices);
  Row elements(dtype, columns.elements, ((columns.length - 1) * columns.stride) + columns.count);
  copyChosen(elements, columns.count, 1, columns.stride, 1, indices, columns.results[0]);
}

}  // namespace

HWY_NOINLINE int64_t TopK::workspaceBytes() const {
  WorkspaceLayout layout;
  if (!suitsLanes(*this)) withKeyOf(dtype, [&]<class Key>() { Workspace<Key>(layout, *this); });
  return layout.bytes();
}

double TopK::nanosPerRow() const {
  return suitsLanes(*this) ? 2 + (0.3 * length * k)
                           : 50 + (maximaNanos(dtype) * length) + (30.0 * k);
}

HWY_NOINLINE void TopK::select(const Rows& rows, int32_t* indices, std::byte* values) const {
  if (suitsLanes(*this)) {
    selectInLanes(rows.elements, length, k, indices);
  } else {
    withKeyOf(dtype, [&]<class Key>() { selectInLongRows<Key>(*this, rows, indices); });
  }
  copyChosen(rows.elements, rows.count, length, 1, k, indices, values);
}

HWY_NOINLINE Status openTopK(const Tensor& x, int k, int& axis, DType valueType, Tensor& values,
                             Tensor& indices) {
  LANEWISE_TRY(resolveAxis(x.shape, axis));
  Shape shape = x.shape;
  if (k < 0 || k > shape.extents[axis]) {
    return rangeError("k must be from 0 to ", shape.extents[axis], ", the length of axis ", axis,
                      " of shape ", shape, ", not ", k);
  }
  shape.size = k == 0 ? 0 : shape.size / shape.extents[axis] * k;
  shape.extents[axis] = k;
  LANEWISE_TRY(openResult(valueType, shape, values));
  return openResult(DType::kInt32, shape, indices);
}

Status topK(const Tensor& x, int k, int axis, Tensor& values, Tensor& indices) {
  DType promoted{};
  LANEWISE_TRY(promotedRealType({&x}, promoted));
  LANEWISE_TRY(openTopK(x, k, axis, x.dtype, values, indices));
  if (indices.size() == 0) return Status::kOk;

  const TopK top{x.dtype, x.shape.extents[axis], k};
  const auto argMax = [&](const Columns& columns) { selectInColumns(x.dtype, columns); };
  return runRows({
      .input = x,
      .axis = axis,
      .results = {&values, &indices},
      .nanosPerRow = top.nanosPerRow(),
      .workspaceBytes = top.workspaceBytes(),
      .keepsRows = readsMuchAgain(top.length, k),
      .compute =
          [&](const Rows& rows) {
            top.select(rows, reinterpret_cast<int32_t*>(rows.results[1]), rows.results[0]);
          },
      .computeColumns = k == 1 ? argMax : decltype(RowJob::computeColumns)(),
  });
}

}  // namespace lanewise
