#pragma once

#include <cstddef>

// Memory for resident tensors and large scratch, aligned to a cache line. For the calling thread.
namespace lanewise::heap {

// Null if there is no room. `bytes` is at most about 2 GiB.
void* allocate(size_t bytes);
void release(void* memory);

}  // namespace lanewise::heap
