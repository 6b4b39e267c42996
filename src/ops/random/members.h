#pragma once

#include <cstdint>

#include "engine/map.h"
#include "simd/vector.h"

// Prepares the members of a truncated normal batch for drawing.
namespace lanewise {

// TensorFlow's three ways to propose candidates.
enum Method : uint8_t {
  kFromNormals = 1,
  kFromUniforms = 2,
  kFromExponentials = 4,
};

// The columns that members are prepared from: the parameters rounded to nearest, then the bounds
// rounded inward.
enum MemberColumn { kMeans, kStddevs, kMinvals, kMaxvals, kLowest, kHighest };

// One vector of members. In standard units each has bounds a < b, mirrored so that b >= 0.
//
// A candidate is z, which its method makes from a variate t. Its sample is computed from t and a
// bound, because z * stddev + mean loses the sample's digits when the mean is far away. Past
// kFarTail z itself loses them, so there it is measured from a, and `start` is 0.
template <class T>
struct MemberPack {
  using Column = std::array<T, kLanes<T>>;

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

// Fills a pack for each vector of members, and returns the set of the Methods that they use.
template <class T>
unsigned prepareMembers(const MapTile& columns, MemberPack<T>* packs);

}  // namespace lanewise
