#pragma once

namespace lanewise {

// out = x * ln(1 + y), and 0 where x is 0, for `count` complex numbers with interleaved parts.
// `out` may be an input.
template <class T>
void complexXlog1py(const T* x, const T* y, T* out, int count);

}  // namespace lanewise
