#include "ops/random/bounds.h"

#include <array>
#include <cassert>
#include <cstddef>

#include "base/arithmetic.h"
#include "engine/staging.h"
#include "simd/convert.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

struct Format {
  double topPower;
  double smallestNormal;
  double epsilon;
};

// In the order of DType.
constexpr std::array kFormats{Format{0x1p15, 0x1p-14, 0x1p-10}, Format{0x1p127, 0x1p-126, 0x1p-7},
                              Format{0x1p127, 0x1p-126, 0x1p-23},
                              Format{0x1p1023, 0x1p-1022, 0x1p-52}};

const Format& formatOf(DType dtype) {
  assert(dtype <= DType::kFloat64);
  return kFormats[static_cast<int>(dtype)];
}

}  // namespace

double largestFinite(DType dtype) {
  return formatOf(dtype).topPower * (2 - formatOf(dtype).epsilon);
}

double overflowThreshold(DType dtype) {
  return formatOf(dtype).topPower * (2 - (formatOf(dtype).epsilon / 2));
}

bool isExactIn(DType dtype, const Tensor& bounds) {
  if (bounds.dtype == dtype || dtype == DType::kFloat64) return true;
  if (dtype != DType::kFloat32 || bounds.dtype != DType::kFloat64 || bounds.size() != 1)
    return false;
  const auto bound = readScalar<double>(bounds);
  return bound == static_cast<float>(bound);
}

Rounding::Rounding(DType dtype)
    : isFloat64_(dtype == DType::kFloat64),
      lowest_(splat(-largestFinite(dtype))),
      smallestNormal_(splat(formatOf(dtype).smallestNormal)),
      epsilon_(splat(formatOf(dtype).epsilon)) {}

void InwardRounding::operator()(DType fromType, const void* from, void* to, int count) const {
  constexpr int kChunk = 512;
  const Rounding rounding(dtype);
  const auto roundInward = [&](Vec<double> x) {
    if (bound == Bound::kLower) return rounding.up(x);
    return bound == Bound::kUpper ? rounding.down(x) : rounding.below(x);
  };
  for (int chunk = 0; chunk < ceilDiv(count, kChunk); ++chunk) {
    const Region run = runOf(chunk, kChunk, count);
    std::array<double, kChunk> values;
    convert(fromType, static_cast<const std::byte*>(from) + (run.first * sizeOf(fromType)),
            DType::kFloat64, values.data(), run.count);
    transform(run.count, values.data(), roundInward, values.data());
    convert(DType::kFloat64, values.data(), toType,
            static_cast<std::byte*>(to) + (run.first * sizeOf(toType)), run.count);
  }
}

}  // namespace lanewise
