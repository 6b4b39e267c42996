#pragma once

#include "ops/random/members.h"

// Rejection sampling from prepared blocks of the stream.
namespace lanewise {

// Consecutive blocks as each method needs them, a vector a block. A method may read one block past
// `blocks`.
template <class T>
struct Planes {
  T* uniforms;
  T* logarithms;  // unless all members use kFromNormals
  T* normals;     // if any member does
  int blocks;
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
int drawFrom(const Planes<T>& planes, const MemberPack<T>* members, int endMember, int samplesEach,
             Cursor& cursor, T* out);

}  // namespace lanewise
