#pragma once

#include <Eigen/Core>

// Eigen views of raw elements, for element-wise expressions only: the order of Eigen's reductions
// depends on alignment, and its exp and log differ between the body of a loop and its tail.
namespace lanewise {

template <class T>
auto arrayOf(T* data, int count) {
  return Eigen::Map<Eigen::ArrayX<T>>(data, count);
}

template <class T>
auto arrayOf(const T* data, int count) {
  return Eigen::Map<const Eigen::ArrayX<T>>(data, count);
}

}  // namespace lanewise
