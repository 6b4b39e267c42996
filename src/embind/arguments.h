#pragma once

#include <emscripten/wire.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "lanewise/status.h"
#include "lanewise/tensor.h"

// Arguments that are arrays. They cross Embind as strings do: a converter, js/bridge/wire.js,
// writes each into the module's memory and passes its address. Reading an array's properties
// through `val`, or even one call back to JavaScript for each, would cost more than a small op.
namespace lanewise::embind {

// A typed array that stays in JavaScript. An external Tensor's `handle` points to one of these.
struct JsArray {
  intptr_t operand;  // Embind's handle, or 0
  double byteOffset;
};

// In the order of js/bridge/wire.js.
enum class Place : int32_t { kRoom, kModule, kOutside };

// The converter sets these fields, the dtype, the origin and the dimensions. `openArgument` makes a
// Tensor of them.
struct TensorArgument : Tensor {
  static constexpr int kRoomBytes = 1024;
  // The rank of an array that came with no shape.
  static constexpr int kFlat = -1;

  JsArray given;
  JsArray created;
  double byteLength;
  Place place;
  int32_t isBare;  // nothing but its kind of array tells its dtype
  int32_t hasStrides;
  double offset;
  std::array<double, kMaxRank> strides;

  // The elements of a small tensor, for the call.
  alignas(16) std::array<std::byte, kRoomBytes> room;
  View ownView;
  Tensor destination;  // of a detour: see call.h
};

// Checks an argument's shape and strides against its array, and finds its elements.
Status openArgument(TensorArgument& argument);

// The refusal of a shape with too many elements.
Status refuseSize(const Shape& shape);

// `openArgument` for a seed, whose two integers it leaves in the room.
Status openSeed(TensorArgument& argument);

// The types that Embind knows. Each takes a typed array, or the wrapper's Operand, which adds a
// shape and a dtype to one.
struct Input {
  TensorArgument& tensor;
};
struct Result {
  TensorArgument& tensor;
};

template <class T>
concept IsArray = std::is_same_v<T, Input> || std::is_same_v<T, Result>;

}  // namespace lanewise::embind

template <lanewise::embind::IsArray T>
struct emscripten::internal::BindingType<T> {
  using WireType = lanewise::embind::TensorArgument*;
  static T fromWireType(WireType argument) { return {*argument}; }
};
