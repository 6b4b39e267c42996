// The host of the C++ library, whose tensors are those of lanewise/lanewise.h.

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <new>
#include <vector>

#include "lanewise/host.h"

namespace lanewise::host {

// Only an empty tensor is not resident.
void copyIn(const Tensor& /*from*/, int64_t /*first*/, [[maybe_unused]] int count, void* /*to*/) {
  assert(count == 0);
}

void copyOut(const void* /*from*/, const Tensor& /*to*/, int /*first*/,
             [[maybe_unused]] int count) {
  assert(count == 0);
}

void gatherIn(const Tensor& /*from*/, const Grid& /*grid*/, void* /*to*/) {
  assert(false && "a View needs its array");
}

bool create(Tensor& result) {
  assert(result.handle != 0 && "an absent result must be a Result");
  auto& bytes = *reinterpret_cast<std::vector<std::byte>*>(result.handle);
  try {
    bytes.resize(static_cast<size_t>(result.size()) * sizeOf(result.dtype));
  } catch (const std::bad_alloc&) {
    return false;
  }
  result.data = bytes.data();
  return true;
}

}  // namespace lanewise::host
