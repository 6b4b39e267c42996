// Every call from C++ to JavaScript. js/bridge/host.js has the functions of the same names.

#include "lanewise/host.h"

#include <emscripten/em_js.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "embind/arguments.h"
#include "embind/bind_op.h"

using emscripten::EM_VAL;

// Those that use a handle for the last time release it too, which saves a call.
// clang-format off
EM_JS_DEPS(lanewise, "$Emval,_emval_decref");
EM_JS(int, jsDescribe, (EM_VAL handle, void* dtype, void* origin, void* data, int* skew, int* size, int* extents, void* room), {
  const rank = Module['host'].describe(Emval.toValue(handle), dtype, origin, data, skew, size, extents, room);
  if (rank < 0) __emval_decref(handle);
  return rank;
});
EM_JS(int, jsReadIntegers, (EM_VAL handle, void* to), {
  const integers = Emval.toValue(handle);
  __emval_decref(handle);
  return Module['host'].readIntegers(integers, to);
});
EM_JS(void, jsReadHandles, (EM_VAL handle, void* to), {
  const items = Emval.toValue(handle);
  __emval_decref(handle);
  Module['host'].readIntegers(items.map(Emval.toHandle), to);
});
EM_JS(void, jsCopyIn, (EM_VAL handle, int first, int count, void* to), {
  Module['host'].copyIn(Emval.toValue(handle), first, count, to);
});
EM_JS(void, jsCopyOut, (const void* from, EM_VAL handle, int first, int count), {
  Module['host'].copyOut(from, Emval.toValue(handle), first, count);
});
EM_JS(bool, jsCreate, (EM_VAL handle, int dtype, int size), {
  return Module['host'].create(Emval.toValue(handle), dtype, size);
});
EM_JS(void, jsDeliver, (EM_VAL handle, int dtype, int size, int rank, const int* extents, const void* room), {
  Module['host'].deliver(Emval.toValue(handle), dtype, size, rank, extents, room);
  __emval_decref(handle);
});
EM_JS(void, jsRefuse, (bool isTypeError, const char* message, int length), {
  Module['host'].refuse(isTypeError, message, length);
});
// clang-format on

namespace lanewise {
namespace {

// An op may work on a copy of its argument, but the handle is the original's address.
embind::TensorArgument& argumentOf(const Tensor& tensor) {
  return *reinterpret_cast<embind::TensorArgument*>(tensor.handle);
}

}  // namespace

void host::copyIn(const Tensor& from, int first, int count, void* to) {
  jsCopyIn(argumentOf(from).value, first, count, to);
}

void host::copyOut(const void* from, const Tensor& to, int first, int count) {
  jsCopyOut(from, argumentOf(to).value, first, count);
}

[[gnu::noinline]] bool host::open(Tensor& result) {
  embind::TensorArgument& argument = argumentOf(result);
  const bool isSmall = result.size() <= embind::TensorArgument::kRoomBytes / sizeOf(result.dtype);
  if (isSmall && !result.isResident()) result.data = argument.room.data();
  if (&result != &argument) static_cast<Tensor&>(argument) = result;
  argument.isOpen = true;
  return isSmall || !result.isAbsent() ||
         jsCreate(argument.value, static_cast<int>(result.dtype), result.size());
}

namespace embind {

// These are not inlined, since each binding would get several copies.
[[gnu::noinline]] TensorArgument::TensorArgument(EM_VAL handle, bool isInput) : value(handle) {
  this->handle = reinterpret_cast<intptr_t>(this);
  shape.rank = jsDescribe(handle, &dtype, &origin, static_cast<void*>(&data), &skew, &shape.size,
                          shape.extents.data(), isInput ? room.data() : nullptr);
  if (shape.rank >= 0) return;
  shape.rank = ~shape.rank;
  value = nullptr;
}

[[gnu::noinline]] TensorArgument::~TensorArgument() {
  if (value) emscripten::val::take_ownership(value);
}

[[gnu::noinline]] void TensorArgument::deliver() {
  if (!isOpen) return;
  jsDeliver(value, static_cast<int>(dtype), size(), shape.rank, shape.extents.data(),
            data == room.data() ? data : nullptr);
  value = nullptr;
}

ShapeArgument::ShapeArgument(EM_VAL handle) {
  rank = jsReadIntegers(handle, extents.data());
  static_cast<void>(countElements());
}

SeedArgument::SeedArgument(EM_VAL handle) { jsReadIntegers(handle, data()); }

std::array<EM_VAL, 4> itemsOf(EM_VAL handle) {
  std::array<EM_VAL, 4> items;
  jsReadHandles(handle, static_cast<void*>(items.data()));
  return items;
}

void refuse(Status status) {
  jsRefuse(status == Status::kTypeError, lastError().data(), static_cast<int>(lastError().size()));
}

}  // namespace embind
}  // namespace lanewise
