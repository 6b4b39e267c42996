#pragma once

#include <array>
#include <cstdint>

#include "base/arithmetic.h"
#include "engine/map.h"
#include "ops/random/parameter_arrays.h"

// Prepares the members of a truncated normal batch for drawing.
namespace lanewise {

// TensorFlow's three ways to propose candidates.
enum Method : uint8_t {
  kFromNormals = 1,
  kFromUniforms = 2,
  kFromExponentials = 4,
};

// What members are prepared from: their parameters rounded to nearest, and their bounds rounded
// inward, where an infinite one may stay so. No sample is to be beyond +-`largest`.
template <class T>
struct MemberInputs {
  ParameterArrays<const T> parameters;
  const T* lowest;
  const T* highest;
  T largest;
};

// Up to a tile of members. In standard units each has bounds a < b, mirrored so that b >= 0.
//
// A candidate is z, which its method makes from a variate t. Its sample is computed from t and a
// bound, because z * stddev + mean loses the sample's digits when the mean is far away. Past
// kFarTail z itself loses them, so there it is measured from a, and `start` is 0.
template <class T>
struct Members {
  static constexpr int kMost = kMapTileBytes / sizeof(T);
  // The padding lets a vector start at any member, and keeps the columns in different cache sets.
  using Column = std::array<T, kMost + (2 * kCacheLine / sizeof(T))>;

  Column method;
  Column start;  // a
  Column limit;  // b; for uniforms, b - a
  Column peak;   // for uniforms, the least z^2; for exponentials, the z that is always accepted
  Column rate;   // for exponentials, their rate; for uniforms, 2 a in the far tail and else 0
  // The sample is (origin + t * step) * headroom, within the bounds rounded inward.
  Column origin;
  Column step;
  Column headroom;
  Column lowest;
  Column highest;
};

// Up to this a, candidates are accepted exactly as in TensorFlow.
inline constexpr int kFarTail = 32;

// Prepares the members in `run`, which starts a vector, and returns the set of their Methods.
template <class T>
unsigned prepareMembers(const Region& run, const MemberInputs<T>& inputs, Members<T>& members);

}  // namespace lanewise
