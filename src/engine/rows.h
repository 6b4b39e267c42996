#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/arithmetic.h"
#include "base/function_ref.h"
#include "engine/row.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"

// Runs a kernel that takes a row and gives a few typed results. A *row* is the elements along one
// axis of a tensor, which may have any dtype and location. Rows are numbered in row-major order of
// the other axes.
namespace lanewise {

inline constexpr int kMaxRowResults = 2;

// Consecutive rows, each of them contiguous.
struct Rows {
  int first;
  int count;
  // All their elements, as if they were one row.
  Row& elements;
  int length;
  // Room for `count` rows of each result.
  std::array<std::byte*, kMaxRowResults> results;
  std::byte* workspace;  // aligned to a cache line

  // Calls visit(elements, index) on each row, or on so many at a time. The index counts from
  // `first`.
  void forEach(FunctionRef<void(Row&, int)> visit, int rowsAtOnce = 1) const;
};

// Rows that lie side by side, as the columns of a matrix. Strides count elements.
struct Columns {
  int count;
  int length;
  const std::byte* elements;
  int stride;
  // For each result, one element a column.
  std::array<std::byte*, kMaxRowResults> results;
};

struct RowJob {
  const Tensor& input;
  int axis;  // not negative
  // Open already, with the input's shape but for the length of `axis`. The second may be null.
  std::array<const Tensor*, kMaxRowResults> results;
  // About how long one thread takes over a row. It decides the number of threads, and nothing else.
  double nanosPerRow;
  int64_t workspaceBytes;
  // If not set, a long external row is never held whole, and each read of it is a copy.
  bool keepsRows;
  // Runs on any thread, in any order.
  FunctionRef<void(const Rows&)> compute;
  // If set, takes the place of `compute` where that saves transposing. For results of length 1.
  FunctionRef<void(const Columns&)> computeColumns = {};
};

// The input is not empty. Fails only for want of memory, before it writes anything.
Status runRows(const RowJob& job);

// Hands out the arrays of a workspace, each aligned to a cache line. Without memory, it measures.
class WorkspaceLayout {
 public:
  explicit WorkspaceLayout(std::byte* memory = nullptr) : memory_(memory) {}

  template <class T>
  T* take(int64_t count) {
    T* array = memory_ ? reinterpret_cast<T*>(memory_ + bytes_) : nullptr;
    bytes_ += ((count * static_cast<int64_t>(sizeof(T))) + kCacheLine - 1) & -kCacheLine;
    return array;
  }

  int64_t bytes() const { return bytes_; }

 private:
  std::byte* memory_;
  int64_t bytes_ = 0;
};

// Calls `body<Word>()` with the unsigned integer that is as wide as the real `dtype`.
template <class Body>
void withWordOf(DType dtype, const Body& body) {
  switch (sizeOf(dtype)) {
    case 1:
      return body.template operator()<uint8_t>();
    case 2:
      return body.template operator()<uint16_t>();
    case 4:
      return body.template operator()<uint32_t>();
    default:
      return body.template operator()<uint64_t>();
  }
}

}  // namespace lanewise
