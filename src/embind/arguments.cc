#include "embind/arguments.h"

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <array>
#include <cstdint>
#include <utility>

#include "engine/tiles.h"

namespace lanewise::embind {
namespace {

// Those of the call in progress.
std::array<TensorArgument, kMaxPorts> arguments;

// Where the converter finds them, and the fields of each, in 32-bit words; and the room's size.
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
           {"span", offsetOf(arguments[1])},
           {"dtype", offsetOf(first.dtype)},
           {"form", offsetOf(first.form)},
           {"typing", offsetOf(first.typing)},
           {"data", offsetOf(first.data)},
           {"given", offsetOf(first.given.operand)},
           {"created", offsetOf(first.created.operand)},
           {"byteOffset", offsetOf(first.given.byteOffset)},
           {"byteLength", offsetOf(first.byteLength)},
           {"address", offsetOf(first.address)},
           {"hasStrides", offsetOf(first.hasStrides)},
           {"offsetAndStrides", offsetOf(first.offset)},
           {"rank", offsetOf(first.shape.rank)},
           {"size", offsetOf(first.shape.size)},
           {"extents", offsetOf(first.shape.extents)},
           {"room", offsetOf(first.room)},
           {"roomBytes", TensorArgument::kRoomBytes},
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

EMSCRIPTEN_BINDINGS(arguments) {
  registerArrayType<Input>("Input");
  registerArrayType<Result>("Result");
  emscripten::function("argumentLayout", argumentLayout);
}

}  // namespace lanewise::embind
