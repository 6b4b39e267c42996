// Every call from C++ to JavaScript. js/bridge/host.js has the functions of the same names.

#include "lanewise/host.h"

#include <emscripten/em_js.h>

#include <cstddef>
#include <cstdint>

#include "embind/arguments.h"

// clang-format off
EM_JS_DEPS(lanewise, "$Emval");
EM_JS(int, jsDescribe, (int handle, void* dtype, void* origin, void* data, int* skew, double* number, int* size, int* extents), {
  return Module['host'].describe(Emval.toValue(handle), dtype, origin, data, skew, number, size, extents);
});
EM_JS(int, jsReadIntegers, (int handle, void* to), {
  return Module['host'].readIntegers(Emval.toValue(handle), to);
});
EM_JS(emscripten::EM_VAL, jsItem, (emscripten::EM_VAL array, int index), {
  return Emval.toHandle(Emval.toValue(array)[index]);
});
EM_JS(void, jsCopyIn, (int handle, int first, int count, void* to), {
  Module['host'].copyIn(Emval.toValue(handle), first, count, to);
});
EM_JS(void, jsCopyOut, (const void* from, int handle, int first, int count), {
  Module['host'].copyOut(from, Emval.toValue(handle), first, count);
});
EM_JS(int, jsOpen, (int handle, int dtype, int size, int rank, const int* extents), {
  return Module['host'].open(Emval.toValue(handle), dtype, size, rank, extents);
});
EM_JS(void, jsRefuse, (bool isTypeError, const char* message, int length), {
  Module['host'].refuse(isTypeError, message, length);
});
// clang-format on

namespace lanewise::host {

void copyIn(const Tensor& from, int first, int count, void* to) {
  jsCopyIn(from.handle, first, count, to);
}

void copyOut(const void* from, const Tensor& to, int first, int count) {
  jsCopyOut(from, to.handle, first, count);
}

bool open(Tensor& result) {
  return jsOpen(result.handle, static_cast<int>(result.dtype), result.size(), result.shape.rank,
                result.shape.extents.data()) != 0;
}

}  // namespace lanewise::host

namespace lanewise::embind {
namespace {

int numberOf(EM_VAL handle) { return static_cast<int>(reinterpret_cast<intptr_t>(handle)); }

}  // namespace

TensorArgument::TensorArgument(EM_VAL value) : Argument(value) {
  handle = numberOf(value);
  shape.rank = jsDescribe(handle, &dtype, &origin, static_cast<void*>(&data), &skew, &number,
                          &shape.size, shape.extents.data());
}

ShapeArgument::ShapeArgument(EM_VAL handle) : Argument(handle) {
  rank = jsReadIntegers(numberOf(handle), extents.data());
  static_cast<void>(countElements());
}

SeedArgument::SeedArgument(EM_VAL handle) : Argument(handle) {
  jsReadIntegers(numberOf(handle), data());
}

TruncatedNormalArgument::TruncatedNormalArgument(EM_VAL handle)
    : Argument(handle),
      tensors{TensorArgument(jsItem(handle, 0)), TensorArgument(jsItem(handle, 1)),
              TensorArgument(jsItem(handle, 2)), TensorArgument(jsItem(handle, 3))} {}

void report(Status status) {
  if (status == Status::kOk) return;
  jsRefuse(status == Status::kTypeError, lastError().data(), static_cast<int>(lastError().size()));
}

}  // namespace lanewise::embind
