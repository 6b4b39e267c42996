#pragma once

#include <emscripten/bind.h>

#include <cstdint>

#include "embind/arguments.h"
#include "lanewise/status.h"
#include "threads/budget.h"

// Lets Embind call an op with its own C++ signature.
namespace lanewise::embind {

// Hands a refusal to the wrapper, which throws it once the call has returned.
void refuse(Status status);

// What sets one call's speed apart from another's, for threads/budget.h.
struct Workload {
  [[gnu::noinline]] void add(const Tensor& tensor) {
    kind = mixKind(kind, (static_cast<int>(tensor.dtype) * 8) +
                             (static_cast<int>(tensor.origin) * 2) + int{tensor.isReachable()});
    size += tensor.size();
  }
  void add(const Shape& shape) { size += shape.size; }
  static void add(const auto& /*other*/) {}

  uint32_t kind;
  double size = 0;
};

template <auto kOp>
void callOp(auto&&... arguments) {
  Workload workload{static_cast<uint32_t>(reinterpret_cast<uintptr_t>(kOp))};
  (workload.add(arguments), ...);
  beginCall(workload.kind, workload.size);
  const Status status = kOp(arguments...);
  endCall();
  if (status != Status::kOk) refuse(status);
}

template <auto kOp, class... Parameters>
void bindWith(const char* name, Status (* /*op*/)(Parameters...)) {
  emscripten::function(
      name, +[](typename Parameter<Parameters>::Crossing... arguments) {
        callOp<kOp>(Parameter<Parameters>::from(arguments)...);
      });
}

// Binds a function that returns a Status.
template <auto kOp>
void bindOp(const char* name) {
  bindWith<kOp>(name, kOp);
}

}  // namespace lanewise::embind
