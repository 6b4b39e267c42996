#pragma once

#include <cmath>
#include <numbers>

namespace lanewise::test {

// The Mills ratio at x >= 0. Further out, Laplace's continued fraction keeps the digits that the
// product of two exponentials would lose.
template <class Wide>
Wide exactMillsRatio(Wide x) {
  if (x < 4) {
    return std::erfc(x / std::numbers::sqrt2_v<Wide>) * std::exp(x * x / 2) *
           std::sqrt(std::numbers::pi_v<Wide> / 2);
  }
  Wide fraction = 0;
  for (int level = 8 + static_cast<int>(800 / x / x); level > 0; --level) {
    fraction = level / (x + fraction);
  }
  return 1 / (x + fraction);
}

}  // namespace lanewise::test
