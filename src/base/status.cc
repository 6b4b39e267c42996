#include "lanewise/status.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <span>
#include <string_view>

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
  if (std::isnan(number)) return append("NaN");
  if (std::isinf(number)) return append(number < 0 ? "-Infinity" : "Infinity");
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.15g", number);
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
