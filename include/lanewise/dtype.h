#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

namespace lanewise {

// Element types, in the order of js/bridge/dtypes.js. Float results have one of the first six.
enum class DType : int32_t {
  kFloat16,
  kBFloat16,
  kFloat32,
  kFloat64,
  kComplex64,
  kComplex128,
  kInt8,
  kUint8,
  kInt16,
  kUint16,
  kInt32,
  kUint32,
  kInt64,
  kUint64,
};

inline constexpr std::array<uint8_t, 14> kElementBytes{2, 2, 4, 8, 8, 16, 1, 1, 2, 2, 4, 4, 8, 8};

constexpr int sizeOf(DType dtype) { return kElementBytes[static_cast<int>(dtype)]; }

const char* nameOf(DType dtype);

constexpr bool isHalf(DType dtype) { return dtype <= DType::kBFloat16; }
constexpr bool isRealFloat(DType dtype) { return dtype <= DType::kFloat64; }
constexpr bool isInteger(DType dtype) { return dtype >= DType::kInt8; }
constexpr bool isComplex(DType dtype) {
  return dtype == DType::kComplex64 || dtype == DType::kComplex128;
}

// The type that arithmetic for a result of `dtype` is done in.
constexpr DType computeType(DType dtype) { return isHalf(dtype) ? DType::kFloat32 : dtype; }

template <class T>
inline constexpr DType kDTypeOf = std::is_same_v<T, float> ? DType::kFloat32 : DType::kFloat64;

// Calls `body<float>()` or `body<double>()`, whichever the real `dtype` computes in.
template <class Body>
auto withComputeType(DType dtype, const Body& body) {
  return computeType(dtype) == DType::kFloat32 ? body.template operator()<float>()
                                               : body.template operator()<double>();
}

}  // namespace lanewise
