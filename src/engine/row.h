#pragma once

#include <cstddef>

#include "base/function_ref.h"
#include "lanewise/tensor.h"

namespace lanewise {

// One row of a tensor, as contiguous elements of its dtype. If the host holds them, they are
// fetched when they are first asked for, so that a scan finds each part of them in the cache.
class Row {
 public:
  // A row is scanned in *parts* of this many elements, the last of which may be shorter.
  static constexpr int kPartLength = 16 << 10;

  using PartVisitor = FunctionRef<void(int first, int count)>;
  using ElementsVisitor = FunctionRef<void(const std::byte* elements, int first, int count)>;

  // A row in memory. If it `hasPool`, the calling thread is not inside a job, and may start one.
  Row(DType dtype, const void* elements, int length, bool hasPool = false)
      : dtype_(dtype),
        length_(length),
        hasPool_(hasPool),
        elements_(static_cast<const std::byte*>(elements)) {}

  // A row of an external tensor, for the calling thread. `buffer` has `bufferBytes` of room.
  Row(const Tensor& source, int first, int length, bool isKept, std::byte* buffer)
      : dtype_(source.dtype),
        length_(length),
        hasPool_(true),
        isKept_(isKept),
        source_(&source),
        sourceFirst_(first),
        buffer_(buffer) {}

  // A row that is not kept passes through a buffer of one part.
  static int64_t bufferBytes(DType dtype, int length, bool isKept);

  DType dtype() const { return dtype_; }
  int length() const { return length_; }
  bool hasPool() const { return hasPool_; }

  // All the elements, or null if they have not been fetched and kept.
  const std::byte* inMemory() const { return elements_; }

  // Visits each part, in any order and on any thread. The cost decides the number of threads.
  void forEachPart(double nanosPerElement, PartVisitor visit) const;

  // The same, with the part's elements.
  void scan(double nanosPerElement, ElementsVisitor visit);

  // Up to a part's worth of elements, or any number if the row is kept. They last until the next
  // read.
  const std::byte* read(int first, int count) {
    return elements_ ? elements_ + (static_cast<ptrdiff_t>(first) * sizeOf(dtype_))
                     : fetch(first, count);
  }

 private:
  const std::byte* fetch(int first, int count);
  std::byte* placeOf(int first) const;

  DType dtype_;
  int length_;
  bool hasPool_;
  bool isKept_ = true;
  const std::byte* elements_ = nullptr;  // set once all are in memory
  const Tensor* source_ = nullptr;
  int sourceFirst_ = 0;
  std::byte* buffer_ = nullptr;
};

}  // namespace lanewise
