#pragma once

#include <emscripten/wire.h>

#include <array>
#include <cstddef>
#include <type_traits>

#include "lanewise/random.h"
#include "lanewise/tensor.h"

// Arguments that are arrays. They cross Embind as strings do: a converter, js/bridge/wire.js,
// writes each into the module's memory and passes its address. Reading an array's properties
// through `val`, or even one call back to JavaScript for each, would cost more than a small op.
namespace lanewise::embind {

// A small tensor is resident in `room` for the call. A large external one's `handle` is Embind's.
struct TensorArgument : Tensor {
  static constexpr int kRoomBytes = 1024;

  alignas(16) std::array<std::byte, kRoomBytes> room;
};

// The types that Embind knows. Each takes a typed array, or the wrapper's Operand, which adds a
// shape and a dtype to one.
struct Input {
  const TensorArgument& tensor;
};
struct Result {
  TensorArgument& tensor;
};

// An op's parameter of type T, as it crosses Embind. Numbers cross as they are.
template <class T>
struct Parameter {
  using Crossing = T;
  static T from(T number) { return number; }
};

template <>
struct Parameter<const Tensor&> {
  using Crossing = Input;
  static const Tensor& from(Input input) { return input.tensor; }
};

template <>
struct Parameter<Tensor&> {
  using Crossing = Result;
  static Tensor& from(Result result) { return result.tensor; }
};

// As in TensorFlow, a shape and a seed are small tensors. The wrapper has checked them.
template <>
struct Parameter<const Shape&> {
  using Crossing = Input;
  static Shape from(Input dims);
};

template <>
struct Parameter<const Seed&> {
  using Crossing = Input;
  static const Seed& from(Input seed) { return *reinterpret_cast<const Seed*>(seed.tensor.data); }
};

template <class T>
concept IsArray = std::is_same_v<T, Input> || std::is_same_v<T, Result>;

}  // namespace lanewise::embind

template <lanewise::embind::IsArray T>
struct emscripten::internal::BindingType<T> {
  using WireType = lanewise::embind::TensorArgument*;
  static T fromWireType(WireType argument) { return {*argument}; }
};
