#pragma once

#include <array>

#include "engine/staging.h"
#include "ops/random/philox.h"

// Kernels that give element i of a result the stream's variate i, scaled by its own parameters.
// `run` says which elements of the result the arrays hold.
namespace lanewise {

enum class Variate : bool { kUniform, kNormal };

template <class T>
struct ScaledVariates {
  // `lowest` and `highest` are the bounds rounded inward. They cross where the bounds are equal.
  static void uniform(const Philox& philox, const Region& run, const T* minval, const T* maxval,
                      const T* lowest, const T* highest, T* out);

  // The same, with those four alike for all elements.
  static void uniform(const Philox& philox, const Region& run, const std::array<T, 4>& bounds,
                      T* out);

  static void normal(const Philox& philox, const Region& run, const T* mean, const T* stddev,
                     T* out);

  // By the two parameters of either.
  static void gradients(Variate variate, const Philox& philox, const Region& run, const T* dy,
                        T* byFirst, T* bySecond);
};

}  // namespace lanewise
