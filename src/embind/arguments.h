#pragma once

#include <emscripten/val.h>

#include <array>
#include <cstddef>
#include <type_traits>

#include "lanewise/random.h"
#include "lanewise/tensor.h"

// The C++ side of arguments that are arrays. Each crosses Embind as a handle, like a `val`, and is
// described in one call back to js/bridge/host.js: reading its properties through `val` would cost
// more than a small op.
namespace lanewise::embind {

using emscripten::EM_VAL;

// From a typed array, or from the wrapper's Operand, which adds a shape and a dtype to one.
//
// A small tensor is resident in `room` for the call, which spares it more calls to JavaScript.
struct TensorArgument : Tensor {
  static constexpr int kRoomBytes = 1024;

  TensorArgument(EM_VAL handle, bool isInput);
  TensorArgument(const TensorArgument&) = delete;
  TensorArgument& operator=(const TensorArgument&) = delete;
  ~TensorArgument();

  // Hands a result to JavaScript, once its op has succeeded.
  void deliver();

  EM_VAL value;  // null once JavaScript has let go of it
  bool isOpen = false;
  alignas(16) std::array<std::byte, kRoomBytes> room;
};

template <bool kIsInput>
struct TensorOf : TensorArgument {
  explicit TensorOf(EM_VAL handle) : TensorArgument(handle, kIsInput) {}
};

// From an array of dimensions that the wrapper has checked.
struct ShapeArgument : Shape {
  explicit ShapeArgument(EM_VAL handle);
};

// From an array of four 32-bit words, the least significant first.
struct SeedArgument : Seed {
  explicit SeedArgument(EM_VAL handle);
};

// Takes the handle of an array of four, and gives those of its items.
std::array<EM_VAL, 4> itemsOf(EM_VAL handle);

template <class Parameter>
struct TruncatedNormalArgument {
  using Item = TensorOf<std::is_const_v<Parameter>>;

  explicit TruncatedNormalArgument(EM_VAL handle) : TruncatedNormalArgument(itemsOf(handle)) {}
  explicit TruncatedNormalArgument(const std::array<EM_VAL, 4>& items)
      : tensors{Item(items[0]), Item(items[1]), Item(items[2]), Item(items[3])} {}

  operator TruncatedNormal<Parameter>() {  // NOLINT(google-explicit-constructor)
    return {tensors[0], tensors[1], tensors[2], tensors[3]};
  }

  std::array<Item, 4> tensors;
};

// The type that receives an op's parameter from JavaScript. Numbers need none of their own.
template <class Parameter>
struct Receiver : std::type_identity<Parameter> {};
template <>
struct Receiver<const Tensor&> : std::type_identity<TensorOf<true>> {};
template <>
struct Receiver<Tensor&> : std::type_identity<TensorOf<false>> {};
template <>
struct Receiver<const Shape&> : std::type_identity<ShapeArgument> {};
template <>
struct Receiver<const Seed&> : std::type_identity<SeedArgument> {};
template <class Parameter>
struct Receiver<const TruncatedNormal<Parameter>&>
    : std::type_identity<TruncatedNormalArgument<Parameter>> {};

template <class T>
concept IsArgument = std::is_class_v<T> && std::is_constructible_v<T, EM_VAL> &&
                     !std::is_base_of_v<emscripten::val, T> && !std::is_const_v<T>;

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
