#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

#include "base/function_ref.h"

// The wire format of protocol buffers, for field numbers below 16, whose keys take one byte.
namespace lanewise {

static_assert(std::endian::native == std::endian::little);

using Bytes = std::span<const std::byte>;

inline Bytes asBytes(std::string_view text) { return std::as_bytes(std::span(text)); }

inline std::string_view asText(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

enum class WireType : uint8_t { kVarint = 0, kFixed64 = 1, kDelimited = 2, kFixed32 = 5 };

inline constexpr int kWireTypeBits = 3;
inline constexpr int kVarintBits = 7;
inline constexpr int kVarintContinues = 1 << kVarintBits;

constexpr size_t varintSize(uint64_t value) {
  return (std::bit_width(value | 1) + kVarintBits - 1) / kVarintBits;
}

constexpr size_t varintFieldSize(uint64_t value) { return 1 + varintSize(value); }

// The size of a field that holds a float or a double.
template <class T>
inline constexpr size_t kFixedFieldSize = 1 + sizeof(T);

// The size of a field that holds text, a message or packed numbers of `size` bytes.
constexpr size_t delimitedFieldSize(size_t size) { return 1 + varintSize(size) + size; }

inline constexpr size_t kMaxDelimiterSize = delimitedFieldSize(INT32_MAX) - INT32_MAX;

template <class T>
T readRaw(const std::byte* from) {
  T value;
  std::memcpy(&value, from, sizeof(T));
  return value;
}

// Appends to memory that has room. The longer methods stay out of line, to keep the module small.
class WireWriter {
 public:
  explicit WireWriter(std::byte* start) : start_(start), next_(start) {}

  Bytes written() const { return {start_, next_}; }

  [[gnu::noinline]] void varintField(int field, uint64_t value) {
    key(field, WireType::kVarint);
    varint(value);
  }

  template <class T>
  void fixedField(int field, T value) {
    key(field, sizeof(T) == 4 ? WireType::kFixed32 : WireType::kFixed64);
    raw(value);
  }

  // The field's `size` bytes are to follow.
  void openField(int field, size_t size) {
    key(field, WireType::kDelimited);
    varint(size);
  }

  // A field that holds what `writeContent()` writes. It takes up to kMaxDelimiterSize bytes more.
  void messageField(int field, FunctionRef<void()> writeContent);

  [[gnu::noinline]] void bytesField(int field, Bytes bytes) {
    openField(field, bytes.size());
    rawBytes(bytes);
  }

  void rawBytes(Bytes bytes) {
    // Most are a few words long, too short to pay for a call to the engine's memmove.
    const std::byte* from = bytes.data();
    const std::byte* const end = from + bytes.size();
    for (; end - from >= ptrdiff_t{sizeof(uint64_t)}; from += sizeof(uint64_t)) {
      raw(readRaw<uint64_t>(from));
    }
    for (; from < end; ++from) raw(*from);
  }

  template <class T>
  void raw(T value) {
    std::memcpy(next_, &value, sizeof(T));
    next_ += sizeof(T);
  }

 private:
  void key(int field, WireType type) { varint((field << kWireTypeBits) | static_cast<int>(type)); }

  void varint(uint64_t value) {
    for (; value >= kVarintContinues; value >>= kVarintBits) {
      raw(static_cast<uint8_t>(value | kVarintContinues));
    }
    raw(static_cast<uint8_t>(value));
  }

  std::byte* start_;
  std::byte* next_;
};

}  // namespace lanewise
