#pragma once

#include <emscripten/bind.h>

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "embind/arguments.h"
#include "embind/call.h"
#include "lanewise/random.h"
#include "lanewise/status.h"

// Lets Embind call an op with its own C++ signature.
namespace lanewise::embind {

// An op's parameter of type T, as it crosses Embind. Numbers cross as they are.
template <class T>
struct Parameter {
  using Crossing = T;
  static void addTo(Call& call, T /*number*/) { call.addNumber(); }
  static T from(T number) { return number; }
};

template <>
struct Parameter<const Tensor&> {
  using Crossing = Input;
  static void addTo(Call& call, Input input) { call.addInput(input.tensor); }
  static const Tensor& from(Input input) { return input.tensor; }
};

template <>
struct Parameter<Tensor&> {
  using Crossing = Result;
  static void addTo(Call& call, Result result) { call.addResult(result.tensor); }
  static Tensor& from(Result result) { return result.tensor; }
};

// As in TensorFlow, a shape and a seed are small tensors.
template <>
struct Parameter<const Shape&> {
  using Crossing = Input;
  static void addTo(Call& call, Input dims) { call.addShape(dims.tensor); }
  static const Shape& from(Input dims) { return dims.tensor.shape; }
};

template <std::derived_from<Seed> AnySeed>
struct Parameter<const AnySeed&> {
  using Crossing = Input;
  static void addTo(Call& call, Input seed) { call.addSeed(seed.tensor); }
  static const GivenSeed& from(Input seed) {
    return *reinterpret_cast<const GivenSeed*>(seed.tensor.room.data());
  }
};

template <auto kOp, class... Parameters>
void callOp(typename Parameter<Parameters>::Crossing... arguments) {
  Call call(reinterpret_cast<uintptr_t>(kOp), (int{std::is_same_v<Parameters, Tensor&>} + ...));
  (Parameter<Parameters>::addTo(call, arguments), ...);
  if (call.begin()) call.end(kOp(Parameter<Parameters>::from(arguments)...));
}

template <auto kOp, class... Parameters>
void bindWith(const char* name, Status (* /*op*/)(Parameters...)) {
  emscripten::function(name, callOp<kOp, Parameters...>);
}

// Binds a function that returns a Status.
template <auto kOp>
void bindOp(const char* name) {
  bindWith<kOp>(name, kOp);
}

}  // namespace lanewise::embind
