#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include "lanewise/tensor.h"

namespace lanewise {

// How a call ended. A refused call has written nothing, and `lastError` says why.
enum class [[nodiscard]] Status : int32_t { kOk, kTypeError, kRangeError };

// The message of the latest refusal.
std::string_view lastError();

namespace message {

void clear();
void append(std::string_view text);
void append(double number);
void append(DType dtype);
void append(std::span<const int> dims);
inline void append(const Shape& shape) { append(shape.dims()); }

template <class... Parts>
[[gnu::cold, gnu::noinline]] void set(const Parts&... parts) {
  clear();
  (append(parts), ...);
}

}  // namespace message

// Refusals. The parts (text, numbers, dtypes and shapes) give the value and the rule.
template <class... Parts>
Status typeError(const Parts&... parts) {
  message::set<std::decay_t<const Parts>...>(parts...);
  return Status::kTypeError;
}

template <class... Parts>
Status rangeError(const Parts&... parts) {
  message::set<std::decay_t<const Parts>...>(parts...);
  return Status::kRangeError;
}

}  // namespace lanewise

#define LANEWISE_TRY(call)                                                             \
  do {                                                                                 \
    if (const ::lanewise::Status refusal = (call); refusal != ::lanewise::Status::kOk) \
      return refusal;                                                                  \
  } while (false)
