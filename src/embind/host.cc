// Every call from C++ to JavaScript. js/bridge/host.js has the functions of the same names.

#include "lanewise/host.h"

#include <emscripten/em_js.h>

#include <cstdint>

#include "embind/arguments.h"
#include "embind/bind_op.h"

// clang-format off
EM_JS_DEPS(lanewise, "$Emval");
EM_JS(void, jsCopyIn, (intptr_t handle, int first, int count, void* to), {
  Module['host'].copyIn(Emval.toValue(handle), first, count, to);
});
EM_JS(void, jsCopyOut, (intptr_t handle, int first, int count, const void* from), {
  Module['host'].copyOut(Emval.toValue(handle), first, count, from);
});
EM_JS(intptr_t, jsCreate, (int dtype, int size), {
  const result = Module['host'].create(dtype, size);
  return result ? Emval.toHandle(result) : 0;
});
EM_JS(void, jsRefuse, (bool isTypeError, const char* message, int length), {
  Module['host'].refuse(isTypeError, message, length);
});
// clang-format on

namespace lanewise {

void host::copyIn(const Tensor& from, int first, int count, void* to) {
  if (count > 0) jsCopyIn(from.handle, first, count, to);
}

void host::copyOut(const void* from, const Tensor& to, int first, int count) {
  if (count > 0) jsCopyOut(to.handle, first, count, from);
}

bool host::create(Tensor& result) {
  if (int64_t{result.size()} * sizeOf(result.dtype) <= embind::TensorArgument::kRoomBytes) {
    result.data = static_cast<embind::TensorArgument&>(result).room.data();
    return true;
  }
  result.handle = jsCreate(static_cast<int>(result.dtype), result.size());
  return result.handle != 0;
}

void embind::refuse(Status status) {
  jsRefuse(status == Status::kTypeError, lastError().data(), static_cast<int>(lastError().size()));
}

}  // namespace lanewise
