#include "ops/random/bounds.h"

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/arithmetic.h"
#include "engine/tiles.h"
#include "simd/convert.h"
#include "simd/vector.h"

namespace lanewise {
namespace {

struct Format {
  double topPower;
  double smallestNormal;
  double epsilon;

  double largest() const { return topPower * (2 - epsilon); }
};

// In the order of DType.
constexpr std::array kFormats{Format{0x1p15, 0x1p-14, 0x1p-10}, Format{0x1p127, 0x1p-126, 0x1p-7},
                              Format{0x1p127, 0x1p-126, 0x1p-23},
                              Format{0x1p1023, 0x1p-1022, 0x1p-52}};

Vec<double> nextAbove(Vec<double> x) {
  x = x + hn::Zero(kTag<double>);  // -0 becomes +0
  const auto step = hn::Or(hn::BroadcastSignBit(bitsOf(x)), splat<int64_t>(1));
  return fromBits<double>(bitsOf(x) + step);
}

// The least value of the dtype that is not below x.
Vec<double> roundUpTo(DType dtype, Vec<double> x) {
  const Format& format = kFormats[static_cast<int>(dtype)];
  const Vec<double> lowest = splat(-format.largest());
  x = hn::IfThenElse(x < lowest, lowest, x);
  if (dtype == DType::kFloat64) return x;
  const Vec<double> power =
      hn::Max(hn::And(x, hn::Inf(kTag<double>)), splat(format.smallestNormal));
  const Vec<double> spacing = power * splat(format.epsilon);
  return hn::Ceil(x / spacing) * spacing;
}

}  // namespace

double overflowThreshold(DType dtype) {
  const Format& format = kFormats[static_cast<int>(dtype)];
  return format.topPower * (2 - (format.epsilon / 2));
}

void InwardRounding::operator()(DType fromType, const void* from, void* to, int count) const {
  constexpr int kBatch = 512;
  // An upper bound is the lower one of the negated interval.
  const Vec<double> sign = splat(bound == Bound::kLower ? 1.0 : -1.0);
  const auto roundInward = [&](Vec<double> x) {
    return sign * roundUpTo(dtype, bound == Bound::kOpenUpper ? nextAbove(sign * x) : sign * x);
  };
  for (int batch = 0; batch < ceilDiv(count, kBatch); ++batch) {
    const Region run = runOf(batch, kBatch, count);
    std::array<double, kBatch> values;
    convert(fromType, static_cast<const std::byte*>(from) + (run.first * sizeOf(fromType)),
            DType::kFloat64, values.data(), run.count);
    transform(run.count, values.data(), roundInward, values.data());
    convert(DType::kFloat64, values.data(), toType,
            static_cast<std::byte*>(to) + (run.first * sizeOf(toType)), run.count);
  }
}

}  // namespace lanewise
