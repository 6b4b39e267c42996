#include "lanewise/status.h"

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

// Writes up to 15 significant digits. JavaScript can, and spares the download 4 KB of printf.
#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
// clang-format off
EM_JS(void, formatNumber, (double number, char* to), {
  for (const character of String(Number(number.toPrecision(15)))) HEAPU8[to++] = character.charCodeAt(0);
});
// clang-format on
#else
#include <cstdio>
static void formatNumber(double number, char* to) { std::snprintf(to, 32, "%.15g", number); }
#endif

namespace lanewise {
namespace {

// A fixed buffer, because one of the things to report is that memory is out.
std::array<char, 1024> buffer;
size_t length = 0;

}  // namespace

std::string_view lastError() { return {buffer.data(), length}; }

namespace message {

void clear() { length = 0; }

void append(std::string_view text) {
  length += text.copy(buffer.data() + length, buffer.size() - length);
}

void append(double number) {
  std::array<char, 32> digits{};
  formatNumber(number, digits.data());
  append(digits.data());
}

void append(DType dtype) { append(nameOf(dtype)); }

void append(std::span<const int> dims) {
  append("[");
  for (size_t i = 0; i < dims.size(); ++i) {
    if (i > 0) append(", ");
    append(dims[i]);
  }
  append("]");
}

}  // namespace message
}  // namespace lanewise
