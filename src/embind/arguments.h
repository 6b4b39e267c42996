#pragma once

#include <emscripten/wire.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "lanewise/random.h"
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

// What the converter was given, in the order of js/bridge/wire.js.
enum class Form : int32_t {
  kAbsent,     // a result for the op to create
  kRequested,  // the same, in a given dtype
  kNumber,     // in the room, as a double
  kNumbers,    // a short, flat list of them
  kInRoom,     // a small array; a result is copied out after the call
  kInModule,   // a resident array
  kOutside,    // any other
  kLost,       // an array that was taken away after the wrapper had read it
};

// Where an array's dtype comes from, in the order of js/bridge/operand.js.
enum class Typing : int32_t { kDeclared, kKindOfArray, kPlainNumbers };

// The converter sets the fields up to `room`, the dtype and the dimensions, as far as the form has
// them. `openArgument` makes a Tensor of that.
struct TensorArgument : Tensor {
  // Up to here, one copy of the whole array costs less than copies on request.
  static constexpr int kRoomBytes = 8 << 10;
  // The rank of an array that came with no shape.
  static constexpr int kFlat = -1;

  Form form;
  Typing typing;
  JsArray given;
  double byteLength;
  uintptr_t address;  // `given.byteOffset`, wrapped to 32 bits
  int32_t hasStrides;
  double offset;  // the converter writes this and the strides as one array
  std::array<double, kMaxRank> strides;
  alignas(16) std::array<std::byte, kRoomBytes> room;

  JsArray created;
  View ownView;
  Tensor destination;  // of a detour: see call.h

  bool isArray() const { return form >= Form::kInRoom; }
};

// Checks an argument's shape and strides against its array, and finds its elements. A refusal's
// message goes on from the argument's name.
Status openArgument(TensorArgument& argument);

struct GivenSeed : Seed {
  bool isInt64;  // it has that dtype, or an integer beyond int32
};

// These read an open argument. A GivenSeed is left in its room, and a shape as its own.
Status readSeed(TensorArgument& argument);
Status readShape(TensorArgument& argument);

// The types that Embind knows. Each takes a typed array, the wrapper's Operand, which adds a
// shape and a dtype to one, or another of the forms above.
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
