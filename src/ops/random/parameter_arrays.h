#pragma once

#include "engine/map.h"

namespace lanewise {

// A truncated normal's parameters, or their gradients, for each element that a kernel is given.
template <class T>
struct ParameterArrays {
  T* means;
  T* stddevs;
  T* minvals;
  T* maxvals;

  // From four ports in a row.
  static ParameterArrays at(const MapTile& tile, int port) {
    return {tile.port<T>(port), tile.port<T>(port + 1), tile.port<T>(port + 2),
            tile.port<T>(port + 3)};
  }

  ParameterArrays from(int first) const {
    return {means + first, stddevs + first, minvals + first, maxvals + first};
  }
};

}  // namespace lanewise
