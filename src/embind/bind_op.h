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

template <class Argument, class Visit>
void forEachTensor(Argument& argument, const Visit& visit) {
  if constexpr (std::is_base_of_v<TensorArgument, Argument>) {
    visit(argument);
  } else if constexpr (requires { argument.tensors; }) {
    for (auto& tensor : argument.tensors) visit(tensor);
  }
}

// What sets one call's speed apart from another's, for threads/budget.h.
struct Workload {
  template <class Argument>
  void add(Argument& argument) {
    if constexpr (std::is_same_v<Argument, ShapeArgument>) size += argument.size;
    forEachTensor(argument, [&](const Tensor& tensor) { addTensor(tensor); });
  }

  [[gnu::noinline]] void addTensor(const Tensor& tensor) {
    kind = mixKind(kind, (static_cast<int>(tensor.dtype) * 8) +
                             (static_cast<int>(tensor.origin) * 2) + int{tensor.isResident()});
    size += tensor.size();
  }

  uint32_t kind;
  double size = 0;
};

template <auto kOp, class... Arguments>
void callOp(Arguments&... arguments) {
  Workload workload{static_cast<uint32_t>(reinterpret_cast<uintptr_t>(kOp))};
  (workload.add(arguments), ...);
  beginCall(workload.kind, workload.size);
  const Status status = kOp(arguments...);
  endCall();
  if (status != Status::kOk) return refuse(status);
  (forEachTensor(arguments,
                 [](auto& tensor) {
                   if constexpr (!std::is_same_v<decltype(tensor), TensorOf<true>&>)
                     tensor.deliver();
                 }),
   ...);
}

template <auto kOp, class... Parameters>
void bindWith(const char* name, Status (* /*op*/)(Parameters...)) {
  emscripten::function(
      name, +[](typename Receiver<Parameters>::type... arguments) { callOp<kOp>(arguments...); });
}

// Binds a function that returns a Status.
template <auto kOp>
void bindOp(const char* name) {
  bindWith<kOp>(name, kOp);
}

}  // namespace lanewise::embind
