#include "ops/tokens/top_k.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/axis/axis.h"
#include "engine/operands.h"
#include "engine/rows.h"
#include "lanewise/tokens.h"
#include "ops/tokens/keys.h"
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

template <class Key>
int firstByRank(const Key* keys, int count) {
  int best = 0;
  Key largest = keys[0];
  HWY_UNROLL(1)
  for (int i = 1; i < count; ++i) {
    best = keys[i] > largest ? i : best;
    largest = std::max(largest, keys[i]);
  }
  return best;
}

template <class Key>
void selectInShortRows(const TopK& top, const Rows& rows, int32_t* indices) {
  constexpr int kKeysAtOnce = 1024;
  std::array<Key, kKeysAtOnce + kLanes<Key>> keys;
  const int length = top.length;
  const int rowsAtOnce = kKeysAtOnce / length;
  for (int first = 0; first < rows.count; first += rowsAtOnce) {
    const int count = std::min(rowsAtOnce, rows.count - first) * length;
    toKeys(top.dtype, rows.elements.read(first * length, count), count, keys.data());
    for (int start = 0; start < count; start += length) {
      if (top.k == 1) {
        *indices++ = firstByRank(&keys[start], length);
        continue;
      }
      std::array<int32_t, kLongestShortRow> order;
      rankInPairs(&keys[start], length, order.data());
      HWY_UNROLL(1)
      for (int rank = 0; rank < top.k; ++rank) *indices++ = order[rank];
    }
  }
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
    auto* to = reinterpret_cast<Word*>(values);
    for (int row = 0; row < rows; ++row) {
      HWY_UNROLL(1)
      for (int rank = 0; rank < k; ++rank) {
        *to++ = *reinterpret_cast<const Word*>(
            elements.read((row * rowStride) + (*indices++ * indexStride), 1));
      }
    }
  });
}

void argMaxOfColumns(DType dtype, const Columns& columns) {
  auto* indices = reinterpret_cast<int32_t*>(columns.results[1]);
  withKeyOf(dtype, [&]<class Key>() { findColumnMaxima<Key>(dtype, columns, indices); });
  Row elements(dtype, columns.elements, ((columns.length - 1) * columns.stride) + columns.count);
  copyChosen(elements, columns.count, 1, columns.stride, 1, indices, columns.results[0]);
}

}  // namespace

int64_t TopK::workspaceBytes() const {
  WorkspaceLayout layout;
  if (length > kLongestShortRow)
    withKeyOf(dtype, [&]<class Key>() { Workspace<Key>(layout, *this); });
  return layout.bytes();
}

double TopK::nanosPerRow() const {
  return length <= kLongestShortRow ? 2.0 * length
                                    : 50 + (maximaNanos(dtype) * length) + (30.0 * k);
}

HWY_NOINLINE void TopK::select(const Rows& rows, int32_t* indices, std::byte* values) const {
  withKeyOf(dtype, [&]<class Key>() {
    if (length <= kLongestShortRow) return selectInShortRows<Key>(*this, rows, indices);
    selectInLongRows<Key>(*this, rows, indices);
  });
  copyChosen(rows.elements, rows.count, length, 1, k, indices, values);
}

Status openTopK(const Tensor& x, int k, int& axis, DType valueType, Tensor& values,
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
  const auto argMax = [&](const Columns& columns) { argMaxOfColumns(x.dtype, columns); };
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
