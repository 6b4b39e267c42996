#pragma once

#include "lanewise/tensor.h"

// What the core asks of the program that embeds it, which defines these functions. They are called
// only on the thread that called the op.
namespace lanewise::host {

// Copies `count` elements, from element `first` on, out of an external tensor or into it.
void copyIn(const Tensor& from, int first, int count, void* to);
void copyOut(const void* from, const Tensor& to, int first, int count);

// Provides the elements of an absent result, which now has its dtype and shape: resident ones, or
// external ones with skew 0. It is the very Tensor that the op was given. False if memory is out.
bool create(Tensor& result);

}  // namespace lanewise::host
