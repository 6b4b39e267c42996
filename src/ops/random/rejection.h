#pragma once

#include "ops/random/members.h"

// Rejection sampling from prepared blocks of the stream.
namespace lanewise {

// The variates of consecutive blocks of the stream, a vector a block, in the forms that `methods`
// need. A method may read one block past `blocks`.
template <class T>
struct StreamTile {
  T* uniforms;
  T* logarithms;
  T* normals;
  int blocks;
  unsigned methods;
};

// Where drawing has got to.
struct Cursor {
  int member;
  int wanted;  // how many more samples that member needs
  int block;
};

// Draws `samplesEach` samples for each member before `endMember`, in order, until those or the
// blocks run out. Returns how many samples it wrote to `out`, which has room for a vector more than
// the blocks hold.
template <class T>
int drawFrom(const StreamTile<T>& stream, const Members<T>& members, int endMember, int samplesEach,
             Cursor& cursor, T* out);

}  // namespace lanewise
