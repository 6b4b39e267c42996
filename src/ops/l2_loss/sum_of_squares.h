#pragma once

namespace lanewise {

// sum(x^2) / 2 for up to 2^16 elements, even if the squares leave the range of T.
template <class T>
double halfSumOfSquares(const T* x, int count);

}  // namespace lanewise
