#pragma once

#include "engine/map.h"

namespace lanewise {

// The gradients of truncated normal samples. Ports: dy, the samples, the four parameters, and their
// four gradients. `isOneMember` promises that each parameter is the same throughout.
template <class T>
void truncatedNormalGradients(const MapTile& tile, bool isOneMember);

}  // namespace lanewise
