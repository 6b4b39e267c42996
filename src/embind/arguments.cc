#include "embind/arguments.h"

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "engine/tiles.h"

namespace lanewise::embind {
namespace {

// Those of the call in progress.
std::array<TensorArgument, kMaxPorts> arguments;

// Where the converter finds them, and the fields of each, in 32-bit words.
emscripten::val argumentLayout() {
  constexpr int kWord = sizeof(int32_t);
  const TensorArgument& first = arguments[0];
  const auto wordAt = [](const auto* address) {
    return reinterpret_cast<intptr_t>(address) / kWord;
  };
  const auto offsetOf = [&](const auto& field) { return wordAt(&field) - wordAt(&first); };

  emscripten::val layout = emscripten::val::object();
  for (const auto& [name, words] : std::to_array<std::pair<const char*, int>>({
           {"first", wordAt(&first)},
           {"stride", offsetOf(arguments[1])},
           {"dtype", offsetOf(first.dtype)},
           {"origin", offsetOf(first.origin)},
           {"data", offsetOf(first.data)},
           {"handle", offsetOf(first.handle)},
           {"skew", offsetOf(first.skew)},
           {"runLength", offsetOf(first.runs.length)},
           {"runStride", offsetOf(first.runs.stride)},
           {"firstRun", offsetOf(first.runs.first)},
           {"rank", offsetOf(first.shape.rank)},
           {"size", offsetOf(first.shape.size)},
           {"extents", offsetOf(first.shape.extents)},
           {"room", offsetOf(first.room)},
       })) {
    layout.set(name, words);
  }
  return layout;
}

// Embind starts it as an address. js/runtime/emscripten.js then gives it its converter.
template <class T>
void registerArrayType(const char* name) {
  using emscripten::internal::TypeID;
  emscripten::internal::_embind_register_integer(TypeID<T>::get(), name, sizeof(void*), 0,
                                                 INT32_MAX);
}

}  // namespace

Shape Parameter<const Shape&>::from(Input dims) {
  Shape shape;
  shape.rank = dims.tensor.size();
  std::copy_n(reinterpret_cast<const int*>(dims.tensor.data), shape.rank, shape.extents.begin());
  static_cast<void>(shape.countElements());
  return shape;
}

EMSCRIPTEN_BINDINGS(arguments) {
  registerArrayType<Input>("Input");
  registerArrayType<Result>("Result");
  emscripten::function("argumentLayout", argumentLayout);
}

}  // namespace lanewise::embind
