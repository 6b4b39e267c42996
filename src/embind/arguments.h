#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <array>
#include <cstdint>
#include <type_traits>

#include "lanewise/random.h"
#include "lanewise/status.h"
#include "lanewise/tensor.h"
#include "threads/budget.h"

// Lets Embind call an op with its own C++ signature. Each array crosses as a handle, like a `val`,
// and is described in one call back to JavaScript: reading its properties through `val` would cost
// more than a small op. js/bridge/host.js is the other side.
namespace lanewise::embind {

using emscripten::EM_VAL;

// Owns a handle for the length of a call.
class Argument {
 public:
  explicit Argument(EM_VAL handle) : value_(emscripten::val::take_ownership(handle)) {}
  Argument(const Argument&) = delete;
  Argument& operator=(const Argument&) = delete;

 private:
  emscripten::val value_;
};

// From a typed array, or from the wrapper's Operand, which adds a shape and a dtype to one.
struct TensorArgument : Argument, Tensor {
  explicit TensorArgument(EM_VAL handle);

  double number;  // the element of a tensor that is a plain number
};

// From an array of dimensions that the wrapper has checked.
struct ShapeArgument : Argument, Shape {
  explicit ShapeArgument(EM_VAL handle);
};

// From an array of four 32-bit words, the least significant first.
struct SeedArgument : Argument, Seed {
  explicit SeedArgument(EM_VAL handle);
};

// From an array of four tensors.
struct TruncatedNormalArgument : Argument {
  explicit TruncatedNormalArgument(EM_VAL handle);

  template <class Parameter>
  operator TruncatedNormal<Parameter>() {  // NOLINT(google-explicit-constructor)
    return {tensors[0], tensors[1], tensors[2], tensors[3]};
  }

  std::array<TensorArgument, 4> tensors;
};

// The type that receives a parameter from JavaScript. Numbers need none of their own.
template <class Parameter>
struct Receiver : std::type_identity<Parameter> {};
template <>
struct Receiver<Tensor> : std::type_identity<TensorArgument> {};
template <>
struct Receiver<Shape> : std::type_identity<ShapeArgument> {};
template <>
struct Receiver<Seed> : std::type_identity<SeedArgument> {};
template <class Parameter>
struct Receiver<TruncatedNormal<Parameter>> : std::type_identity<TruncatedNormalArgument> {};

template <class Parameter>
using Received = Receiver<std::remove_cvref_t<Parameter>>::type;

// Hands a refusal to the wrapper, which throws it once the call has returned.
void report(Status status);

// What sets one call's speed apart from another's, for threads/budget.h.
struct Workload {
  void add(const Tensor& tensor) {
    kind = mixKind(kind, (static_cast<int>(tensor.dtype) * 8) +
                             (static_cast<int>(tensor.origin) * 2) + int{tensor.isResident()});
    size += tensor.size();
  }
  void add(const Shape& shape) { size += shape.size; }
  void add(const TruncatedNormalArgument& parameters) {
    for (const Tensor& tensor : parameters.tensors) add(tensor);
  }
  void add(const Seed& /*seed*/) {}
  void add(double /*number*/) {}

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
  report(status);
}

template <auto kOp, class... Parameters>
void bindWith(const char* name, Status (* /*op*/)(Parameters...)) {
  emscripten::function(name, +[](Received<Parameters>... arguments) { callOp<kOp>(arguments...); });
}

// Binds a function, or a lambda with `+` before it, that returns a Status.
template <auto kOp>
void bindOp(const char* name) {
  bindWith<kOp>(name, kOp);
}

template <class T>
concept IsArgument = std::is_base_of_v<Argument, T> && std::is_same_v<T, std::remove_cv_t<T>>;

}  // namespace lanewise::embind

namespace emscripten::internal {

template <lanewise::embind::IsArgument T>
struct TypeID<T> : TypeID<val> {};

template <lanewise::embind::IsArgument T>
struct BindingType<T> {
  using WireType = EM_VAL;
  static T fromWireType(EM_VAL handle) { return T(handle); }
};

}  // namespace emscripten::internal
