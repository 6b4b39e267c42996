#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "lanewise/dtype.h"

namespace lanewise {

inline constexpr int kMaxRank = 32;
inline constexpr int kMaxElements = INT32_MAX;

// Row-major dimensions. Only the first `rank` of them are set.
struct Shape {
  int rank = 0;
  int size = 1;  // their product
  std::array<int, kMaxRank> extents;

  std::span<const int> dims() const { return {extents.data(), static_cast<size_t>(rank)}; }

  // Copies only the dimensions that are set.
  void assign(const Shape& other);

  // Sets `size` from the dimensions. False if that would be more than kMaxElements.
  [[nodiscard]] bool countElements();

  bool operator==(const Shape& other) const { return std::ranges::equal(dims(), other.dims()); }
};

enum class Origin : int32_t {
  kTyped,
  kPlain,      // plain numbers, which take the type that the op computes in
  kAbsent,     // a result for the op to create; `dtype`, `data` and `shape` mean nothing yet
  kRequested,  // the same, but the caller has chosen its `dtype`
};

// Where the elements of an input that is not contiguous lie in a larger array.
struct View {
  struct Axis {
    int extent;
    int64_t step;
  };

  std::byte* array;                 // null if that is external
  int64_t offset;                   // of the first element. It and the steps count elements.
  int rank;                         // 2 or more
  std::array<Axis, kMaxRank> axes;  // innermost first
};

// Elements in row-major order, which it does not own. They are *resident* if `data` points to them,
// and otherwise *external*: held by the host, which copies ranges of them on request (host.h).
//
// An op's result is a Tensor too. The op checks a given one or creates an absent one, and sets its
// shape. An op's only result may be one of its inputs. Results overlap nothing otherwise.
struct Tensor {
  DType dtype = DType::kFloat32;
  Origin origin = Origin::kAbsent;
  std::byte* data = nullptr;
  intptr_t handle = 0;         // the host's name for external elements
  int skew = 0;                // their address modulo 8: copies are fastest between equal skews
  const View* view = nullptr;  // if set, `data` is not, and the two above are of its array
  Shape shape;

  int size() const { return shape.size; }
  bool isResident() const { return data != nullptr; }
  // Whether any thread can read it, and not just the one that called the op.
  bool isReachable() const { return data != nullptr || (view && view->array); }
  bool isAbsent() const { return origin >= Origin::kAbsent; }
};

}  // namespace lanewise
