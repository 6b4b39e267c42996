#pragma once

#include <cstddef>
#include <cstdint>

#include "lanewise/status.h"

namespace lanewise {

// Temporary memory for the calling thread, released with this object. Scratches must nest.
//
// It comes from an arena that is set aside at start-up, so ordinary calls neither allocate nor
// fail when resident tensors fill the heap. What does not fit comes from the heap.
class Scratch {
 public:
  static constexpr size_t kArenaBytes = size_t{8} << 20;

  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  // Releases the memory of Scratches that an interruption left undestroyed.
  static void releaseAll();

  // Points `memory` at `count` uninitialised elements, aligned to a cache line.
  template <class T>
  Status take(int64_t count, T*& memory) {
    const int64_t bytes = count * static_cast<int64_t>(sizeof(T));
    memory = static_cast<T*>(takeBytes(bytes));
    return memory ? Status::kOk : outOfMemory(bytes);
  }

 private:
  static void* takeBytes(int64_t bytes);
  static Status outOfMemory(int64_t bytes);

  size_t arenaMark_;
  const void* heapMark_;
};

}  // namespace lanewise
