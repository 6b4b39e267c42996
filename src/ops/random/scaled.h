#pragma once

#include "engine/map.h"
#include "ops/random/philox.h"

// Kernels that give element i of a result the stream's variate i, scaled by its own parameters.
namespace lanewise {

template <class T>
struct ScaledVariates {
  // Ports: minval, maxval, the two rounded inward, and the result.
  static void uniform(const Philox& philox, const MapTile& tile);

  // Ports: mean, stddev and the result.
  static void normal(const Philox& philox, const MapTile& tile);
};

}  // namespace lanewise
