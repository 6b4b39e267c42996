// Every call from C++ to JavaScript. js/bridge/host.js has the functions of the same names.

#include "embind/host.h"

#include <emscripten/em_js.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "embind/arguments.h"
#include "engine/staging.h"
#include "lanewise/host.h"

// clang-format off
EM_JS_DEPS(lanewise, "$Emval");
EM_JS(void, jsCopyIn, (intptr_t array, double byteOffset, size_t bytes, void* to), {
  Module['host'].copyIn(Emval.toValue(array), byteOffset, bytes, to);
});
EM_JS(void, jsCopyOut, (intptr_t array, double byteOffset, size_t bytes, const void* from), {
  Module['host'].copyOut(Emval.toValue(array), byteOffset, bytes, from);
});
EM_JS(void, jsGatherIn, (intptr_t array, double first, int count, double step, int rows, double rowStep, void* to), {
  Module['host'].gatherIn(Emval.toValue(array), first, count, step, rows, rowStep, to);
});
EM_JS(intptr_t, jsCreate, (int dtype, int size), {
  try { return Emval.toHandle(Module['host'].create(dtype, size)); } catch { return 0; }
});
EM_JS(bool, jsIsOneBuffer, (intptr_t a, intptr_t b), {
  return Module['host'].isOneBuffer(Emval.toValue(a), Emval.toValue(b));
});
EM_JS(bool, jsIsSharedBuffer, (intptr_t array), {
  return Module['host'].isSharedBuffer(Emval.toValue(array));
});
EM_JS(void, jsRefuse, (bool isTypeError, const char* message, int length, int position), {
  Module['host'].refuse(isTypeError, message, length, position);
});
// clang-format on

namespace lanewise {
namespace {

using embind::JsArray;

// Where a tensor's element is, in the buffer of its array.
JsArray placeIn(const Tensor& tensor, int64_t element) {
  const auto [operand, byteOffset] = *reinterpret_cast<const JsArray*>(tensor.handle);
  return {operand, byteOffset + static_cast<double>(element * sizeOf(tensor.dtype))};
}

enum class Direction : bool { kIn, kOut };

// V8 copies shared memory byte by byte unless the two skews are equal. Staging sees to that but for
// some runs of a view and some results, and for those a second copy is cheaper.
[[gnu::noinline]] void copyRealigned(Direction direction, JsArray array, size_t bytes,
                                     std::byte* own) {
  constexpr size_t kPartBytes = 32 << 10;
  alignas(kSkewPeriod) std::array<std::byte, kPartBytes + kSkewPeriod> room;
  std::byte* part = room.data() + (static_cast<int64_t>(array.byteOffset) % kSkewPeriod);
  for (size_t done = 0; done < bytes; done += kPartBytes) {
    const size_t length = std::min(bytes - done, kPartBytes);
    if (direction == Direction::kIn) {
      jsCopyIn(array.operand, array.byteOffset + done, length, part);
      std::memcpy(own + done, part, length);
    } else {
      std::memcpy(part, own + done, length);
      jsCopyOut(array.operand, array.byteOffset + done, length, part);
    }
  }
}

[[gnu::noinline]] void copy(Direction direction, const Tensor& tensor, int64_t first, int count,
                            const void* own) {
  if (count == 0) return;
  const JsArray array = placeIn(tensor, first);
  const size_t bytes = static_cast<size_t>(count) * sizeOf(tensor.dtype);
  auto* address = static_cast<std::byte*>(const_cast<void*>(own));
  if ((static_cast<int64_t>(array.byteOffset) - reinterpret_cast<intptr_t>(own)) % kSkewPeriod !=
      0) {
    copyRealigned(direction, array, bytes, address);
  } else if (direction == Direction::kIn) {
    jsCopyIn(array.operand, array.byteOffset, bytes, address);
  } else {
    jsCopyOut(array.operand, array.byteOffset, bytes, address);
  }
}

}  // namespace

void host::copyIn(const Tensor& from, int64_t first, int count, void* to) {
  copy(Direction::kIn, from, first, count, to);
}

void host::copyOut(const void* from, const Tensor& to, int first, int count) {
  copy(Direction::kOut, to, first, count, from);
}

void host::gatherIn(const Tensor& from, const Grid& grid, void* to) {
  jsGatherIn(placeIn(from, 0).operand, static_cast<double>(grid.first), grid.count,
             static_cast<double>(grid.step), grid.rows, static_cast<double>(grid.rowStep), to);
}

bool host::create(Tensor& result) {
  auto& argument = static_cast<embind::TensorArgument&>(result);
  if (int64_t{result.size()} * sizeOf(result.dtype) > embind::TensorArgument::kRoomBytes) {
    return embind::createArray(argument);
  }
  result.data = argument.room.data();
  return true;
}

bool embind::createArray(TensorArgument& result) {
  result.data = nullptr;
  result.handle = reinterpret_cast<intptr_t>(&result.created);
  result.skew = 0;
  result.created.operand = jsCreate(static_cast<int>(result.dtype), result.size());
  return result.created.operand != 0;
}

bool embind::isOneBuffer(const JsArray& a, const JsArray& b) {
  return jsIsOneBuffer(a.operand, b.operand);
}

bool embind::isSharedBuffer(const JsArray& array) { return jsIsSharedBuffer(array.operand); }

void embind::refuse(Status status, int position) {
  jsRefuse(status == Status::kTypeError, lastError().data(), static_cast<int>(lastError().size()),
           position);
}

}  // namespace lanewise
