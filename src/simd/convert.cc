#include "simd/convert.h"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/plain_loop.h"
#include "simd/half.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

constexpr int kHalvesPerVector = kLanes<int16_t>;

template <class Half>
using CodecOf = std::conditional_t<std::is_same_v<Half, Eigen::half>, Float16Codec, BFloat16Codec>;

template <class Half>
void widen(const Half* from, float* to, int count) {
  const CodecOf<Half> codec;
  int i = 0;
  for (; i + kHalvesPerVector <= count; i += kHalvesPerVector) {
    const FloatPair floats = codec.widen(load(reinterpret_cast<const int16_t*>(from + i)));
    store(floats.low, to + i);
    store(floats.high, to + i + kLanes<float>);
  }
  LANEWISE_PLAIN_LOOP
  for (; i < count; ++i) to[i] = static_cast<float>(from[i]);
}

template <class Half>
void narrow(const float* from, Half* to, int count) {
  const CodecOf<Half> codec;
  int i = 0;
  for (; i + kHalvesPerVector <= count; i += kHalvesPerVector) {
    store(codec.narrow({load(from + i), load(from + i + kLanes<float>)}),
          reinterpret_cast<int16_t*>(to + i));
  }
  LANEWISE_PLAIN_LOOP
  for (; i < count; ++i) to[i] = static_cast<Half>(from[i]);
}

template <class From, class To>
void cast(const void* from, To* to, int count) {
  const From* values = static_cast<const From*>(from);
  if constexpr (std::is_same_v<From, To>) {
    // std::copy would leave WebAssembly for the engine's memmove.
    transform<4>(count, to, [](Vec<To> x) { return x; }, values);
  } else {
    HWY_UNROLL(1)  // There are eighteen of these loops to download.
    for (int i = 0; i < count; ++i) to[i] = static_cast<To>(values[i]);
  }
}

// From any real type, except that halves widen to float only.
template <class To>
void toComputeType(DType fromType, const void* from, To* to, int count) {
  switch (fromType) {
    case DType::kFloat32:
      return cast<float>(from, to, count);
    case DType::kFloat64:
      return cast<double>(from, to, count);
    case DType::kInt8:
      return cast<int8_t>(from, to, count);
    case DType::kUint8:
      return cast<uint8_t>(from, to, count);
    case DType::kInt16:
      return cast<int16_t>(from, to, count);
    case DType::kUint16:
      return cast<uint16_t>(from, to, count);
    case DType::kInt32:
      return cast<int32_t>(from, to, count);
    case DType::kUint32:
      return cast<uint32_t>(from, to, count);
    case DType::kInt64:
      return cast<int64_t>(from, to, count);
    case DType::kUint64:
      return cast<uint64_t>(from, to, count);
    default:
      break;
  }
  if constexpr (std::is_same_v<To, float>) {
    if (fromType == DType::kFloat16) return widen(static_cast<const Eigen::half*>(from), to, count);
    widen(static_cast<const Eigen::bfloat16*>(from), to, count);
  }
}

void throughFloat32(DType fromType, const void* from, DType toType, void* to, int count) {
  constexpr int kRunSize = 512;
  std::array<float, kRunSize> floats;
  for (ptrdiff_t done = 0; done < count; done += kRunSize) {
    const int run = static_cast<int>(std::min<ptrdiff_t>(kRunSize, count - done));
    convert(fromType, static_cast<const std::byte*>(from) + (done * sizeOf(fromType)),
            DType::kFloat32, floats.data(), run);
    convert(DType::kFloat32, floats.data(), toType,
            static_cast<std::byte*>(to) + (done * sizeOf(toType)), run);
  }
}

DType partType(DType complexType) {
  return complexType == DType::kComplex64 ? DType::kFloat32 : DType::kFloat64;
}

void toComplex(DType fromType, const void* from, DType toType, void* to, int count) {
  if (isComplex(fromType))
    return convert(partType(fromType), from, partType(toType), to, 2 * count);
  convert(fromType, from, partType(toType), to, count);
  withComputeType(partType(toType), [&]<class T>() {
    T* parts = static_cast<T*>(to);
    for (ptrdiff_t i = count - 1; i >= 0; --i) {
      parts[2 * i] = parts[i];
      parts[(2 * i) + 1] = 0;
    }
  });
}

}  // namespace

void convert(DType fromType, const void* from, DType toType, void* to, int count) {
  assert(!isInteger(toType) && (isComplex(toType) || !isComplex(fromType)));
  if (toType == DType::kFloat32)
    return toComputeType(fromType, from, static_cast<float*>(to), count);
  if (isComplex(toType)) return toComplex(fromType, from, toType, to, count);
  if (toType == DType::kFloat64 && !isHalf(fromType)) {
    return toComputeType(fromType, from, static_cast<double*>(to), count);
  }
  if (fromType != DType::kFloat32) return throughFloat32(fromType, from, toType, to, count);

  const auto* floats = static_cast<const float*>(from);
  if (toType == DType::kFloat16) return narrow(floats, static_cast<Eigen::half*>(to), count);
  narrow(floats, static_cast<Eigen::bfloat16*>(to), count);
}

}  // namespace lanewise
