#pragma once

#include "lanewise/tensor.h"

// What the core asks of the program that embeds it, which defines these functions. They are called
// only on the thread that called the op.
namespace lanewise::host {

// Copies `count` elements, from element `first` on, out of an external tensor or into it.
void copyIn(const Tensor& from, int first, int count, void* to);
void copyOut(const void* from, const Tensor& to, int first, int count);

// Tells the host a result's dtype and shape. If the result is absent, the host provides its
// elements: resident ones, or external ones with skew 0. False if memory is out.
bool open(Tensor& result);

}  // namespace lanewise::host
