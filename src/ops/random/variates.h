#pragma once

#include <cstdint>

#include "ops/random/philox.h"

// TensorFlow's standard variates. A block gives one vector of them, in either float type. Each
// array needs room for Philox::kBlocksAtOnce blocks more than are asked for.
namespace lanewise {

template <class T>
struct Variates {
  // Uniform in [0, 1).
  static void uniforms(const Philox& philox, uint64_t firstBlock, int blocks, T* out);

  // ln u, and -infinity for 0, in the last of every `step` blocks.
  static void logarithms(const T* uniforms, int blocks, int step, T* out);

  // Box and Muller's normal pair for each pair of uniforms. `out` may be `uniforms`.
  static void normals(const T* uniforms, int blocks, T* out);

  // The same bits for less work, given the logarithms of all the uniforms.
  static void normals(const T* uniforms, const T* logarithms, int blocks, T* out);

  // One of those normals, rounded exactly as TensorFlow's scalar code rounds it.
  static T exactNormal(const T* uniforms, int index);
};

}  // namespace lanewise
